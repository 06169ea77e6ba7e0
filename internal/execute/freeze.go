package execute

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// freeze makes a result the step's frozen one. Until the last rename, the earlier one can be put back.
func (e *Engine) freeze(n *node, r *result) error {
	name := n.step.Name
	manifest := &frozen.Manifest{Format: frozen.Format, Recipe: n.recipe, Outputs: r.outputs, History: e.history(n)}
	data, err := manifest.Encode()
	if err == nil {
		err = os.WriteFile(join(r.out(), frozen.ManifestFile), data, 0o666)
	}
	if err == nil {
		err = e.keepLocal(name, r, r.outputs)
	}
	if err == nil {
		err = replace(e.frozenPath(name, ""), r.out(), e.state(replacedDir, name))
	}
	if err != nil {
		return n.step.Pos.Errorf("cannot freeze the result of step %s: %v", name, err)
	}
	n.refrozen.Store(manifest)
	return nil
}

// move renames a folder, in place of whatever is there.
func move(from, to string) error {
	if err := errors.Join(os.RemoveAll(to), os.MkdirAll(filepath.Dir(to), 0o777)); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// replace puts the folder with in the place of target, which waits in aside until that is done.
func replace(target, with, aside string) error {
	if err := move(target, aside); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if err := move(with, target); err != nil {
		_ = os.Rename(aside, target) // failing that, the next build does it
		return err
	}
	// Out of recovery's sight first: half a folder must never be put back.
	if err := os.Rename(aside, with); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// recoverReplaced puts back results that a killed build had moved aside and not replaced.
func (f folder) recoverReplaced() error {
	entries, _ := os.ReadDir(f.state(replacedDir)) // usually there is none
	for _, entry := range entries {
		target := f.frozenPath(entry.Name(), "")
		if _, err := os.Stat(target); errors.Is(err, os.ErrNotExist) {
			if err := move(f.state(replacedDir, entry.Name()), target); err != nil {
				return err
			}
		}
	}
	return os.RemoveAll(f.state(replacedDir))
}
