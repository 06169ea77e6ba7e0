package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/pbnjay/memory"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/frozen"
	"github.com/reprint-reports/reprint/internal/inputs"
	"github.com/reprint-reports/reprint/internal/process"
	"github.com/reprint-reports/reprint/internal/project"
)

// Options say which steps run, and how.
type Options struct {
	Steps    []string // with their needs; none means all
	Rerun    []string // run even if fresh
	Jobs     int      // steps at a time; 0 means one for each core
	Launcher []string // a command through which each step is started
	Observer Observer
}

// Observer is told how steps get on. Calls come from several goroutines.
type Observer interface {
	// Started gives how long the step took last time, or 0.
	Started(step, why string, usual time.Duration)
	Progressed(step, what string, done, total int)
	Ended(step string, usage process.Usage, ok bool)
}

// runner starts steps within the machine's means.
type runner struct {
	*Engine
	Options
	ctx      context.Context
	limits   []limit
	removals errgroup.Group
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

// mostRemovals is how many scratch folders may wait for the disk while the next steps run.
const mostRemovals = 8

// discard removes a result's scratch folder, by the time that close returns.
func (r *runner) discard(result *result) {
	r.removals.Go(func() error { return os.RemoveAll(result.scratch) })
}

func (r *runner) close() {
	_ = r.removals.Wait() // the next build clears what stays
}

// run computes a step in a scratch folder. The caller discards the result.
func (r *runner) run(n *node, why string) (*result, error) {
	s := n.step
	if err := cmp.Or(r.ctx.Err(), n.inputs.Unportable); err != nil {
		return nil, err
	}
	if len(n.inputs.Absent) > 0 {
		external := r.project.ExternalNamed(n.inputs.Absent[0])
		return nil, s.Pos.Errorf("step %s must run, because %s\nbut its external input %s is absent: nothing is at %s",
			s.Name, why, external.Name, strings.Join(external.Paths, ", "))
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

	r.Observer.Started(s.Name, why, r.times.last(s.Name))
	result := &result{}
	usage, err := r.attempt(n, needs, result)
	r.Observer.Ended(s.Name, usage, err == nil)
	if err != nil {
		r.discard(result)
		if r.ctx.Err() != nil {
			return nil, r.ctx.Err()
		}
		return nil, s.Pos.Errorf("step %s %v", s.Name, err)
	}
	r.times.note(s.Name, usage.Time)
	_ = os.RemoveAll(r.state(checkpointDir, s.Name)) // reprint clean frees what stays
	return result, nil
}

// handOver returns the results of a step's needs, restoring those that are not committed.
func (r *runner) handOver(n *node) (map[string]step.Results, error) {
	needs, unseal := map[string]step.Results{}, n.step.Unseal != ""
	for _, need := range n.needs {
		var local string
		if slices.ContainsFunc(need.current().Handed(unseal).Names(), isLocal) {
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

// attempt's error completes the sentence "The step ...".
func (r *runner) attempt(n *node, needs map[string]step.Results, result *result) (usage process.Usage, err error) {
	sources, hashes := r.sources(n)
	written := inputs.Watch(sources)
	if edited := r.edited(sources, hashes); len(edited) > 0 {
		return usage, fmt.Errorf("was about to run when %s was edited; build again", strings.Join(edited, ", "))
	}
	spec, err := r.stage(n, needs, result)
	if err != nil {
		return usage, fmt.Errorf("could not be set up: %w", err)
	}
	// An edit that is undone matters only while the originals are read: by a built-in, or to be copied for a command.
	edited := written()
	if usage, err = r.execute(n, spec); err != nil {
		return usage, err
	}
	if n.step.Uses != "" {
		edited = written()
	}
	if len(edited) == 0 {
		edited = r.edited(sources, hashes)
	}
	if len(edited) > 0 {
		return usage, fmt.Errorf("ran while %s was edited, so its result is not kept; build again", strings.Join(edited, ", "))
	}
	if err := r.collect(result); err != nil {
		return usage, fmt.Errorf("wrote a result that cannot be kept: %w", err)
	}
	if len(result.outputs) == 0 {
		if name := misplaced(n, spec.Dir); name != "" {
			return usage, fmt.Errorf("wrote %s into its scratch folder, which is not kept; write results into $REPRINT_OUT", name)
		}
	}
	return usage, nil
}

// execute's error quotes the step's last lines.
func (r *runner) execute(n *node, spec process.Spec) (process.Usage, error) {
	log := r.openLog(n.step.Name, r.Observer)
	spec.Output = log
	usage, err := process.Run(r.ctx, spec)
	tail := strings.ReplaceAll(log.close(), spec.Dir+string(filepath.Separator), "")
	if err != nil {
		lines := slices.DeleteFunc([]string{err.Error(), tail, r.hint(n, tail)}, func(line string) bool { return line == "" })
		err = errors.New(strings.Join(lines, "\n"))
	}
	return usage, err
}

// sources lists the files that a step reads and that an author or git may write meanwhile, with the hashes that its recipe rests on.
func (r *runner) sources(n *node) ([]step.File, frozen.Hashes) {
	files, hashes := slices.Clone(n.inputs.Files), maps.Clone(n.recipe.Inputs)
	for _, need := range n.needs {
		committed := need.current().Outputs.Where(frozen.Committed)
		for _, output := range committed.Names() {
			name := frozen.Path(need.step.Name, output)
			files, hashes[name] = append(files, step.File{Name: name, Path: join(r.dir, name)}), committed[output]
		}
	}
	return files, hashes
}

// edited names the files that no longer have the given hashes.
func (r *runner) edited(files []step.File, hashes frozen.Hashes) []string {
	now, _ := r.hasher.All(files) // an unreadable file has no hash, so it counts as edited
	return now.Where(func(name string) bool { return now[name] != hashes[name] }).Names()
}
