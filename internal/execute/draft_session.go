package execute

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/reprint-reports/reprint/internal/execute/draft"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// tempDir takes a session's temporary files, so that they go back with a snapshot, and away with the session.
const tempDir = "tmp"

// draftSession is a page's step that stays, under its supervisor and in its mirror, to run the cells again from snapshots.
type draftSession struct {
	*draft.Session
	*draftFiles
	drafts   *Drafts
	key      string
	progress Progress
	life     context.Context
	stop     context.CancelCauseFunc
	bytes    atomic.Int64 // that its snapshots hold

	mutex   sync.Mutex
	last    draftRun
	overdue *time.Timer // of the run, if there is one
	told    map[string]bool
}

// draftRun is a session's latest.
type draftRun struct {
	step      *project.Step
	code      string // the hash of its cells
	began     time.Time
	isUnasked bool // it is for the snapshots alone
	isDone    bool // it came to its end
}

func runOf(a *attempt) draftRun {
	return draftRun{step: a.step, code: a.recipe.Code[frozen.PageCode], began: time.Now(), isUnasked: len(a.reasons) == 0}
}

func (s *draftSession) lastRun() draftRun {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.last
}

// keyWithoutCells stands for all else that is known of a run before it starts.
func (a *attempt) keyWithoutCells() string {
	recipe, script := a.recipe, *a.step.Page.Script
	recipe.Code, recipe.Reads, script.Cells = nil, frozen.Reads{Inputs: frozen.Hashes{}}, nil
	for _, file := range a.given.Files {
		recipe.Inputs[file.Name] = a.given.Hashes[file.Name]
	}
	program, _ := a.programOf(a.step) // mayDraft has seen the error
	data, _ := json.Marshal(struct {  // all of it is written for a step too
		Script           cells.Script
		View             *inputs.View
		Argv, Env, Added []string
		CPUs             int
	}{script, a.view, program.Argv, program.Env, a.environment.Added(), a.step.CPUs})
	return frozen.Hash(append(data, recipe.Key()...))
}

// open starts the page's session, or returns nil.
func (l *Look) open(p *draftedPage, a *attempt) *draftSession {
	s := &draftSession{drafts: l.Drafts, key: a.draftKey, progress: a.progress, last: runOf(a), told: map[string]bool{}}
	s.life, s.stop = context.WithCancelCause(a.ctx)
	if err := s.start(a); err != nil {
		s.end(err)
		return nil
	}
	l.locked(func() {
		if p.session = s; p.look != l { // which could not tell this session of its cells
			s.end(nil)
		}
		l.admit(s)
	})
	return s
}

func (s *draftSession) start(a *attempt) error {
	scratch := a.state(draftsDir, rand.Text()[:8])
	a.result.started = time.Now()
	held := flock.New(scratch + draftLockEnding)
	if err := cmp.Or(os.MkdirAll(a.state(draftsDir), 0o777), held.Lock()); err != nil {
		return err
	}
	spec, err := a.stage(scratch, filepath.Join(scratch, "checkpoint"), DraftsCommand)
	s.draftFiles = newDraftFiles(a)
	spec.Timeout = 0
	if err = cmp.Or(err, os.Mkdir(a.result.path(tempDir), 0o700)); err == nil {
		a.pooled.Env = append(a.pooled.Env, "TMPDIR="+a.result.path(tempDir))
		s.Session, err = draft.Open(s.life, a.result.scratch, s)
	}
	if err != nil {
		removeDraft(held)
		return err
	}
	s.Want(a.step.Page.Script)
	log := a.openLog(a.step.Name+".draft", a.progress)
	hiding := a.secretValues().Hiding(log)
	spec.Output = hiding
	r, order := a.runner, a.pooled
	s.drafts.working.Go(func() {
		_, err := r.supervisors.Run(s.life, spec, order)
		s.end(cmp.Or(err, errors.New("its process has ended")))
		r.finish()
		hiding.Flush()
		log.close()
		removeDraft(held)
	})
	return nil
}

// draftLockEnding ends the name of the file beside a session's folder, which is locked for as long as that is in use.
const draftLockEnding = ".lock"

func removeDraft(held *flock.Flock) {
	lock := held.Path()
	_, _, _ = os.RemoveAll(lock[:len(lock)-len(draftLockEnding)]), os.Remove(lock), held.Unlock() // what stays is only litter
}

// removeLeftDrafts clears up after previews that were killed.
func (f folder) removeLeftDrafts() {
	entries, _ := os.ReadDir(f.state(draftsDir)) // usually there is none
	for _, entry := range entries {
		if held := flock.New(f.state(draftsDir, entry.Name())); filepath.Ext(entry.Name()) == draftLockEnding {
			if isFree, _ := held.TryLock(); isFree {
				removeDraft(held)
			}
		}
	}
}

func (s *draftSession) isAlive() bool { return s != nil && s.life.Err() == nil }

// end kills all its processes. A cause is told to the author.
func (s *draftSession) end(cause error) {
	if s.isAlive() {
		s.stop(cause)
		if cause != nil {
			s.note(fmt.Sprint("no draft, as ", cause))
		}
	}
}

// wasInVain reports whether it came to a bad end, as another session for the same run would.
func (s *draftSession) wasInVain(a *attempt) bool {
	if s == nil || s.key != a.draftKey {
		return false
	}
	cause, last, next := context.Cause(s.life), s.lastRun(), runOf(a)
	hasFailed := cause != nil && !errors.Is(cause, context.Canceled)
	return hasFailed && last.isUnasked == next.isUnasked && (last.code == next.code || errors.Is(cause, draft.ErrNoSnapshots))
}

// suits reports whether the snapshots were taken with all as it is now, apart from the cells.
func (s *draftSession) suits(a *attempt) bool { return s.key == a.draftKey && s.isCurrent(a) }

func (s *draftSession) hasRun(a *attempt) bool {
	last := s.lastRun()
	return last.isDone && last.code == runOf(a).code
}

// limitRun ends the session if a run that is under way takes much longer.
func (s *draftSession) limitRun(patience time.Duration) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.overdue != nil {
		s.overdue.Reset(patience)
	}
}

// run gives the draft of an attempt's cells.
func (s *draftSession) run(a *attempt, look *Look) (*Draft, error) {
	s.lend(a)
	patience := cmp.Or(a.step.Timeout, 24*time.Hour)
	if runOf(a).isUnasked { // no clean run will set a limit
		patience = 3*a.times.last(look.step) + lateness
		look.relax()
	}
	s.mutex.Lock()
	s.last = runOf(a)
	s.overdue = time.AfterFunc(patience, func() { s.end(errors.New("it takes much longer than a clean run")) })
	s.mutex.Unlock()

	_ = os.Remove(a.result.path(cellFailureFile)) // of an earlier run, if any
	err := s.Run(a.step.Page.Script)

	s.mutex.Lock()
	s.overdue.Stop()
	s.overdue, s.last.isDone = nil, err == nil || isCellFailure(err)
	s.mutex.Unlock()
	if err != nil && !isCellFailure(err) {
		return nil, a.secretValues().HideIn(err)
	}
	made, err := a.asDraft(err)
	if err != nil {
		return nil, a.secretValues().HideIn(fmt.Errorf("it %w", err))
	}
	return made, nil
}

// Refused implements draft.Host.
func (s *draftSession) Refused(cell cells.Cell, why string) {
	s.note(fmt.Sprintf("no snapshot before %s, as %s", s.lastRun().step.Page.Place(cell.Name, 0), why))
}

// note tells the author of something once.
func (s *draftSession) note(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.told[text] {
		s.told[text] = true
		s.progress.Noted(s.last.step.Name, text)
	}
}
