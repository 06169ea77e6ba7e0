package execute

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pbnjay/memory"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
	"github.com/reprint-reports/reprint/internal/project"
)

// Options say which steps run, and how.
type Options struct {
	Steps    []string // with their needs; none means all
	Rerun    []string // run even if fresh
	Jobs     int      // steps at a time; 0 means one for each core
	Launcher []string // a command through which each step is started
	Progress Progress
}

// Progress is told how steps get on. Calls come from several goroutines.
type Progress interface {
	// Started gives how long the step took last time, or 0.
	Started(step, why string, usual time.Duration)
	Progressed(step, what string, done, total int)
	Noted(step, note string)
	Ended(step string, usage process.Usage, ok bool)
}

// runner starts steps within the machine's means.
type runner struct {
	*Engine
	Options
	ctx         context.Context
	limits      []limit
	removals    errgroup.Group
	supervisors supervise.Pool
	// unobservable is set once the system has refused to show calls, so that no other step tries.
	unobservable atomic.Bool
}

// limit is a resource of which each step takes a share while it runs.
type limit struct {
	*semaphore.Weighted
	share func(*project.Step) int64
}

func newLimit(total int64, share func(*project.Step) int64) limit {
	return limit{semaphore.NewWeighted(total), func(s *project.Step) int64 { return min(share(s), total) }}
}

func (e *Engine) newRunner(ctx context.Context, options Options) *runner {
	r := &runner{Engine: e, Options: options, ctx: ctx}
	r.removals.SetLimit(mostRemovals)
	if len(options.Launcher) == 0 {
		r.limits = []limit{
			newLimit(int64(runtime.GOMAXPROCS(0)), func(s *project.Step) int64 { return int64(s.CPUs) }),
			newLimit(cmp.Or(int64(memory.TotalMemory()), math.MaxInt64), func(s *project.Step) int64 { return int64(s.Memory) }),
		}
	}
	return r
}

// mostRemovals is how many folders may wait for the disk while the next steps run.
const mostRemovals = 8

// remove deletes a folder, by the time that finish returns.
func (r *runner) remove(dir string) { r.removals.Go(func() error { return os.RemoveAll(dir) }) }

// finish ends what was kept for further steps.
func (r *runner) finish() {
	r.supervisors.Close()
	_ = r.removals.Wait() // the next build or reprint clean frees what stays
}

// run computes a step in a scratch folder. The caller removes that.
func (r *runner) run(n *node, why string) (*result, error) {
	s := n.step
	if err := cmp.Or(r.ctx.Err(), n.record.Unportable); err != nil {
		return nil, err
	}
	if err := r.checkData(n, why); err != nil {
		return nil, err
	}
	needs, err := r.handOver(n)
	if err != nil {
		return nil, err
	}
	for _, limit := range r.limits {
		if err := limit.Acquire(r.ctx, limit.share(s)); err != nil {
			return nil, err
		}
		defer limit.Release(limit.share(s))
	}

	r.Progress.Started(s.Name, why, r.times.last(s.Name))
	result, usage, err := r.compute(n, needs)
	r.Progress.Ended(s.Name, usage, err == nil)
	if err != nil {
		r.remove(result.scratch)
		if r.ctx.Err() != nil {
			return nil, r.ctx.Err()
		}
		return nil, s.Pos.Errorf("step %s %v", s.Name, err)
	}
	r.times.note(s.Name, usage.Time)
	r.remove(r.state(checkpointDir, s.Name))
	return result, nil
}

// checkData refuses to run a step without the data that it last ran on, unless the author has named it to rerun.
func (r *runner) checkData(n *node, why string) error {
	for _, absence := range n.record.Absent {
		if n.selects(absence) {
			return n.step.Pos.Errorf("step %s must run, because %s\nbut %s", n.step.Name, why, r.lack(absence))
		}
		if r.wasRead(&n.assessment, absence) && !slices.Contains(r.Rerun, n.step.Name) {
			return n.step.Pos.Errorf("step %s must run, because %s\nbut %s\nif the step can do without it now, use reprint build --rerun %[1]s", n.step.Name, why, r.lack(absence))
		}
	}
	return nil
}

// lack words an absence for a step that cannot do without.
func (e *Engine) lack(absence inputs.Absence) string {
	switch absence.Of {
	case inputs.ExternalInput:
		paths := e.project.ExternalNamed(absence.Name).Paths
		if files, _ := inputs.External(e.dir, absence.Name, paths); len(files) > 0 { // a fault of its paths is reported with the step's state
			return fmt.Sprintf("its external input %s holds git LFS pointers; git lfs pull fetches the files", absence.Name)
		}
		return fmt.Sprintf("its %s: nothing is at %s", absence, strings.Join(paths, ", "))
	case inputs.LFSPointer:
		return project.PointerError(absence.Name).Error()
	case inputs.IgnoredData:
	}
	return absence.String()
}

// handOver returns the results of a step's needs, restoring those that are not committed.
func (r *runner) handOver(n *node) (map[string]step.Results, error) {
	needs, unseal := map[string]step.Results{}, n.step.Unseal != ""
	for _, need := range n.needs {
		var local string
		if need.handsLocal(&n.assessment) {
			var err error
			if local, err = need.restore(); err != nil {
				return nil, err
			}
		}
		handed, results := need.current().Handed(unseal), step.Results{}
		for output := range handed {
			if results[output] = r.frozenPath(need.step.Name, output); isLocal(output) {
				results[output] = join(local, output)
			}
		}
		needs[need.step.Name], n.recipe.Needs[need.step.Name] = results, handed.Digest()
	}
	return needs, nil
}
