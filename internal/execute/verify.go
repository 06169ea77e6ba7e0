package execute

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// MostMoved is how many moved values of one step a Verdict lists.
const MostMoved = 1000

// Verdict says whether a step reproduced. It did if Absent, Saved, Moved and Err are all empty.
type Verdict struct {
	Step   string
	Absent []inputs.Absence // the data for lack of which it was skipped
	Saved  bool             // it was skipped, as it only takes a notebook's saved outputs
	Moved  []mismatch.Difference
	Err    error
	// Differences says how the machine on which it was frozen differs from this one.
	Differences []string
	// Branches says how those of a sweep came out, which the other fields then sum up.
	Branches string
}

// Verify recomputes the chosen steps, each from its needs' frozen results, and compares.
// It changes no result. The caller holds the lock.
func (e *Engine) Verify(ctx context.Context, options Options) ([]Verdict, error) {
	if err := e.useProjectsStore(ctx, options.Progress); err != nil {
		return nil, err
	}
	v := &verifier{runner: e.newRunner(ctx, options), verdicts: map[string]Verdict{}}
	defer v.discard()
	statuses, err := e.Status(options.Steps...)
	if err := cmp.Or(statuses.Err(), err); err != nil {
		return nil, err
	}
	if _, err := e.walk(options, v.settle); err != nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	var verdicts []Verdict
	for _, status := range statuses {
		if v.chosen(status.Step) {
			verdicts = append(verdicts, v.verdicts[status.Step])
		}
	}
	return verdicts, nil
}

type verifier struct {
	*runner
	mutex    sync.Mutex
	verdicts map[string]Verdict
	results  []*result // those with uncommitted outputs, which are kept until the end
}

func (v *verifier) chosen(name string) bool {
	return len(v.Steps) == 0 || slices.ContainsFunc(v.Steps, func(choice string) bool { return project.Choice(choice).Step() == name })
}

func (v *verifier) settle(n *node) error {
	if n.sweep != nil {
		v.sumUp(n)
		return nil
	}
	recompute := sync.OnceValues(func() (*result, error) {
		result, err := v.run(n, "to verify it")
		if err == nil && result.hasMoreThanGit() {
			v.mutex.Lock()
			defer v.mutex.Unlock()
			v.results = append(v.results, result)
		}
		return result, err
	})
	isSaved := n.step.Page != nil && n.step.Page.Script.Engine == cells.Saved
	verified := v.chosen(n.step.Sweep()) && len(n.absent) == 0 && !isSaved
	n.isVerified = verified
	n.restore = sync.OnceValues(func() (string, error) {
		if !verified && v.hasLocal(n.step.Name, n.manifest) && v.hasStored(n.manifest) {
			return v.state(localDir, n.step.Name), nil
		}
		result, err := recompute()
		if err != nil {
			return "", err
		}
		return result.out(), nil
	})

	verdict := Verdict{Step: n.step.Name, Absent: n.absent, Saved: isSaved}
	if verified {
		var result *result
		if result, verdict.Err = recompute(); verdict.Err == nil {
			verdict.Moved, verdict.Err = v.moved(n, result, MostMoved)
			verdict.Differences = frozen.Upgrades(n.manifest.Machine, result.use.Public())
			if !result.hasMoreThanGit() {
				v.remove(result.scratch)
			}
		} else {
			verdict.Differences = v.machine.Differences(v.wordsOf(n.step), n.manifest.Machine)
		}
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.verdicts[n.step.Name] = verdict
	return nil // those downstream get the frozen result either way
}

func (v *verifier) discard() {
	for _, result := range v.results {
		v.remove(result.scratch)
	}
	v.finish()
}
