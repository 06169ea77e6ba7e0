package knitr

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// draft is what a run that pauses shares with all that resume from its snapshots.
type draft struct {
	pipes   *pipes
	scratch *cellrun.Folders
	forking cellrun.Forking
}

// runDraft is Run for a job that pauses.
func runDraft(ctx context.Context, job *cellrun.Job) error {
	dir, err := os.MkdirTemp(filepath.Dir(job.Scratch), "pipes")
	if err != nil {
		return err
	}
	d := &draft{pipes: &pipes{dir: dir}, scratch: &cellrun.Folders{Paths: []string{job.Scratch}}}
	running, err := d.pipes.newSession()
	if err != nil {
		return err
	}
	defer running.end()
	if err := stage(job, dir); err != nil {
		return err
	}
	if running.Fork, err = start(job); err != nil {
		return err
	}
	first, err := running.await(ctx)
	if errors.Is(err, errEnded) {
		return gather(job, 0, nil)
	}
	if err != nil {
		return err
	}
	if first.Process != running.ID { // Rscript is a script that starts R as its child
		script := running.Fork
		defer script.KillAlone()
		if running.Fork, err = process.Follow(first.Process); err != nil {
			return err
		}
	}
	_, d.forking.Own = d.pipes.descriptors(running.ID)
	return d.follow(ctx, job, running, 0)
}

// start starts R. Nothing waits for the end of its output, which the snapshots hold open.
func start(job *cellrun.Job) (*process.Fork, error) {
	command := commandFor(context.Background(), job)
	// The package cli would keep a thread, only to time its bars of progress.
	command.Env = append(command.Env, "CLI_NO_THREAD=1")
	if err := command.Start(); err != nil {
		return nil, err
	}
	started, err := process.Follow(command.Process.Pid)
	if err != nil {
		_ = command.Process.Kill() // it may have ended
	}
	go func() { _ = command.Wait() }() // the events tell how it went
	return started, err
}

// follow leads a session that waits before a cell through the rest of the page.
func (d *draft) follow(ctx context.Context, job *cellrun.Job, running *session, cell int) error {
	count := len(job.Script.Cells)
	for {
		take := func() (cellrun.Snapshot, error) { return d.take(ctx, running, cell) }
		if err := errors.Join(job.Pause(cell, take), ctx.Err()); err != nil {
			return err
		}
		if cell < count {
			job.Starting(cell)
		}
		next, err := running.ask(ctx, "run")
		if errors.Is(err, errEnded) {
			return gather(job, min(cell+1, count), nil)
		}
		if err != nil {
			return err
		}
		cell = next.Cell
	}
}

// take forks twice, so that the snapshot is no child of the session, and outlives whatever that does to its children.
func (d *draft) take(ctx context.Context, running *session, cell int) (cellrun.Snapshot, error) {
	files, err := d.scratch.Save()
	if err != nil {
		return nil, err
	}
	between, err := running.fork(ctx)
	if err != nil {
		return nil, err
	}
	defer between.endAlone()
	d.forking.Spared = append(d.forking.Spared, between.ID)
	forking := d.forking
	ofPipes, _ := d.pipes.descriptors(running.ID)
	forking.Own = slices.Concat(forking.Own, ofPipes)
	if err := forking.Hazard(running.ID); err != nil {
		return nil, err
	}
	waiting, err := between.fork(context.WithoutCancel(ctx))
	if err != nil {
		return nil, err
	}
	return &snapshot{draft: d, waiting: waiting, cell: cell, files: files}, nil
}

// snapshot is a session that waits before a cell for good.
type snapshot struct {
	draft   *draft
	waiting *session
	cell    int
	files   cellrun.Saved
}

func (s *snapshot) Process() int { return s.waiting.ID }

func (s *snapshot) Close() { s.waiting.endAlone() }

func (s *snapshot) Resume(ctx context.Context, job *cellrun.Job) error {
	if err := s.draft.scratch.Restore(s.files); err != nil {
		return err
	}
	if err := stageCells(job, s.draft.pipes.dir); err != nil {
		return err
	}
	// A fork is quick, and one that is broken off would leave its answer for the next.
	running, err := s.waiting.fork(context.WithoutCancel(ctx))
	if err != nil {
		return fmt.Errorf("cannot fork the snapshot: %w", err)
	}
	defer running.end()
	if _, err := running.ask(ctx, "reread"); err != nil {
		return fmt.Errorf("cannot resume: %w", err)
	}
	return s.draft.follow(ctx, job, running, s.cell)
}
