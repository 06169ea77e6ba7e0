package execute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// RerunAll in Options.Rerun stands for every step.
const RerunAll = "all"

// Build runs what is stale among the chosen steps, and freezes each result as it comes.
// A failure stops only the steps downstream; the statuses hold the faults. The caller holds the lock.
func (e *Engine) Build(ctx context.Context, options Options) (Statuses, error) {
	named := slices.Concat(options.Steps, slices.DeleteFunc(slices.Clone(options.Rerun), func(name string) bool { return name == RerunAll }))
	if _, err := e.ordered(named); err != nil {
		return nil, err
	}
	if len(options.Steps) > 0 {
		options.Steps = named // a step to rerun is chosen too
	}
	if err := e.useProjectsStore(ctx, options.Progress); err != nil {
		return nil, err
	}
	b := &builder{runner: e.newRunner(ctx, options)}
	for {
		b.settled.Clear()
		statuses, err := e.walk(options, b.settle)
		b.finish()
		if ctx.Err() != nil || !b.refroze.Swap(false) {
			b.share()
			return statuses, cmp.Or(ctx.Err(), err)
		}
	}
}

type builder struct {
	*runner
	outcomes sync.Map // step name to the error of its run, so that no later pass repeats a forced or failed one
	settled  sync.Map // step name to its node of this pass
	reused   sync.Map // the names of the steps whose runs came from the store

	// refroze is set when restoring a cache gave other results. Steps that had
	// been found fresh may then be stale, so the graph is walked again.
	refroze atomic.Bool
}

func (b *builder) settle(n *node) error {
	if n.sweep != nil {
		b.tellReusedBranches(n)
		return b.gather(n)
	}
	if n.of != nil {
		if err := n.of.prepare(); err != nil {
			return err
		}
	}
	b.settled.Store(n.step.Name, n)
	n.restore = sync.OnceValues(func() (string, error) { return b.restore(n) })
	outcome, ran := b.outcomes.Load(n.step.Name)
	if failure, failed := outcome.(error); failed {
		return failure
	}
	if n.amendable {
		if err := b.amend(n); err != nil {
			return err
		}
	}
	if !ran && len(n.reasons) == 0 && (isAmong(b.Rerun, n.step) || slices.Contains(b.Rerun, RerunAll)) {
		n.reasons = []string{"a rerun was asked for"}
	}
	if why := b.whyRefresh(n); !ran && len(n.reasons) == 0 && why != "" {
		err := b.refresh(n, why)
		b.outcomes.Store(n.step.Name, err)
		return err
	}
	if len(n.reasons) == 0 {
		return b.adopt(n)
	}
	unguarded := unguardedNeeds(n)
	err := b.rerun(n)
	if err == nil || slices.Equal(unguarded, unguardedNeeds(n)) {
		b.outcomes.Store(n.step.Name, err)
	}
	return err
}

// unguardedNeeds returns the manifests of the needs for whose restoring a step does not wait.
// If another step has one refrozen meanwhile, the run is spoilt, and the next pass repeats it.
func unguardedNeeds(n *node) (manifests []*frozen.Manifest) {
	for _, need := range giversOf(n.needs) {
		if !need.handsLocal(&n.assessment) {
			manifests = append(manifests, need.current())
		}
	}
	return manifests
}

func (b *builder) rerun(n *node) error {
	if err := checkSeal(&n.assessment); err != nil {
		return err
	}
	if reused, err := b.reuse(n); reused {
		return err
	}
	wanted, ended := b.Drafts.attend(b.ctx, n)
	defer ended()
	n.wanted = wanted
	result, err := b.run(n, why(n.reasons))
	n.wanted = nil
	if err != nil {
		return err
	}
	defer b.discard(n, result)
	if err := b.checkSealedSources(n.step, result.recipe); err != nil {
		return err
	}
	return b.freeze(n, result)
}

// restore reruns a fresh step for the sake of its uncommitted outputs, unless this machine has them.
func (b *builder) restore(n *node) (string, error) {
	dir := b.state(localDir, n.step.Name)
	if n.refrozen.Load() != nil || b.hasLocal(n.step.Name, n.manifest) && b.hasStored(n.manifest) {
		return dir, nil
	}
	wanted := "its cache"
	if !b.hasStored(n.manifest) {
		wanted = "its large results"
	}
	result, err := b.run(n, "a step downstream needs "+wanted)
	if err != nil {
		return "", err
	}
	defer b.remove(result.scratch)
	moved, err := b.moved(n, result, 1)
	if err != nil {
		return "", err
	}
	// A cache is compared by its bytes, as nothing says how its readers would take a last digit.
	sameCache := b.holds(result.out(), n.manifest.Outputs.Where(isLocal), n.manifest) && b.regainsStored(n.manifest, result)
	if len(moved) == 0 && sameCache && slices.Equal(result.outputs.Names(), n.manifest.Outputs.Names()) {
		result.stored = n.manifest.Stored
		return dir, b.keepLocal(n.step.Name, result)
	}
	b.refroze.Store(true)
	return dir, b.freeze(n, result)
}

// RemoveOrphans moves the results of steps that the project no longer has out of compute/frozen.
func (e *Engine) RemoveOrphans() ([]string, error) {
	orphans := e.Orphans()
	for _, name := range orphans {
		if err := errors.Join(move(e.frozenPath(name, ""), e.state(removedDir, name)), os.RemoveAll(e.state(localDir, name))); err != nil {
			return nil, fmt.Errorf("cannot remove the results of %s: %w", name, err)
		}
	}
	return orphans, e.removeUnusedLibraries()
}
