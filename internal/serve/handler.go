package serve

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint"
)

const (
	eventsPath = "/.reprint/events" // with ?page= and the path of a page
	scriptPath = "/.reprint/preview.js"
)

// handler answers the browser.
type handler struct{ *shown }

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site's name that resolves to this machine must not read the report.
	if host, _, _ := strings.Cut(r.Host, ":"); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "the preview answers only as localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	switch r.URL.Path {
	case eventsPath:
		h.sendEvents(w, r)
	case scriptPath:
		sendScript(w, r)
	default:
		h.sendFile(w, r)
	}
}

func sendScript(w http.ResponseWriter, r *http.Request) {
	reloading, _ := reprint.Theme.ReadFile("assets/preview.js") // both are embedded
	keeping, _ := reprint.Theme.ReadFile("assets/preview-state.js")
	http.ServeContent(w, r, scriptPath, time.Time{}, bytes.NewReader(slices.Concat(reloading, keeping)))
}

func (h handler) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	page := fileAt(r.URL.Query().Get("page"))
	for last := (news{}); ; {
		told, changed := h.newsOf(page)
		if told != last {
			event, _ := json.Marshal(told) // only strings
			fmt.Fprintf(w, "data: %s\n\n", event)
			last = told
		}
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

// fileAt returns the name of the file at a URL's path.
func fileAt(address string) string {
	name := strings.TrimPrefix(address, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		return name + "index.html"
	}
	return name
}

func (h handler) sendFile(w http.ResponseWriter, r *http.Request) {
	name := fileAt(r.URL.Path)
	if _, isFolder := h.fetch(name+"/index.html", false); isFolder {
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
		return
	}
	purpose, isHTML := r.Header.Get("Sec-Fetch-Dest"), path.Ext(name) == ".html"
	isPart := purpose == "iframe" || !isHTML && purpose != "document"
	if isHTML && !isPart {
		h.refresh(name)
	}
	if data, found := h.fetch(name, isPart); found && !isHTML {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	data, version, found := h.page(name)
	if !found {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = w.Write(slices.Concat(data, fmt.Appendf(nil, `<script src="%s" data-version="%s"></script>`, scriptPath, version))) // the reader may have left
}
