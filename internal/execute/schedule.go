package execute

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// node is a step while the graph is walked.
type node struct {
	assessment
	needs, neededBy []*node
	status          Status
	unassessed      error // of a branch, whose sweep reports it

	sweep *sweep // its branches, once it is known to have them
	of    *sweep // if it is a branch

	place     int           // in the project's order
	chain     time.Duration // of this step and the longest line of steps after it
	unsettled int           // needs

	wanted     context.Context                     // of its run, if that may end before the build
	isVerified bool                                // so its readers get the cache that it computes now
	restore    func() (localDir string, err error) // makes its uncommitted outputs available
	// Restoring may refreeze the step while those downstream read its manifest.
	refrozen atomic.Pointer[frozen.Manifest]
}

// current returns the step's manifest as it is now.
func (n *node) current() *frozen.Manifest { return cmp.Or(n.refrozen.Load(), n.manifest) }

// graph links steps, of which each comes after its needs.
func graph(steps []*project.Step, expected func(step string) time.Duration) []*node {
	nodes, byName := make([]*node, len(steps)), make(map[string]*node, len(steps))
	for i, s := range steps {
		n := &node{assessment: assessment{step: s}, place: i}
		for _, ref := range s.Upstream() {
			if need := byName[ref.Text]; need != nil { // else it is data
				n.needs, need.neededBy = append(n.needs, need), append(need.neededBy, n)
			}
		}
		nodes[i], byName[s.Name], n.unsettled = n, n, len(n.needs)
	}
	for _, n := range slices.Backward(nodes) {
		for _, later := range n.neededBy {
			n.chain = max(n.chain, later.chain)
		}
		n.chain += expected(n.step.Name)
	}
	return nodes
}

// byUrgency puts the longest chain first, so that a build does not end with one long step running alone.
func byUrgency(a, b *node) int {
	return cmp.Or(cmp.Compare(b.chain, a.chain), cmp.Compare(a.place, b.place))
}

// schedule visits each node after its needs, up to jobs at a time.
// A sweep that its visit leaves unsettled is visited again after its branches.
func schedule(nodes []*node, jobs int, visit func(*node)) {
	ready := slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.unsettled > 0 })
	slices.SortFunc(ready, byUrgency)
	visited, running := make(chan *node), 0
	for len(ready) > 0 || running > 0 {
		for ; running < jobs && len(ready) > 0; running, ready = running+1, ready[1:] {
			go func(n *node) {
				visit(n)
				visited <- n
			}(ready[0])
		}
		n := <-visited
		running--
		if n.unsettled > 0 {
			ready = append(ready, n.sweep.branches...)
			slices.SortStableFunc(ready, byUrgency)
			continue
		}
		for _, later := range n.neededBy {
			if later.unsettled--; later.unsettled == 0 {
				at, _ := slices.BinarySearchFunc(ready, later, byUrgency)
				ready = slices.Insert(ready, at, later)
			}
		}
	}
}

// walk assesses the chosen steps and their needs. It calls settle for each whose needs are all fresh,
// and settle returns nil if the step is fresh now. The error is for steps that cannot even be assessed.
func (e *Engine) walk(options Options, settle func(*node) error) (Statuses, error) {
	steps, err := e.ordered(options.Steps)
	if err != nil {
		return nil, err
	}
	var faults diag.List
	nodes := graph(steps, e.times.expected())
	schedule(nodes, options.jobs(), func(n *node) {
		switch {
		case n.step.Each != nil:
			faults.Add(n.step.Pos, e.visitSweep(n, options, settle))
		case n.of != nil:
			n.unassessed = e.visit(n, settle)
			n.of.tally.noteSettled()
		default:
			faults.Add(n.step.Pos, e.visit(n, settle))
		}
	})
	statuses := make(Statuses, len(nodes))
	for i, n := range nodes {
		n.status.LiveUpstream = n.liveUpstream()
		statuses[i] = n.status
	}
	return statuses, faults.Err()
}

func (n *node) waits() (waits []string) {
	for _, need := range n.needs {
		if !need.status.Fresh {
			waits = append(waits, "it needs "+need.step.Name+", which is stale")
		}
	}
	return waits
}

func (e *Engine) visit(n *node, settle func(*node) error) error {
	waits := n.waits()
	err := e.assess(&n.assessment, n.needs)
	n.status = Status{Step: n.step.Name, Reasons: []string{}, Unchecked: n.absent, fault: err}
	switch {
	case err != nil:
		n.status.Reasons = []string{err.Error()}
		return err
	case len(waits) == 0:
		n.status.fault = settle(n)
		n.status.Fresh = n.status.fault == nil
	}
	n.status.Live = e.liveness(n)
	if !n.status.Fresh {
		n.status.Reasons = slices.Concat(n.status.Reasons, n.reasons, waits)
	}
	return nil
}
