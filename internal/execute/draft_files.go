package execute

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// draftFiles is the files of a session: those that its cells write, which each snapshot needs as they were, and those that they have read.
type draftFiles struct {
	staged  *attempt // which made the scratch folder
	latest  *attempt // whose project can still be read
	folders cellrun.Folders
	given   map[string]time.Time // the copies in the mirror, which stay such when their originals are saved
	touched map[string]bool      // the originals whose copies the cells have read or replaced

	mutex   sync.Mutex
	putBack []mirror.Event // what was copied again, of which the supervisor knows nothing
}

func newDraftFiles(a *attempt) *draftFiles {
	f := &draftFiles{staged: a, given: map[string]time.Time{}, touched: map[string]bool{}}
	f.folders = cellrun.Folders{Paths: []string{a.result.path(mirrorDir), a.result.out(), a.result.path(tempDir), a.checkpoint}, IsGiven: f.isGiven}
	return f
}

// lend has a later attempt work in the scratch folder.
func (f *draftFiles) lend(a *attempt) {
	f.latest = a
	f.show(a)
}

func (f *draftFiles) show(a *attempt) {
	if a == f.staged {
		return
	}
	a.result = &result{scratch: f.staged.result.scratch, private: f.staged.result.private}
	a.checkpoint, a.handed = f.staged.checkpoint, f.staged.handed
}

func (f *draftFiles) isGiven(path string, info fs.FileInfo) bool {
	original, inMirror := strings.CutPrefix(path, f.staged.result.path(mirrorDir))
	if !inMirror {
		return false
	}
	if f.given[path].Equal(info.ModTime()) {
		return true
	}
	source, err := os.Lstat(filepath.Join("/", original))
	name, _ := f.staged.view.Name(original)
	isExternal := strings.HasPrefix(name+"/", project.ExternalDir) && len(f.staged.view.Outposts) > 0
	switch {
	case !info.Mode().IsRegular():
		return err == nil || isExternal
	case err == nil && source.ModTime().Equal(info.ModTime()), isExternal && f.given[path].IsZero() && info.ModTime().Before(f.staged.result.started):
		f.given[path] = info.ModTime()
		return true
	case err == nil || !f.given[path].IsZero():
		f.touched[original] = true
	}
	return false
}

// SaveFiles implements draft.Host.
func (f *draftFiles) SaveFiles() (restore func() error, err error) {
	saved, err := f.folders.Save()
	removed := f.missing()
	return func() error {
		err := f.folders.Restore(saved)
		for _, original := range f.missing() {
			if !slices.Contains(removed, original) {
				err = errors.Join(err, f.copyAgain(original))
			}
		}
		return err
	}, err
}

// missing returns the originals that the mirror has had, and now lacks. It puts none in place twice.
func (f *draftFiles) missing() []string {
	a := f.latest
	events, _ := mirror.ReadJournal(a.journal()) // learn reports a broken one
	for _, event := range events {
		if name, inProject := a.view.Name(event.Path); inProject && event.Deed == mirror.Read && mirror.IsFile(event.Saw) && a.view.Role(name) == inputs.Source {
			f.touched[event.Path] = true
		}
	}
	for path := range f.given {
		f.touched[strings.TrimPrefix(path, a.result.path(mirrorDir))] = true
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(f.touched)), func(original string) bool {
		_, err := os.Lstat(a.mirrored(original))
		return err == nil
	})
}

func (f *draftFiles) copyAgain(original string) error {
	a := f.latest
	if name, inProject := a.view.Name(original); inProject && mirror.Withholding(name, a.view.Role(name), true) != "" {
		return nil // the cells had a file of their own by that name
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.putBack = append(f.putBack, mirror.Event{Deed: mirror.Read, Path: original, Saw: mirror.Sight(a.view, mirror.Read, original)})
	return mirror.Copy(original, a.mirrored(original))
}

// isCurrent reports whether all that the cells have read or looked for is as it was. It may be called during a run.
func (f *draftFiles) isCurrent(a *attempt) bool {
	f.show(a)
	events, err := mirror.ReadJournal(a.journal())
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	reading := a.sortEvents(a.withoutFar(events, mirror.Looked, mirror.Read))
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return a.editedSince(slices.Concat(reading.decisive, f.putBack, a.unrecorded(events))) == "" && !a.lacksModule(reading)
}

// withoutFar leaves out some deeds beyond the repository and its externals. Importing a library makes thousands, which are slow to sort.
func (a *attempt) withoutFar(events []mirror.Event, deeds ...mirror.Deed) []mirror.Event {
	return slices.DeleteFunc(slices.Clone(events), func(event mirror.Event) bool {
		if !slices.Contains(deeds, event.Deed) {
			return false
		}
		_, isNear := inputs.Under(a.view.Repository, event.Path)
		_, isExternal := a.view.ExternalAt(event.Path)
		return !isNear && !isExternal
	})
}

// unrecorded returns what a snapshot rests on and no manifest holds: software, settings, and the absence of what the cells made.
func (a *attempt) unrecorded(events []mirror.Event) (rested []mirror.Event) {
	written := map[string]bool{}
	for _, event := range events {
		written[event.Path] = written[event.Path] || event.Deed == mirror.Wrote
	}
	for _, event := range events {
		name, inProject := a.view.Name(event.Path)
		switch {
		case event.Deed == mirror.Made && inProject && a.view.Role(name) == inputs.Source:
			rested = append(rested, mirror.Event{Deed: mirror.Looked, Path: event.Path, Saw: mirror.Nothing})
		case event.Deed == mirror.Read && mirror.IsFile(event.Saw) && !written[event.Path] && !strings.HasSuffix(event.Path, ".pyc"):
			if !inProject || a.view.Role(name) == inputs.Installed {
				rested = append(rested, event)
			}
		}
	}
	return rested
}

// lacksModule reports whether a folder in which Python has sought modules has one that its copy lacks.
func (a *attempt) lacksModule(r *reading) bool {
	for folder := range r.modules {
		for _, entry := range a.view.Entries(folder) {
			_, wasSought := r.modules[folder][software.ModuleName(entry.Name(), entry.IsDir())]
			if _, err := os.Lstat(a.mirrored(a.view.Path(folder + "/" + entry.Name()))); err != nil && wasSought && entry.Role == inputs.Source {
				return true
			}
		}
	}
	return false
}
