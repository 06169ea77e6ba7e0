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
const quiet = 10 * time.Millisecond

// watcher notices when a project's sources change.
type watcher struct {
	*fsnotify.Watcher
	dir     string                          // absolute, and without links
	folders atomic.Pointer[map[string]bool] // that are watched
	site    atomic.Value                    // the project's SiteDir, as last read
	log     fs.FileInfo                     // of the file that the preview prints to
}

func newWatcher(dir string, log io.Writer) (*watcher, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	w := &watcher{dir: inputs.WithoutLinks(dir)}
	if file, ok := log.(*os.File); ok {
		w.log, _ = file.Stat() // nil is the same as no file
	}
	p, _ := project.Load(os.DirFS(dir)) // the build reports its faults
	w.site.Store(p.SiteDir())
	return w, w.watchAfresh()
}

// watchAfresh starts over, as the watches of a renamed folder end or keep its old name.
func (w *watcher) watchAfresh() error {
	events, err := fsnotify.NewBufferedWatcher(1024)
	if err != nil {
		return err
	}
	if w.Watcher != nil {
		_ = w.Close() // first, as the system limits the watches
	}
	w.Watcher = events
	folders := map[string]bool{}
	defer w.folders.Store(&folders)
	return fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil // what vanished or cannot be read holds no source
		}
		path := filepath.Join(w.dir, name)
		if !w.isSource(path) {
			return fs.SkipDir
		}
		err = w.Add(path)
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
			return fs.SkipDir
		}
		folders[path] = err == nil
		return err
	})
}

// isNoise reports whether a file is of a kind that changes often, and counts only if a build has read it.
func isNoise(base string) bool { return inputs.Junk(base) || filepath.Ext(base) == ".log" }

func (w *watcher) isSource(path string) bool {
	if w.isOwnOutput(path) {
		return false
	}
	relative, _ := filepath.Rel(w.dir, path) // it lies under dir
	name, base := filepath.ToSlash(relative), filepath.Base(relative)
	return name == "." || !isNoise(base) && !inputs.IsEnvironment(os.DirFS(w.dir), name)
}

// misses reports whether no event would tell of a change to a file that the preview does not write itself.
func (w *watcher) misses(path string) bool {
	isWatched := (*w.folders.Load())[filepath.Dir(path)]
	return (!isWatched || isNoise(filepath.Base(path))) && !w.isOwnOutput(path)
}

// run calls saved whenever a source has changed and the saving is over, until ctx ends.
func (w *watcher) run(ctx context.Context, saved func()) {
	var settled <-chan time.Time
	hasOtherFolders := false
	for {
		select {
		case event := <-w.Events:
			if event.Op != fsnotify.Chmod && w.isSource(event.Name) {
				settled, hasOtherFolders = time.After(quiet), hasOtherFolders || w.isOfFolder(event)
			}
		case <-w.Errors: //nolint:errcheck // whichever it is, events were lost, so anything may have changed
			settled, hasOtherFolders = time.After(quiet), true
		case <-settled:
			if hasOtherFolders {
				hasOtherFolders = w.watchAfresh() != nil // it is tried again at the next save
			}
			saved()
		case <-ctx.Done():
			return
		}
	}
}

func (w *watcher) isOfFolder(event fsnotify.Event) bool {
	if (*w.folders.Load())[event.Name] {
		return !event.Has(fsnotify.Write)
	}
	info, err := os.Lstat(event.Name)
	return err == nil && info.IsDir()
}
