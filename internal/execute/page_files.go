package execute

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
)

// Cells often save a file that the prose shows, or that another page reads. Those files are kept.
// Of the others only hashes of the names are, so that the page reruns once one is wanted.

// fleeting finds logs, and names that hold the time or are drawn by chance, which would differ from run to run.
var fleeting = lazy.Pattern(`(?i)\.(?:log|tmp|lock|pyc)$|\d{9}|\d{8}[T_-]\d{4}|\d\d:\d\d|(?:^|/)(?:tmp\w{8}|file[0-9a-f]{10})`)

// keepWritten goes through what a page's cells wrote into the mirror.
func (a *attempt) keepWritten() error {
	if a.step.Page == nil {
		return nil
	}
	top := a.mirrored(a.dir)
	var dropped []string
	err := fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		isAside := name != "." && (project.Hidden(name) || inputs.Junk(filepath.Base(name)) || name+"/" == project.ExternalDir)
		switch {
		case err != nil: // a step may lock or remove its folders
		case isAside && entry.IsDir():
			return fs.SkipDir
		case isAside || !entry.Type().IsRegular() || a.wasGiven(name, entry):
		case a.step.Page.IsLinked(name):
			return mirror.Copy(join(top, name), join(a.result.out(), shown.WrittenFile(name)))
		case fleeting().MatchString(name):
		case a.step.Page.IsNeeded:
			return mirror.Copy(join(top, name), join(a.result.out(), shown.HandedFile(name)))
		default:
			dropped = append(dropped, frozen.Hash([]byte(name))+"\n")
		}
		return nil
	})
	if err != nil || dropped == nil {
		return err
	}
	slices.Sort(dropped)
	list := join(a.result.out(), shown.DroppedFile)
	return errors.Join(os.MkdirAll(filepath.Dir(list), 0o777), os.WriteFile(list, []byte(strings.Join(dropped, "")), 0o666))
}

// wasGiven reports whether a file of the mirror is still as the step got it, with the time of its original.
func (a *attempt) wasGiven(name string, entry fs.DirEntry) bool {
	saved, isHanded := a.handed[name]
	if original, err := os.Stat(join(a.dir, name)); err == nil && !isHanded {
		saved = original.ModTime()
	}
	info, err := entry.Info()
	return err != nil || info.ModTime().Equal(saved)
}

// stageWritten puts the files that the pages among a step's needs wrote in the place of the project's.
func (a *attempt) stageWritten() error {
	a.handed = map[string]time.Time{}
	for _, need := range a.needs {
		for output := range a.needed[need.step.Sweep()] {
			name, isWritten := shown.WrittenAs(output)
			if !isWritten || need.step.Page == nil {
				continue
			}
			from, to := a.result.path(needsDir+"/"+need.step.Sweep()+"/"+output), join(a.mirrored(a.dir), name)
			if err := errors.Join(os.RemoveAll(to), mirror.Copy(from, to)); err != nil {
				return err
			}
			info, err := os.Stat(to)
			if err != nil {
				return err
			}
			a.handed[name] = info.ModTime()
		}
	}
	return nil
}

// newlyWanted says which of the files that a page's cells wrote were not kept as they now must be.
func (e *Engine) newlyWanted(a *assessment) []string {
	page := a.step.Page
	if page == nil {
		return nil
	}
	return wantedOf(page, a.manifest, frozen.WrittenBy(e.project.FS, a.step.Name, a.manifest))
}

func wantedOf(page *project.PageCode, manifest *frozen.Manifest, written frozen.Written) (reasons []string) {
	if len(written) == 0 {
		return nil
	}
	if page.IsNeeded && manifest.Outputs[shown.DroppedFile] != "" {
		return []string{"another step now needs the files that it writes"}
	}
	for name := range page.Linked() {
		if written.Has(name) && manifest.Outputs[shown.WrittenFile(name)] == "" {
			reasons = append(reasons, "a page now links to "+name+", which it writes")
		}
	}
	slices.Sort(reasons)
	return reasons
}
