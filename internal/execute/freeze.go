package execute

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// freeze makes a result the step's frozen one. Until the last rename, the earlier one can be put back.
func (e *Engine) freeze(n *node, r *result) error {
	name := n.step.Name
	r.recipe.Selecting = inputs.Selecting(n.step, r.recipe.Ignored)
	manifest := &frozen.Manifest{Recipe: r.recipe, Machine: r.use.Public(), Outputs: r.outputs, History: e.history(n, r)}
	manifest.Stored = slices.Sorted(slices.Values(r.stored))
	manifest.Live = e.liveRecord(n, r)
	err := writeManifest(manifest, join(r.out(), frozen.ManifestFile))
	if err == nil && r.fragile {
		err = os.WriteFile(join(r.out(), frozen.AttributesFile), []byte(frozen.KeepBytes), 0o666)
	}
	if err == nil {
		err = e.machine.Remember(name, manifest.Proof, r.use)
	}
	if err == nil {
		err = e.keepLocal(name, r)
	}
	if err == nil {
		err = e.shareLibraries(name, r)
	}
	if err == nil {
		err = e.rescueStrays(n, r)
	}
	if err == nil {
		err = replace(e.frozenPath(name, ""), r.out(), e.state(replacedDir, url.PathEscape(name)))
	}
	if err != nil {
		return n.step.Pos.Errorf("cannot freeze the result of step %s: %v", name, err)
	}
	e.looks.note(name, manifest, r.started)
	n.refrozen.Store(manifest)
	return nil
}

// rescueStrays moves what no run wrote out of a step's frozen folder, which is about to be replaced.
func (e *Engine) rescueStrays(n *node, r *result) error {
	dir := e.frozenPath(n.step.Name, "")
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() { // a link is replaced, and never followed
		return nil
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		wrote := func(earlier *frozen.Manifest) bool { return earlier.Outputs[name] != "" }
		if name == frozen.ManifestFile || name == frozen.AttributesFile || r.outputs[name] != "" || slices.ContainsFunc(n.earlier, wrote) {
			return nil
		}
		return move(join(dir, name), join(e.state(removedDir, n.step.Name), name))
	})
}

func writeManifest(manifest *frozen.Manifest, path string) error {
	manifest.Prove()
	data, err := manifest.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// amend writes a manifest again for a result that stands: in today's format, and with today's way to its data.
func (e *Engine) amend(n *node) error {
	name, manifest := n.step.Name, *n.manifest
	manifest.Inputs, manifest.Externals = stillCounted(&n.assessment, manifest.Reads), n.recipe.Externals
	manifest.Selecting = n.recipe.Selecting
	manifest.History, _ = e.completed(manifest.History)
	aside := e.state(workDir, name+"-"+frozen.ManifestFile)
	err := errors.Join(os.MkdirAll(filepath.Dir(aside), 0o777), writeManifest(&manifest, aside))
	if err == nil {
		err = e.machine.Inherit(manifest.Proof, n.manifest.Proof)
	}
	if err == nil {
		err = os.Rename(aside, e.frozenPath(name, frozen.ManifestFile))
	}
	if err != nil {
		return n.step.Pos.Errorf("cannot write the manifest of step %s: %v", name, err)
	}
	n.manifest, n.reasons = &manifest, nil
	return nil
}

// adopt starts to follow the variables and secrets of a result that was computed elsewhere.
func (e *Engine) adopt(n *node) error {
	if n.step.Uses != "" || e.machine.Knows(n.manifest.Proof) {
		return nil
	}
	return e.machine.Adopt(n.step.Name, n.manifest.Proof, named(n.step, n.record.Files), e.secrets(n.record.Files))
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
		name, _ := url.PathUnescape(entry.Name()) // that of a branch holds a slash
		if !fs.ValidPath(name) {
			continue
		}
		target := f.frozenPath(name, "")
		if _, err := os.Stat(target); errors.Is(err, os.ErrNotExist) {
			if err := move(f.state(replacedDir, entry.Name()), target); err != nil {
				return err
			}
		}
	}
	return os.RemoveAll(f.state(replacedDir))
}
