package execute

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pbnjay/memory"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
	"github.com/reprint-reports/reprint/internal/project"
)

// Options say which steps run, and how.
type Options struct {
	Steps    []string // with their needs; none means all
	Rerun    []string // run even if fresh
	Refresh  Refreshing
	Jobs     int      // steps at a time; 0 means one for each core
	Launcher []string // a command through which each step is started
	Progress Progress
	Drafts   *Drafts // nil outside a preview
}

func (o Options) jobs() int { return cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)) }

// Progress is told how steps get on. Calls come from several goroutines.
type Progress interface {
	Sharing
	// Started gives how long the step took last time, or 0.
	Started(step, why string, usual time.Duration)
	Progressed(step, what string, done, total int)
	Ended(step string, usage process.Usage, ok bool)
}

// runner starts steps within the machine's means.
type runner struct {
	*Engine
	Options
	ctx          context.Context
	limits       []limit
	removals     errgroup.Group
	spares       chan string // emptied scratch folders
	supervisors  supervise.Pool
	crowd        builtin.Crowd
	submissions  pace
	surroundings func() software.Surroundings
	// unobservable is set once the system has refused to show calls, so that no other step tries.
	unobservable atomic.Bool
	firstRun     sync.Once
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
	r := &runner{Engine: e, Options: options, ctx: ctx, spares: make(chan string, mostRemovals)}
	r.crowd.Cores = runtime.GOMAXPROCS(0)
	r.supervisors.Env = e.environment.Added()
	r.surroundings = sync.OnceValue(func() software.Surroundings { return software.SurroundingsOf(e.finder.Place) })
	r.removals.SetLimit(mostRemovals)
	if len(options.Launcher) == 0 {
		r.limits = []limit{
			newLimit(int64(runtime.GOMAXPROCS(0)), func(s *project.Step) int64 { return int64(s.CPUs) }),
			newLimit(cmp.Or(int64(memory.TotalMemory()), math.MaxInt64), func(s *project.Step) int64 { return int64(s.Memory) }),
		}
	}
	r.limits = append(r.limits, newLimit(int64(options.jobs()), func(*project.Step) int64 { return 1 })) // caches are restored side by side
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
	r.removeSpares()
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
	if _, err := r.programOf(s); err != nil {
		return nil, s.Pos.Errorf("this page's code must run, because %s\nbut %v", why, err)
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
	if err := r.submissions.await(r.ctx, r.Launcher); err != nil {
		return nil, err
	}

	r.firstRun.Do(r.noteEnvironment)
	why = r.secretValues().Hide(why)
	progress := r.progressOf(n)
	progress.Started(s.Name, why, r.times.last(s.Name))
	result, usage, err := r.compute(n, needs, progress)
	if err != nil {
		usage.Stopped = r.whyStopped(n)
	}
	progress.Ended(s.Name, usage, err == nil)
	r.noteEffect(n, result, err)
	if err != nil {
		r.remove(result.scratch)
		if r.ctx.Err() != nil {
			return nil, r.ctx.Err()
		}
		if isPlaced(err) {
			return nil, err
		}
		return nil, s.Pos.Errorf("step %s %v", s.Label(), r.secretValues().HideIn(err))
	}
	r.times.note(s.Name, usage.Time)
	r.remove(r.state(checkpointDir, s.Name))
	return result, nil
}

// handOver returns the results of a step's needs, restoring those that are not committed.
func (r *runner) handOver(n *node) (map[string]step.Results, error) {
	needs := map[string]step.Results{}
	r.restoreBranches(n)
	for _, need := range giversOf(n.needs) {
		results, handed, err := r.outputsFor(&n.assessment, need.node)
		if err != nil {
			return nil, err
		}
		if needs[need.folder] = results; need.folder == need.step.Sweep() { // a sweep's digest covers its branches
			n.recipe.Needs[need.folder] = handed.Digest()
		}
	}
	return needs, nil
}

// whyStopped returns why the build has ended a step's run, or "".
func (r *runner) whyStopped(n *node) string {
	switch {
	case n.wanted != nil && errors.Is(context.Cause(n.wanted), errGivenUp):
		return "its cells were edited again"
	case r.ctx.Err() != nil:
		return "the build was interrupted"
	}
	return ""
}
