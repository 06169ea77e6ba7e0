package execute

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/store"
	"github.com/reprint-reports/reprint/internal/project"
)

// mostRunsTried is how many runs of a step are fetched before it is run after all.
const mostRunsTried = 100

// reuse freezes a run of the store in place of a new one, if all that it rested on is the same here.
func (b *builder) reuse(n *node) (reused bool, err error) {
	if b.link.Store == nil || !isRepeatable(n) || b.isForced(n) {
		return false, nil
	}
	name := n.step.Sweep()
	keys, err := b.link.List(b.link.ctx, runsOf(n.recipe))
	var unlike string
	labels, tried := map[string]string{}, 0 // what a label would be here, by its first half
	for _, key := range keys {
		files, _, _ := strings.Cut(key.Label, "-")
		if here, known := labels[files]; known && here != key.Label || tried == mostRunsTried {
			continue
		}
		tried++
		t := &trial{builder: b, node: n}
		err = t.try(key)
		if t.record != nil {
			labels[files] = runLabel(t.record.Reads)
		}
		if err == nil && t.result != nil {
			return true, b.adoptRun(n, t.result)
		}
		if unlike == "" {
			unlike = t.unlike
		}
		if err != nil {
			b.link.tell(name, err, "that run is not used")
			err = nil
		}
	}
	if err != nil {
		b.link.tell(name, err, "steps are run here")
	} else if unlike != "" {
		b.link.note(name, "the store has a run of this recipe, but with "+printable(unlike))
	}
	return false, nil
}

// isForced reports whether the author has asked to see the step run.
func (r *runner) isForced(n *node) bool {
	return slices.ContainsFunc(r.Rerun, func(name string) bool { return name == RerunAll || name == n.step.Sweep() })
}

// adoptRun leaves the step as if it had been fresh from the start, so that its cache is fetched only when needed.
func (b *builder) adoptRun(n *node, r *result) error {
	defer b.remove(r.scratch)
	if err := b.freeze(n, r); err != nil {
		return err
	}
	if n.of == nil {
		b.Progress.Reused(n.step.Name, b.secretValues().Hide(why(n.reasons))+", and the store has this run")
	}
	b.reused.Store(n.step.Name, true)
	revised := n.revised
	n.refrozen.Store(nil)
	n.assessment = assessment{step: n.step}
	err := b.assess(&n.assessment, n.needs)
	n.revised = revised
	return errors.Join(err, n.staleness())
}

// tellReusedBranches gives all those of a sweep one line.
func (b *builder) tellReusedBranches(n *node) {
	reused := 0
	for _, branch := range n.sweep.branches {
		if _, wasReused := b.reused.Load(branch.step.Name); wasReused {
			reused++
		}
	}
	if reused > 0 {
		b.Progress.Reused(n.step.Name, fmt.Sprintf("the store has the runs of %d of %s", reused, frozen.Branches(len(n.sweep.branches))))
	}
}

// trial holds one run of the store against this machine.
type trial struct {
	*builder
	node *node

	record *inputs.Record // what lies here where that run looked
	unlike string         // how its machine differed, if all else is the same
	result *result        // set if it matches
}

func (t *trial) try(key store.Key) error {
	var data bytes.Buffer
	s := t.node.step
	if err := t.link.get(key, s.Name, &data, mostRunSize); err != nil {
		return err
	}
	manifest, footprint, err := decodeRun(data.Bytes())
	if err != nil {
		return err
	}
	if !t.readsMatch(manifest) {
		return nil
	}
	use, unlike := t.machine.Match(manifest, footprint, t.wordsOf(s))
	if unlike == "" && s.Uses == "" && !slices.Equal(use.Runnable, t.record.Runnable) {
		unlike = "other permissions to run its inputs"
	}
	if t.unlike = unlike; unlike != "" {
		return nil
	}
	use.Words, use.Engine = words(s), t.engineOf(s)
	t.result = &result{scratch: t.state(workDir, "reuse-"+rand.Text()), recipe: manifest.Recipe, use: use}
	if err := t.fetch(manifest); err != nil || t.isWantedOtherwise(manifest) {
		t.remove(t.result.scratch)
		t.result = nil
		return err
	}
	return nil
}

// wordsOf returns those by which a step's interpreters are found.
func (e *Engine) wordsOf(s *project.Step) []string { return append(words(s), e.engineOf(s)) }

// readsMatch is stricter than the test of a committed result: no data may be absent, and line ends count.
func (t *trial) readsMatch(manifest *frozen.Manifest) bool {
	a := &assessment{step: t.node.step}
	var err error
	if a.view, err = t.finder.Declared(a.step, manifest.Reads); err != nil {
		return false
	}
	sought, err := t.soughtAgain(a, manifest)
	if err != nil {
		return false
	}
	record, err := t.finder.RecordLike(a.view, sought, manifest.Reads)
	if err != nil || record.Unportable != nil {
		return false
	}
	t.record = record
	recipe := t.node.recipe
	recipe.Reads = record.Reads
	recipe.Selecting = inputs.Selecting(a.step, manifest.Ignored)
	return len(frozen.Changes(manifest.Recipe, recipe)) == 0 && len(newModules(a.view, manifest.Reads)) == 0 &&
		maps.Equal(manifest.Exact, record.Exact) && maps.Equal(manifest.Externals, record.Externals)
}

// fetch brings the results that go into git, and checks them as if the step had just written them.
func (t *trial) fetch(manifest *frozen.Manifest) error {
	r, inGit := t.result, manifest.InGit()
	if err := os.MkdirAll(r.out(), 0o777); err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(mostTransfers)
	for output := range inGit {
		group.Go(func() error {
			return t.link.download(keyOf(manifest, output), t.node.step.Name+"/"+output, join(r.out(), output), project.MostInGit)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := t.collect(r); err != nil {
		return fmt.Errorf("%w: %s", errUnsound, printable(err.Error()))
	}
	if !maps.Equal(r.outputs, inGit) {
		return errUnsound
	}
	r.outputs, r.stored = manifest.Outputs, append(r.stored, manifest.Stored...)
	return nil
}

// isWantedOtherwise reports whether pages now ask for a file that the run's cells wrote and did not keep.
func (t *trial) isWantedOtherwise(manifest *frozen.Manifest) bool {
	return t.node.step.Page != nil && len(wantedOf(t.node.step.Page, manifest, frozen.WrittenIn(manifest, t.result.read))) > 0
}
