// Package serve previews a site from memory, and tells open pages when it was rebuilt.
package serve

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint"
)

// Preview serves what rebuild gives until ctx ends, calling it again whenever
// a source under dir is saved or the project's external data changes.
func Preview(ctx context.Context, listener net.Listener, dir string, log io.Writer, rebuild func() (map[string][]byte, error)) error {
	watcher, err := newWatcher(dir, log)
	if err != nil {
		return fmt.Errorf("cannot watch the project: %w", err)
	}
	site := &preview{}
	site.current.Store(&snapshot{Status: "Building…", outdated: make(chan struct{})})
	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it returns when closed below
	for ctx.Err() == nil {
		started := time.Now()
		data := watcher.surveyExternals() // first, so that a change during the build is not missed
		files, err := rebuild()
		if site.update(files, err); err == nil {
			fmt.Fprintf(log, "built in %s\n", time.Since(started).Round(time.Millisecond))
		} else if ctx.Err() == nil {
			fmt.Fprintln(log, err)
		}
		watcher.wait(ctx, data)
	}
	return errors.Join(server.Close(), watcher.Close())
}

// snapshot is the last good site, and what pages are told about it.
type snapshot struct {
	Version string `json:"version"`
	Status  string `json:"status"` // the faults of the last build; "" if it had none

	files    map[string][]byte
	outdated chan struct{}
}

type preview struct{ current atomic.Pointer[snapshot] }

func (p *preview) update(files map[string][]byte, err error) {
	old := p.current.Load()
	next := &snapshot{Version: old.Version, files: old.files, outdated: make(chan struct{})}
	if err != nil {
		next.Status = err.Error()
	} else if !maps.EqualFunc(files, old.files, bytes.Equal) {
		next.Version, next.files = fmt.Sprint(time.Now().UnixNano()), files
	}
	p.current.Store(next)
	close(old.outdated)
}

const (
	eventsPath = "/.reprint/events"
	scriptPath = "/.reprint/preview.js"
)

func (p *preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site's name that resolves to this machine must not read the report.
	if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "the preview answers only as localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	switch r.URL.Path {
	case eventsPath:
		p.sendEvents(w, r)
	case scriptPath:
		http.ServeFileFS(w, r, reprint.Theme, "assets/preview.js")
	default:
		p.current.Load().sendFile(w, r)
	}
}

func (p *preview) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		current := p.current.Load()
		event, _ := json.Marshal(current) // two strings
		fmt.Fprintf(w, "data: %s\n\n", event)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-current.outdated:
		case <-r.Context().Done():
			return
		}
	}
}

// emptyPage stands in until a build has succeeded.
const emptyPage = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>reprint</title>`

func (s *snapshot) sendFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	} else if _, isFolder := s.files[name+"/index.html"]; isFolder {
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
		return
	}
	data, found := s.files[name]
	if found && path.Ext(name) != ".html" {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if s.files == nil {
		data = []byte(emptyPage)
	} else if !found {
		w.WriteHeader(http.StatusNotFound)
		data = s.files["404.html"]
	}
	_, _ = w.Write(slices.Concat(data, fmt.Appendf(nil, `<script src="%s" data-version="%s"></script>`, scriptPath, s.Version))) // the reader may have left
}
