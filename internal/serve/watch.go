package serve

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
)

// quiet lets an editor finish saving, which may take several events.
const quiet = 40 * time.Millisecond

// watcher notices when a project's sources change.
type watcher struct {
	*fsnotify.Watcher
	dir  string
	site atomic.Value // the project's SiteDir, as last read
	log  fs.FileInfo  // of the file that the preview prints to
}

func newWatcher(dir string, log io.Writer) (*watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(1024)
	if err != nil {
		return nil, err
	}
	w := &watcher{Watcher: events, dir: dir}
	if file, ok := log.(*os.File); ok {
		w.log, _ = file.Stat() // nil is the same as no file
	}
	p, _ := project.Load(os.DirFS(dir)) // the build reports its faults
	w.site.Store(p.SiteDir())
	return w, w.addFolders(dir)
}

func (w *watcher) addFolders(top string) error {
	return fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil // what vanished or cannot be read holds no source
		}
		path := filepath.Join(top, name)
		if !w.isSource(path) {
			return fs.SkipDir
		}
		err = w.Add(path)
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
			return fs.SkipDir
		}
		return err
	})
}

func (w *watcher) isSource(path string) bool {
	if w.isOwnOutput(path) {
		return false
	}
	relative, _ := filepath.Rel(w.dir, path) // it lies under dir
	name, base := filepath.ToSlash(relative), filepath.Base(relative)
	return name == "." || !inputs.Junk(base) && filepath.Ext(base) != ".log" && !inputs.IsEnvironment(os.DirFS(w.dir), name)
}

// wait returns once a source or the data has changed and the saving is over, or ctx has ended.
func (w *watcher) wait(ctx context.Context, data externals) {
	polling, stop := context.WithCancel(ctx)
	defer stop()
	dataChanged := make(chan struct{}, 1)
	go func() {
		data.wait(polling)
		dataChanged <- struct{}{}
	}()
	var settled <-chan time.Time
	for {
		select {
		case event := <-w.Events:
			if event.Op == fsnotify.Chmod || !w.isSource(event.Name) {
				continue
			}
			if event.Has(fsnotify.Create) {
				_ = w.addFolders(event.Name) // it may be gone already
			}
			settled = time.After(quiet)
		case <-w.Errors: //nolint:errcheck // whichever it is, events were lost, so anything may have changed
			settled = time.After(quiet)
		case <-dataChanged:
			settled = time.After(quiet)
		case <-settled:
			return
		case <-ctx.Done():
			return
		}
	}
}
