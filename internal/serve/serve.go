// Package serve previews a site from memory, and tells open pages when they have changed.
package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

// Files maps the names of a site's files to their contents.
type Files = map[string][]byte

// Site is what a preview shows.
type Site interface {
	// Build makes all of it. It may give nothing once it isOutdated. Afterwards, changed
	// tells whether a file that it read, and for whose path follows is true, is no longer the same.
	Build(ctx context.Context, isOutdated func() bool, follows func(path string) bool) (files Files, changed func() bool, err error)
	// Page makes one HTML file with what that loads, and runs no step. For "" it only prepares. Its calls never overlap.
	Page(name string) (Files, error)
}

// Preview serves a site until ctx ends, and builds it again whenever something that it
// is made of changes. The project is in dir, and running has a line for each of its steps that runs.
func Preview(ctx context.Context, listener net.Listener, dir string, log io.Writer, site Site, running func() []string) error {
	watcher, err := newWatcher(dir, log)
	if err != nil {
		return fmt.Errorf("cannot watch the project: %w", err)
	}
	l := &loop{site: site, running: running, log: log, watcher: watcher, shown: newShown(site.Page), saved: make(chan struct{}, 1)}
	l.shown.drafts = draftsOf(ctx, site)
	server := &http.Server{Handler: handler{l.shown}, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // it returns when closed below
	var watching sync.WaitGroup
	watching.Go(func() { watcher.run(ctx, l.noteSave) })
	for ctx.Err() == nil {
		l.wait(ctx, l.build(ctx))
	}
	watching.Wait()
	return errors.Join(server.Close(), watcher.Close())
}

// loop builds the whole site, one build at a time.
type loop struct {
	site    Site
	running func() []string
	log     io.Writer
	watcher *watcher
	shown   *shown
	saved   chan struct{} // holds one if a save is still to be built
}

func (l *loop) noteSave() {
	l.shown.noteSave()
	select {
	case l.saved <- struct{}{}:
	default:
	}
}

// build returns how to tell of the changes that no event announces.
func (l *loop) build(ctx context.Context) (changed func() bool) {
	started := time.Now()
	data := l.watcher.surveyExternals() // first, so that a change during the build is not missed
	saves := l.shown.startBuild()
	isOutdated := func() bool { return l.shown.isSavedSince(saves) }
	stopTelling := l.tellProgress()
	files, readChanged, err := l.site.Build(ctx, isOutdated, l.watcher.misses)
	stopTelling()
	l.shown.endBuild(saves, files, err)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		fmt.Fprintln(l.log, err)
	case !isOutdated():
		l.shown.prepare()
		fmt.Fprintf(l.log, "built in %s\n", time.Since(started).Round(time.Millisecond))
	}
	return func() bool { return data.changed() || readChanged() }
}

// tellEvery is also how long a build may take before pages hear of it.
const tellEvery = 500 * time.Millisecond

func (l *loop) tellProgress() (stop func()) {
	ticker, ended := time.NewTicker(tellEvery), make(chan struct{})
	var telling sync.WaitGroup
	telling.Go(func() {
		for {
			select {
			case <-ticker.C:
				l.shown.noteProgress(l.running())
			case <-ended:
				return
			}
		}
	})
	return func() {
		close(ended)
		telling.Wait()
	}
}

// buildQuiet lets a program finish writing several files, and gives the open pages a head start.
const buildQuiet = 40 * time.Millisecond

// wait returns once something has changed and the saving is over, or ctx has ended.
func (l *loop) wait(ctx context.Context, changed func() bool) {
	var settled <-chan time.Time
	polled := time.After(0)
	for {
		select {
		case <-polled:
			started := time.Now()
			if changed() {
				l.noteSave()
			} else {
				polled = time.After(max(shortestPause, pausePerLook*time.Since(started)))
			}
		case <-l.saved:
			polled, settled = nil, time.After(buildQuiet)
		case <-settled:
			return
		case <-ctx.Done():
			return
		}
	}
}
