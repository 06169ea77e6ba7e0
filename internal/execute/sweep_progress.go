package execute

import (
	"fmt"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// mostShown is how many runs of a sweep's branches, and how many of their failures and notes, get lines of their own.
const mostShown = 10

// tally shows the runs of a sweep's branches: the first one by one, and the rest as one task.
type tally struct {
	name  string
	total int

	mutex                           sync.Mutex
	settled, started, failed, noted int
	rest                            Progress // while that task is shown
	restBegan                       time.Time
	peakMemory                      int64
}

// progressOf returns what is told of one run of a step.
func (r *runner) progressOf(n *node) Progress {
	if n.of == nil {
		return r.Progress
	}
	return &branchProgress{Progress: r.Progress, tally: &n.of.tally, label: n.step.Label()}
}

// noteSettled counts a branch that needs no more work.
func (t *tally) noteSettled() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.settled++; t.rest != nil {
		t.rest.Progressed(t.name, "branches", t.settled, t.total)
	}
}

// flush ends the task that stands for the rest.
func (t *tally) flush() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.rest != nil {
		t.rest.Noted(t.name, fmt.Sprintf("ran %d of %s", t.started, frozen.Branches(t.total)))
		t.rest.Ended(t.name, process.Usage{Time: time.Since(t.restBegan), PeakMemory: t.peakMemory}, t.failed == 0)
	}
	t.rest, t.started, t.failed = nil, 0, 0
}

// branchProgress is the Progress of one run of a branch.
type branchProgress struct {
	Progress
	tally   *tally
	label   string
	isShown bool
}

func (p *branchProgress) Started(_, why string, usual time.Duration) {
	t := p.tally
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.started++
	if p.isShown = t.started <= mostShown; p.isShown {
		p.Progress.Started(p.label, why, usual)
	} else if t.rest == nil {
		t.rest, t.restBegan = p.Progress, time.Now()
		p.Progress.Started(t.name, "more of its "+frozen.Branches(t.total), 0)
	}
}

func (p *branchProgress) Progressed(_, what string, done, total int) {
	p.Progress.Progressed(p.label, what, done, total)
}

func (p *branchProgress) Noted(_, note string) {
	p.tally.mutex.Lock()
	defer p.tally.mutex.Unlock()
	if p.tally.noted++; p.tally.noted <= mostShown {
		p.Progress.Noted(p.label, note)
	}
}

func (p *branchProgress) Ended(_ string, usage process.Usage, ok bool) {
	t := p.tally
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.peakMemory = max(t.peakMemory, usage.PeakMemory)
	if !ok {
		t.failed++
	}
	if p.isShown || !ok && t.failed <= mostShown {
		p.Progress.Ended(p.label, usage, ok)
	}
}
