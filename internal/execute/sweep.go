package execute

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Expander returns the branches that a sweep has, once the steps that its each reads are fresh.
type Expander func(*project.Step) ([]*project.Branch, error)

// sweep is what the node of a step with each has besides. That node is visited twice:
// once its needs are settled, to find its branches, and once those are, to gather them.
type sweep struct {
	branches  []*node
	byID      map[string]*node
	keys      []string // the names of those of any branch
	isPartial bool     // only some were chosen, so its table is left alone
	tally     tally
	prepare   func() error // makes its frozen folder, once
}

// visitSweep is visit for a sweep.
func (e *Engine) visitSweep(n *node, options Options, settle func(*node) error) error {
	if n.sweep != nil {
		return e.assessSweep(n, settle)
	}
	n.status = Status{Step: n.step.Name, Reasons: n.waits()}
	err := e.readManifest(&n.assessment)
	if err == nil && len(n.status.Reasons) == 0 {
		err = e.expand(n, options)
	}
	if err != nil {
		n.status.Reasons, n.status.fault = []string{err.Error()}, err
	}
	if n.sweep != nil && len(n.sweep.branches) == 0 {
		return e.assessSweep(n, settle)
	}
	return err
}

// expand gives a sweep its branches, and leaves it waiting for them.
func (e *Engine) expand(n *node, options Options) error {
	branches, err := e.Expand(n.step)
	if err != nil {
		return err
	}
	s := &sweep{byID: make(map[string]*node, len(branches))}
	s.prepare = sync.OnceValue(func() error { return e.prepareFolder(n.step.Name) })
	for _, b := range branches {
		branch := &node{assessment: assessment{step: n.step.BranchStep(b)}, of: s, neededBy: []*node{n}, place: n.place}
		branch.chain = n.chain + e.times.last(branch.step.Name)
		if branch.needs, err = n.needsOf(branch.step); err != nil {
			return err
		}
		if err := e.project.CheckBranch(branch.step); err != nil {
			return err
		}
		s.branches, s.byID[b.ID] = append(s.branches, branch), branch
		for _, key := range b.Keys.Names() {
			if !slices.Contains(s.keys, key) {
				s.keys = append(s.keys, key)
			}
		}
	}
	if err := s.choose(n, options); err != nil {
		return err
	}
	s.tally.name, s.tally.total = n.step.Name, len(s.branches)
	n.sweep, n.unsettled = s, len(s.branches)
	return nil
}

// needsOf returns those of one of a sweep's branches. What each reads is no need, as the branch has its row.
// Of a sweep whose keys that row holds, it needs only the branch with those keys.
func (n *node) needsOf(branch *project.Step) (needs []*node, err error) {
	for _, need := range n.needs {
		isListed := func(listed project.Written) bool { return listed.Text == need.step.Name }
		if !slices.ContainsFunc(n.step.Needs, isListed) && branch.Branch.From != need.step.Name {
			continue
		}
		if need.sweep != nil {
			if match, ok := branch.Branch.Narrowed(need.sweep.keys); ok && need.sweep.byID[match.ID] == nil {
				return nil, n.step.Pos.Errorf("step %s needs %s, which has no branch with %s", branch.Label(), need.step.Name, match)
			} else if ok {
				need = need.sweep.byID[match.ID]
			}
		}
		needs = append(needs, need)
	}
	return needs, nil
}

// giver is a step whose results another is handed, with their folder under $REPRINT_NEEDS.
type giver struct {
	*node
	folder string
}

// giversOf returns needs, and after each sweep its branches.
func giversOf(needs []*node) (givers []giver) {
	for _, need := range needs {
		givers = append(givers, giver{need, need.step.Sweep()})
		if need.sweep != nil {
			for _, branch := range need.sweep.branches {
				givers = append(givers, giver{branch, branch.step.Name})
			}
		}
	}
	return givers
}

// files returns those of a step's outputs that are files.
func (n *node) files(outputs frozen.Hashes) frozen.Hashes {
	if n.step.Each == nil {
		return outputs
	}
	return outputs.Where(frozen.Committed)
}

// restoreBranches makes the caches of the sweeps that a step needs available, many at a time. Each restore keeps its error.
func (r *runner) restoreBranches(n *node) {
	for _, need := range n.needs {
		if need.sweep == nil {
			continue
		}
		var group errgroup.Group
		group.SetLimit(r.jobs())
		for _, branch := range need.sweep.branches {
			if branch.handsLocal(&n.assessment) || len(branch.current().Stored) > 0 {
				group.Go(func() error { _, _, err := r.outputsFor(&n.assessment, branch); return err })
			}
		}
		_ = group.Wait()
		need.sweep.tally.flush()
	}
}

// mostFaults is how many branches of a sweep have their fault spelt out.
const mostFaults = 3

// faults sums up what is wrong with some of the branches.
func (s *sweep) faults(step *project.Step, faultOf func(branch *node) error) error {
	var faults diag.List
	var failed []*node
	for _, branch := range s.branches {
		if err := faultOf(branch); err != nil {
			if failed = append(failed, branch); len(failed) <= mostFaults {
				faults.Add(step.Pos, err)
			}
		}
	}
	if len(failed) > mostFaults {
		faults.Addf(step.Pos, "step %s: %d of %d branches failed; only the first %d are shown", step.Name, len(failed), len(s.branches), mostFaults)
	}
	return faults.Err()
}

// staleness sums up the branches that are not fresh, and counts them.
func (s *sweep) staleness() (reasons []string, stale int) {
	var summary frozen.Summary
	for _, branch := range s.branches {
		if !branch.status.Fresh {
			summary.Add(branch.step.Branch, branch.status.Reasons...)
			stale++
		}
	}
	return summary.Lines(len(s.branches)), stale
}

// liveness is that of the live branches together: the last change of any, and the oldest look.
func (s *sweep) liveness() (sum *Liveness) {
	for _, branch := range s.branches {
		live := branch.status.Live
		if live == nil {
			continue
		}
		if sum == nil {
			sum = new(*live)
		}
		if live.Changed.After(sum.Changed) {
			sum.Changed = live.Changed
		}
		if live.Looked.Before(sum.Looked) {
			sum.Looked = live.Looked
		}
		sum.Network, sum.Due, sum.JustLooked = cmp.Or(sum.Network, live.Network), sum.Due || live.Due, sum.JustLooked && live.JustLooked
		sum.Owed = sum.Owed || live.Owed
	}
	return sum
}

// BranchCount says how many branches a sweep has.
type BranchCount struct {
	Total int `json:"total"`
	Stale int `json:"stale"`
}

func (c BranchCount) String() string {
	if c.Stale > 0 {
		return fmt.Sprintf("%d of %s", c.Stale, frozen.Branches(c.Total))
	}
	return frozen.Branches(c.Total)
}
