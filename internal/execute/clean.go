package execute

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Clean frees what .reprint/ holds that no frozen result goes with, or with all, every
// cache and checkpoint. It returns the bytes freed. The caller holds the lock.
func (e *Engine) Clean(all bool) (freed int64, err error) {
	doomed := append(e.spareCopies(all), e.state(removedDir), e.state(checkpointDir))
	if all {
		doomed = append(doomed, e.state(logDir))
	}
	for _, name := range e.cacheHolders("") {
		if all || e.isOutdated(name) {
			doomed = append(doomed, e.state(localDir, name))
		}
	}
	for _, dir := range doomed {
		freed += size(dir)
		if err := os.RemoveAll(dir); err != nil {
			return freed, err
		}
	}
	return freed, nil
}

// cacheHolders returns the steps that have a cache here, with a sweep's branches in its place.
func (e *Engine) cacheHolders(sweepName string) (names []string) {
	entries, _ := os.ReadDir(e.state(localDir, sweepName)) // there may be none
	for _, entry := range entries {
		name := path.Join(sweepName, entry.Name())
		if step := e.project.Step(name); step != nil && step.Each != nil {
			names = append(names, e.cacheHolders(name)...)
		} else {
			names = append(names, name)
		}
	}
	return names
}

// isOutdated reports whether a step's cache goes with no frozen result. Beside
// a manifest that cannot be read, as during a merge, that is not known yet.
func (e *Engine) isOutdated(stepName string) bool {
	manifest, err := frozen.Read(e.project.FS, stepName)
	return e.project.Declaring(stepName) == nil || errors.Is(err, fs.ErrNotExist) || err == nil && !e.hasLocal(stepName, manifest)
}

func size(dir string) (bytes int64) {
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error { // what cannot be read is not counted
		if err == nil && !entry.IsDir() {
			if info, err := entry.Info(); err == nil {
				bytes += info.Size()
			}
		}
		return nil
	})
	return bytes
}
