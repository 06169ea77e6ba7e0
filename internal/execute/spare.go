package execute

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// discard gives up a finished run's scratch folder. That of a branch is emptied for the next one,
// since making and removing its folders costs more than a short branch does.
func (r *runner) discard(n *node, done *result) {
	// Only then is it certain that all of the run's processes have ended.
	if n.step.Branch == nil || len(r.Launcher) > 0 || done.recipe.Known != frozen.Observed {
		r.remove(done.scratch)
		return
	}
	r.removals.Go(func() error {
		if r.empty(done.scratch, done.scratch) == nil {
			select {
			case r.spares <- done.scratch:
				return nil
			default:
			}
		}
		return os.RemoveAll(done.scratch)
	})
}

// empty removes all under dir but what every scratch folder starts with.
func (r *runner) empty(scratch, dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		name, _ := inputs.Under(scratch, path)
		switch {
		case name == hooksDir+"/"+software.PythonHook && entry.Type().IsRegular(): // Hook checks its text
		case r.isStartingFolder(name) && isOpenFolder(entry):
			err = errors.Join(err, r.empty(scratch, path))
		default:
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

func (r *runner) isStartingFolder(name string) bool {
	return name == needsDir || name == hooksDir || strings.HasPrefix(mirrorDir+r.dir+"/", name+"/")
}

func isOpenFolder(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.IsDir() && info.Mode().Perm()&0o700 == 0o700
}

// takeSpare moves an emptied scratch folder to a new one's place, if there is any.
func (r *runner) takeSpare(scratch string) {
	select {
	case spare := <-r.spares:
		if os.Rename(spare, scratch) != nil {
			r.remove(spare)
		}
	default:
	}
}

func (r *runner) removeSpares() {
	for len(r.spares) > 0 {
		_ = os.RemoveAll(<-r.spares) // the next build frees what stays
	}
}
