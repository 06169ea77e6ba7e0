package execute

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/project"
)

// result is what one run wrote, still in its scratch folder.
type result struct {
	scratch string
	private localPaths
	recipe  frozen.Recipe
	use     machine.Use
	started time.Time
	contact frozen.Contact
	effect  string
	outputs frozen.Hashes
	stored  frozen.Stored
	values  value.Object
	fragile bool // git must be told to leave the line ends of an output alone
}

func (r *result) path(name string) string { return join(r.scratch, name) }

func (r *result) out() string { return r.path(outDir) }

func (r *result) read(output string) ([]byte, error) { return os.ReadFile(join(r.out(), output)) }

// hasMoreThanGit reports whether steps downstream may need what lies only in its folder.
func (r *result) hasMoreThanGit() bool {
	return len(r.stored) > 0 || slices.ContainsFunc(r.outputs.Names(), isLocal)
}

// collect checks the outputs, writes the values for diffs, and hashes them.
func (e *Engine) collect(r *result) error {
	var names []string
	err := fs.WalkDir(os.DirFS(r.out()), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case inputs.Junk(entry.Name()):
			if err := os.RemoveAll(join(r.out(), name)); err != nil || !entry.IsDir() {
				return err
			}
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		names = append(names, name)
		return r.tidy(name, entry, e.project.Store)
	})
	if err != nil {
		return err
	}
	var portable filename.Set
	for _, name := range names {
		if !frozen.Committed(name) {
			continue
		}
		if err := portable.Add(name); err != nil {
			return err
		}
	}
	r.outputs, err = e.hasher.Exact(filesIn(r.out(), names))
	if err != nil {
		return err
	}
	r.values, err = frozen.Results(r.outputs, "", r.read)
	if err != nil {
		return err
	}
	for _, name := range r.values.Names() {
		if r.stored.Has(name + ".csv") {
			continue // it may not fit into memory, and be meant only for steps
		}
		if _, _, err := r.values.Member(name); err != nil {
			return err
		}
	}
	return nil
}

// tidy gives a committed output the form in which it is frozen.
func (r *result) tidy(name string, entry fs.DirEntry, store project.Store) error {
	info, err := entry.Info()
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is a link or a device, not a file", name)
	case strings.ContainsAny(name, "\\\n\r"):
		return fmt.Errorf("%q holds a backslash or a line end, which other systems do not allow in a name", name)
	case !utf8.ValidString(name):
		return fmt.Errorf("the name %q is not UTF-8", name)
	case !frozen.Committed(name):
		return nil
	case strings.EqualFold(name, frozen.ManifestFile) || strings.HasPrefix(entry.Name(), ".git"):
		return fmt.Errorf("the name %s is reserved", name)
	case store.IsSet() && info.Size() > store.MostCommitted() && frozen.Storable(name):
		return r.takeLarge(name)
	case info.Size() > project.MostInGit:
		return fmt.Errorf("%s is over %d MB, too large to commit; write it under %s, or give the project a store", name, project.MostInGit>>20, step.CacheDir)
	}
	path := join(r.out(), name)
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if name == step.ValuesFile {
		values, err := frozen.ParseValues(data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		data, err = value.JSON(values)
		if err != nil {
			return err
		}
		data = append(data, '\n')
	}
	if err := r.private.check(name, data); err != nil {
		return err
	}
	r.fragile = r.fragile || frozen.Fragile(data)
	// A new file also ends any hard link, and has the usual permissions.
	if err := os.Remove(path); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// moved returns up to most of the values in which a new result differs from the frozen one, beyond the step's tolerance.
func (e *Engine) moved(n *node, r *result, most int) (moved []mismatch.Difference, err error) {
	name := n.step.Name
	if r.outputs.Where(frozen.Committed).Digest() == n.manifest.Outputs.Where(frozen.Committed).Digest() {
		return nil, nil
	}
	isCompared := func(output string) bool {
		return !n.manifest.Stored.Has(output) || r.outputs[output] != n.manifest.Outputs[output]
	}
	old, err := frozen.Results(n.manifest.Outputs.Where(isCompared), name, func(output string) ([]byte, error) {
		return n.manifest.ReadOutput(e.project, name, output)
	})
	if err != nil {
		return nil, n.step.Pos.Errorf("step %s: %v", name, err)
	}
	now, err := e.valuesLike(n.manifest, r)
	if len(n.manifest.Stored) > 0 {
		now, err = frozen.Results(r.outputs.Where(isCompared), "", r.read)
	}
	if err != nil {
		return nil, n.step.Pos.Errorf("step %s: %v", name, err)
	}
	for difference := range mismatch.Values(n.step.Label(), old, now, n.step.Within()) {
		if moved = append(moved, difference); len(moved) == most {
			break
		}
	}
	return moved, nil
}

// valuesLike returns a result's values with the line ends that a manifest would have given its files.
func (e *Engine) valuesLike(manifest *frozen.Manifest, r *result) (value.Object, error) {
	if !manifest.Folded() {
		return r.values, nil
	}
	outputs, err := e.hashesLike(manifest, filesIn(r.out(), r.outputs.Where(frozen.Committed).Names()))
	if err != nil {
		return nil, err
	}
	return frozen.Results(outputs, "", r.read)
}
