package execute

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Drafts holds a preview's drafts and snapshots, and has the clean runs of their pages give way to them. It is safe for concurrent use.
type Drafts struct {
	memory  int64
	working sync.WaitGroup

	mutex  sync.Mutex
	pages  map[string]*draftedPage // by step
	urgent int                     // drafts for which clean runs wait
	calm   chan struct{}           // closed while there are none

	buildBegan, buildEnded time.Time
	hasGivenUp             bool // a clean run of this build
}

// draftedPage is what is known of one page's step.
type draftedPage struct {
	turn sync.Mutex // held for a run, and taken before the mutex

	look      *Look  // the latest
	code      string // the hash of the cells, as they were last seen
	isEdited  bool   // since the last clean run began
	isAwaited bool   // a clean run of those cells is still to end
	draft     *Draft
	session   *draftSession
	clean     *cleanRun
}

type cleanRun struct {
	code   string
	giveUp context.CancelCauseFunc
}

// errGivenUp ends a clean run whose cells have been edited.
var errGivenUp = errors.New("its cells were edited")

// NewDrafts takes how many bytes all snapshots may hold.
func NewDrafts(memory int64) *Drafts {
	d := &Drafts{memory: memory, pages: map[string]*draftedPage{}, calm: make(chan struct{})}
	close(d.calm)
	return d
}

// Wait returns once all that was started for drafts is gone, after the context of each Look has ended.
func (d *Drafts) Wait() {
	if d != nil {
		d.working.Wait()
	}
}

// locked does nothing for nil, which is a preview without drafts.
func (d *Drafts) locked(work func()) {
	if d == nil {
		return
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	work()
}

// page is called with the mutex held.
func (d *Drafts) page(step string) *draftedPage {
	if d.pages[step] == nil {
		d.pages[step] = &draftedPage{}
	}
	return d.pages[step]
}

// Of returns the draft that stands in for a step's frozen results, or nil.
func (d *Drafts) Of(step string) (draft *Draft) {
	d.locked(func() { draft = d.page(step).draft })
	return draft
}

// show is called with the mutex held.
func (p *draftedPage) show(draft *Draft) {
	if p.draft != draft {
		p.draft = draft
		go p.look.changed()
	}
}

// BeginBuild is called before a build reads the project.
func (d *Drafts) BeginBuild() { d.locked(func() { d.buildBegan, d.hasGivenUp = time.Now(), false }) }

// NoteCells is told of each page's step that a build has read. Other cells than the first are an edit.
func (d *Drafts) NoteCells(step *project.Step) {
	d.locked(func() {
		if p := d.page(step.Name); p.code == "" {
			p.code = frozen.Hash(step.Page.JSON())
		}
	})
}

// HasGivenUp reports whether the build has left a run unfinished, for the sake of a later edit.
func (d *Drafts) HasGivenUp() (has bool) {
	d.locked(func() { has = d.hasGivenUp })
	return has
}

// EndBuild withdraws all drafts, unless the build isOutdated and so another follows.
func (d *Drafts) EndBuild(isOutdated func() bool) {
	ended := time.Now()
	if isOutdated() {
		return
	}
	d.locked(func() {
		d.buildEnded = ended
		for _, p := range d.pages {
			if p.look != nil && p.look.began.Before(ended) {
				p.isAwaited = false
				p.show(nil)
			}
		}
	})
}

// headStart is how long a clean run leaves the cores to a draft.
const headStart = 2 * time.Second

// lateness is how much longer than a clean run a draft may take, before it counts as hung.
const lateness = 10 * time.Second

// attend is called before a clean run, and returns its context. Once that run is frozen or has failed, call ended.
func (d *Drafts) attend(ctx context.Context, n *node) (_ context.Context, ended func()) {
	if d == nil || n.step.Page == nil || n.step.Branch != nil {
		return ctx, func() {}
	}
	ctx, giveUp := context.WithCancelCause(ctx)
	clean := &cleanRun{n.recipe.Code[frozen.PageCode], giveUp}
	var p *draftedPage
	var calm chan struct{}
	d.locked(func() {
		p, calm = d.page(n.step.Name), d.calm
		p.clean = clean
		d.giveUpOutdated(p)
	})
	select {
	case <-calm:
	case <-time.After(headStart):
	case <-ctx.Done():
	}
	began := time.Now()
	return ctx, func() {
		d.locked(func() {
			if p.clean = nil; ctx.Err() == nil && p.code == clean.code {
				p.isAwaited, p.isEdited = false, false
				p.show(nil)
				p.session.limitRun(time.Since(began) + lateness)
			}
		})
		giveUp(nil)
	}
}

// giveUpOutdated ends a clean run of other cells than a later look has seen. The mutex is held.
func (d *Drafts) giveUpOutdated(p *draftedPage) {
	if p.clean != nil && p.clean.code != p.code && p.look != nil && p.look.isDraftable && p.look.began.After(d.buildBegan) {
		d.hasGivenUp = true
		p.clean.giveUp(errGivenUp)
	}
}
