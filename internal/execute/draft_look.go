package execute

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/draft"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// mostUnasked is the longest time that a page's cells may have taken, if they are to run only because the page is open.
const mostUnasked = time.Minute

// Look is one occasion on which an open page may need a draft, or snapshots for a later one.
type Look struct {
	*Drafts
	step    string
	began   time.Time
	isBuilt bool   // no build is to follow
	changed func() // tells that the page has another draft, or none
	relax   func() // lets clean runs start

	isDraftable bool
}

// Look begins one and returns. Its work is to read the project and to call Draft.
func (d *Drafts) Look(ctx context.Context, step string, isBuilt bool, changed func(), work func(*Look)) {
	l := &Look{Drafts: d, step: step, began: time.Now(), isBuilt: isBuilt, changed: changed}
	l.relax = sync.OnceFunc(func() {
		d.locked(func() {
			if d.urgent--; d.urgent == 0 {
				close(d.calm)
			}
		})
	})
	d.locked(func() {
		if ctx.Err() != nil {
			return
		}
		if d.urgent++; d.urgent == 1 {
			d.calm = make(chan struct{})
		}
		d.working.Go(func() {
			defer l.relax()
			work(l)
		})
	})
}

// Draft makes one for a page whose step is stale, or takes snapshots of one that is fresh. It needs no lock,
// as it writes only in a folder of its own. The snapshots last until ctx ends.
func (e *Engine) Draft(ctx context.Context, look *Look, options Options) {
	a := e.draftAttempt(ctx, look, options)
	if a == nil {
		look.withdraw()
		return
	}
	p := look.announce(a)
	if p == nil {
		return
	}
	p.turn.Lock()
	defer p.turn.Unlock()
	session := look.sessionFor(p, a)
	if session == nil {
		return
	}
	made, err := session.run(a, look)
	look.locked(func() {
		if err == nil && p.isAwaited && p.session == session && p.code == a.recipe.Code[frozen.PageCode] {
			p.show(made)
		}
	})
	look.relax()
	if err != nil && !errors.Is(err, draft.ErrSuperseded) {
		session.end(err)
		return
	}
	session.Trim()
}

// draftAttempt returns nil if the step can have no draft now.
func (e *Engine) draftAttempt(ctx context.Context, look *Look, options Options) (a *attempt) {
	s := e.project.Step(look.step)
	if s == nil || s.Page == nil || s.Each != nil || !canFork(s.Page.Script) || len(options.Launcher) > 0 || int64(s.Memory) > look.memory {
		return nil
	}
	r := e.newRunner(ctx, options)
	_, _ = e.walk(Options{Steps: []string{s.Name}}, func(n *node) error { // the build tells of the faults
		n.restore = func() (string, error) { return e.localAsItIs(n) }
		if n.step == s && r.mayDraft(n) {
			if needed, err := r.handOver(n); err == nil {
				a = &attempt{runner: r, node: n, progress: options.Progress, known: frozen.Observed, needed: needed, result: &result{}}
			}
		}
		return n.staleness()
	})
	if a == nil || a.chooseGiven() != nil {
		return nil
	}
	a.draftKey = a.keyWithoutCells()
	return a
}

func canFork(script *cells.Script) bool {
	return script.Engine == cells.Knitr || script.Engine == cells.Jupyter && script.Language == "python"
}

// mayDraft is false where a draft could not be proved right, would act on the world once more, or would read sealed data with no record.
func (r *runner) mayDraft(n *node) bool {
	_, err := r.programOf(n.step)
	effect, _ := r.effectOf(n.step.Name)
	isLive := n.step.Refresh.IsSet() || n.manifest != nil && n.manifest.Live.Reached()
	isSealed := n.step.Unseal != "" || checkSeal(&n.assessment) != nil
	return err == nil && effect == "" && !isLive && !isSealed && r.knowledge(n) == frozen.Observed && len(n.absent) == 0 && n.record.Unportable == nil
}

// localAsItIs stands in for restoring a step's uncommitted outputs, which only a build may do.
func (e *Engine) localAsItIs(n *node) (string, error) {
	if !e.hasLocal(n.step.Name, n.manifest) {
		return "", errors.New("its cache is not here")
	}
	return e.state(localDir, n.step.Name), nil
}

// withdraw leaves a page to its clean runs.
func (l *Look) withdraw() {
	l.locked(func() {
		if p := l.page(l.step); p.look == nil || p.look.began.Before(l.began) {
			p.look, p.isAwaited = l, false
			p.show(nil)
			p.session.end(nil)
		}
	})
}

// announce has all give way that runs for older cells. It returns nil if a later look has done so.
func (l *Look) announce(a *attempt) (p *draftedPage) {
	var session *draftSession
	l.locked(func() {
		if p = l.page(l.step); p.look != nil && p.look.began.After(l.began) {
			p = nil
			return
		}
		code := a.recipe.Code[frozen.PageCode]
		if p.code != code {
			p.isEdited = true
			p.show(p.draft.behind())
		}
		p.look, p.code, session, l.isDraftable = l, code, p.session, true
		if p.isAwaited = len(a.reasons) > 0 && !l.isBuilt && l.began.After(l.buildEnded); !p.isAwaited {
			p.show(nil)
		}
		l.giveUpOutdated(p)
		if session.isAlive() {
			session.Want(a.step.Page.Script)
		}
	})
	if session.isAlive() && !session.suits(a) {
		session.end(nil)
		l.locked(func() { p.show(nil) })
	}
	if !session.isAlive() || session.hasRun(a) {
		l.relax()
	}
	return p
}

// sessionFor returns that in which the cells are to run now, or nil if they need not.
func (l *Look) sessionFor(p *draftedPage, a *attempt) (session *draftSession) {
	var isLatest, isAwaited, isEdited, isShown bool
	l.locked(func() {
		session, isLatest, isAwaited, isEdited, isShown = p.session, p.look == l, p.isAwaited, p.isEdited, p.draft != nil && !p.draft.IsBehind
	})
	_, hasRunHere := a.effectOf(l.step)
	took := a.times.last(l.step)
	isCheap := len(a.reasons) == 0 && hasRunHere && took > 0 && took <= mostUnasked
	switch {
	case !isLatest, session.wasInVain(a), session.isAlive() && (!isAwaited || isShown && session.hasRun(a)):
		return nil
	case session.isAlive():
		return session
	case isAwaited && isEdited, isCheap:
		l.relax()
		return l.open(p, a)
	}
	return nil
}

func isCellFailure(err error) bool {
	_, is := errors.AsType[*cellrun.Failure](err)
	return is
}
