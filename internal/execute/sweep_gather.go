package execute

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// mostAbsent is how many of the files that its branches lack a sweep names.
const mostAbsent = 5

// assessSweep holds a sweep's table against its branches, which are settled.
func (e *Engine) assessSweep(n *node, settle func(*node) error) error {
	count := &BranchCount{Total: len(n.sweep.branches)}
	for _, branch := range n.sweep.branches {
		n.stranded, n.revised = n.stranded || branch.stranded, n.revised || branch.revised
		for _, absence := range branch.absent {
			if len(n.absent) < mostAbsent && !slices.Contains(n.absent, absence) {
				n.absent = append(n.absent, absence)
			}
		}
	}
	var ofBranches []string
	if ofBranches, count.Stale = n.sweep.staleness(); count.Stale > 0 || n.sweep.isPartial {
		n.reasons = ofBranches
	} else if n.recipe = e.sweepRecipe(n); n.manifest != nil {
		n.reasons = e.sweepChanges(n)
	}
	if dropped := e.dropped(n); len(dropped) > 0 && !n.sweep.isPartial {
		n.reasons, n.revised = append(n.reasons, "it no longer has "+frozen.Branches(len(dropped))), true
	}
	unassessed := n.sweep.faults(n.step, func(branch *node) error { return branch.unassessed })
	n.status = Status{Step: n.step.Name, Reasons: []string{}, Unchecked: n.absent, Branches: count, Live: n.sweep.liveness(), fault: unassessed}
	if unassessed == nil {
		n.status.fault = settle(n)
	}
	n.sweep.tally.flush()
	if n.status.Fresh = n.status.fault == nil; !n.status.Fresh {
		n.status.Reasons = append(n.status.Reasons, n.reasons...)
	}
	return unassessed
}

// sweepRecipe leaves out what the branches read, as their own recipes have that.
func (e *Engine) sweepRecipe(n *node) frozen.Recipe {
	s := n.step
	var listing []byte
	for _, branch := range n.sweep.branches {
		listing = fmt.Appendf(listing, "%s %q\n", branch.current().Proof, branch.step.Branch.Keys.Names())
	}
	return frozen.Recipe{
		Run: strings.TrimSpace(s.Run), Uses: s.Uses, Params: s.ParamsJSON(), Seed: seed(e.project.Seed, s.Name), Unseal: s.Unseal,
		Each: s.EachJSON(), Branches: frozen.Hash(listing),
	}
}

func (e *Engine) sweepChanges(n *node) []string {
	old := n.manifest.Recipe
	old.Reads, old.Code = frozen.Reads{}, nil
	reasons := append(frozen.Changes(old, n.recipe), e.damage(n.step.Name, n.manifest)...)
	if len(reasons) == 0 && old.Branches != n.recipe.Branches {
		return []string{"its table is not that of its branches"}
	}
	return reasons
}

// strangers returns what lies in a sweep's folder and is not of it.
func (e *Engine) strangers(n *node) (names []string) {
	entries, _ := fs.ReadDir(e.project.FS, frozen.Path(n.step.Name, "")) // there may be none
	for _, entry := range entries {
		name := entry.Name()
		if n.sweep.byID[name] == nil && name != frozen.ManifestFile && name != frozen.IndexFile && name != frozen.TableFile {
			names = append(names, name)
		}
	}
	return names
}

// dropped returns the folders of the branches that a sweep no longer has.
func (e *Engine) dropped(n *node) []string {
	return slices.DeleteFunc(e.strangers(n), func(name string) bool {
		_, err := fs.Stat(e.project.FS, frozen.Path(n.step.Name+"/"+name, frozen.ManifestFile))
		return err != nil
	})
}

// gather is settle for a sweep. It writes the table of the branches once all are fresh.
func (b *builder) gather(n *node) error {
	if err := n.sweep.faults(n.step, func(branch *node) error { return branch.status.fault }); err != nil || n.sweep.isPartial {
		return err
	}
	if _, lacksThresholds := b.completed(n.historySoFar()); len(n.reasons) == 0 && !lacksThresholds {
		return nil
	}
	index, err := b.indexOf(n)
	if err != nil {
		return err
	}
	if err := b.freezeSweep(n, index); err != nil {
		return n.step.Pos.Errorf("cannot freeze the result of step %s: %v", n.step.Name, err)
	}
	return nil
}

func (e *Engine) indexOf(n *node) (index frozen.Index, err error) {
	err = n.sweep.faults(n.step, func(branch *node) error {
		entry, err := e.entryOf(branch)
		if err != nil {
			return n.step.Pos.Errorf("step %s %v", branch.step.Label(), err)
		}
		index = append(index, entry)
		return nil
	})
	return index, err
}

func (e *Engine) entryOf(branch *node) (frozen.Entry, error) {
	manifest, values := branch.current(), new(value.Record)
	if manifest.Outputs[step.ValuesFile] != "" {
		data, err := project.ReadFile(e.project.FS, frozen.Path(branch.step.Name, step.ValuesFile))
		if err == nil {
			values, err = frozen.ParseValues(data)
		}
		if err != nil {
			return frozen.Entry{}, fmt.Errorf("has values that cannot be read: %w", err)
		}
	}
	return frozen.NewEntry(branch.step.Branch, manifest, values)
}

// freezeSweep puts the manifest in place last, so that a build which is killed leaves a sweep that is seen to be stale.
func (b *builder) freezeSweep(n *node, index frozen.Index) error {
	name := n.step.Name
	rows, err := index.CSV()
	if err := errors.Join(err, n.sweep.prepare()); err != nil {
		return err
	}
	files := map[string][]byte{frozen.IndexFile: index.JSON(), frozen.TableFile: rows}
	branches := make([]*frozen.Manifest, len(n.sweep.branches))
	for i, branch := range n.sweep.branches {
		branches[i] = branch.current()
	}
	manifest := frozen.SweepManifest(n.recipe, branches, files)
	manifest.History = b.sweepHistory(n, branches)
	manifest.Prove()
	if files[frozen.ManifestFile], err = manifest.Encode(); err != nil {
		return err
	}
	if frozen.Fragile(rows) {
		files[frozen.AttributesFile] = []byte(frozen.KeepBytes)
	}
	for _, stranger := range b.strangers(n) {
		if err := errors.Join(move(b.frozenPath(name, stranger), b.state(removedDir, name, stranger)), os.RemoveAll(b.state(localDir, name, stranger))); err != nil {
			return err
		}
	}
	for _, file := range []string{frozen.AttributesFile, frozen.IndexFile, frozen.TableFile, frozen.ManifestFile} {
		if data, isWanted := files[file]; isWanted {
			aside := b.state(workDir, name+"-"+file)
			if err := errors.Join(os.MkdirAll(b.state(workDir), 0o777), os.WriteFile(aside, data, 0o666), os.Rename(aside, b.frozenPath(name, file))); err != nil {
				return err
			}
		}
	}
	n.refrozen.Store(manifest)
	return nil
}

// prepareFolder makes a sweep's frozen folder. A link in its place is replaced, and never followed.
func (f folder) prepareFolder(sweepName string) error {
	dir := f.frozenPath(sweepName, "")
	if info, err := os.Lstat(dir); err == nil && !info.IsDir() {
		if err := move(dir, f.state(removedDir, sweepName)); err != nil {
			return err
		}
	}
	return os.MkdirAll(dir, 0o777)
}

func (n *node) historySoFar() frozen.History {
	if n.history == nil {
		return frozen.History{}
	}
	return *n.history
}

// sweepHistory counts a change of the parameters or of each once, however many branches it ran.
func (e *Engine) sweepHistory(n *node, branches []*frozen.Manifest) frozen.History {
	history := e.historyBefore(n)
	if n.history == nil {
		history = history.KnownTo(branches)
	}
	return history.WithUnsealingsOf(branches)
}
