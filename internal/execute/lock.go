package execute

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/reprint-reports/reprint/internal/project"
)

// Lock makes this the only process that writes to the project, calling waiting
// if it has to wait for another. It then clears up after a build that was killed.
func Lock(ctx context.Context, root *os.Root, waiting func()) (unlock func(), err error) {
	if err := prepareState(root); err != nil {
		return nil, err
	}
	f := folder{root.Name()}
	lock := flock.New(f.state("lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = lock.TryLockContext(ctx, 50*time.Millisecond)
	}
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = lock.Unlock() } // the end of the process frees it too
	if err := f.recoverReplaced(); err != nil {
		unlock()
		return nil, err
	}
	_ = os.RemoveAll(f.state(workDir)) // a killed build's children may still write there; no run reuses a folder
	f.removeLeftDrafts()
	return unlock, nil
}

// prepareState makes .reprint/ ignore itself in git, and refuses links that would lead a build's writes out of the project.
func prepareState(root *os.Root) error {
	if err := root.MkdirAll(project.StateDir, 0o777); err != nil {
		return err
	}
	if _, err := root.Stat(project.FrozenDir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return project.FileError(project.FrozenDir, err)
	}
	if link := linkInState(root); link != "" {
		return fmt.Errorf("%s is a link; remove it", link)
	}
	const ignore = project.StateDir + "/.gitignore"
	if info, err := root.Stat(ignore); err == nil && info.Size() > 0 {
		return nil
	}
	return root.WriteFile(ignore, []byte("*\n"), 0o666)
}

// linkInState returns a link among the names that the engine itself writes to, or "".
func linkInState(root *os.Root) string {
	for _, pattern := range []string{"", "/*", "/*/*", "/" + checkpointDir + "/*/*"} {
		names, _ := fs.Glob(root.FS(), project.StateDir+pattern) // the patterns are sound
		for _, name := range names {
			if _, err := root.Readlink(name); err == nil {
				return name
			}
		}
	}
	return ""
}
