package execute

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/draft"
	"github.com/reprint-reports/reprint/internal/execute/jupyter"
	"github.com/reprint-reports/reprint/internal/execute/knitr"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// CellsCommand is the first argument with which the binary runs a page's cells. The path of a cellrun.Job, as JSON, follows.
const CellsCommand = "run-cells"

// DraftsCommand is CellsCommand for a process that stays, to run the cells whenever a preview asks.
const DraftsCommand = "draft-cells"

// What lies in the scratch folder of a page's step.
const (
	cellsFile       = "cells.json"
	cellFailureFile = "cell-failure.json"
	engineDir       = "engine"
)

// programOf finds what would run a page's cells here. It is empty for any other step.
func (e *Engine) programOf(s *project.Step) (cellrun.Program, error) {
	if s.Page == nil || s.Page.Script.Engine == cells.Saved {
		return cellrun.Program{}, nil
	}
	script := s.Page.Script
	key := [...]string{string(script.Engine), script.Kernel, script.Language, script.Dir}
	find, _ := e.programs.LoadOrStore(key, sync.OnceValues(func() (cellrun.Program, error) {
		if script.Engine == cells.Knitr {
			return knitr.Find(script, e.finder.Place)
		}
		return jupyter.Find(script, e.finder.Place)
	}))
	return find.(func() (cellrun.Program, error))()
}

// engineOf returns the path of the program that would run a page's cells here, or "".
func (e *Engine) engineOf(s *project.Step) string {
	program, err := e.programOf(s)
	if err != nil || len(program.Argv) == 0 {
		return ""
	}
	return program.Argv[0]
}

// stageCells writes down the page's job, and returns the command that does it.
func (a *attempt) stageCells(command string) ([]string, error) {
	program, _ := a.programOf(a.step) // runner.run has seen the error
	script, top := a.step.Page.Script, a.mirrored(a.dir)
	job := cellrun.Job{
		Script: script, Program: program, Params: a.recipe.Params, Seed: a.recipe.Seed,
		Top: top, Dir: join(top, script.Dir), Out: a.result.out(), Scratch: a.result.path(engineDir), Project: a.dir,
	}
	argv, err := writeOrder(a, cellsFile, job, command)
	return argv, errors.Join(err, os.Mkdir(job.Scratch, 0o777))
}

// cellFault returns the failure of a cell at its line, or nil if no cell failed.
func (a *attempt) cellFault() error {
	data, _ := os.ReadFile(a.result.path(cellFailureFile)) // there is none unless a cell failed
	var failure cellrun.Failure
	if a.step.Page == nil || json.Unmarshal(data, &failure) != nil {
		return nil
	}
	message := strings.TrimSpace(strings.Join([]string{failure.Message, a.hint(failure.Message)}, "\n"))
	lines := strings.Split(a.secretValues().Hide(message), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return a.step.Page.Place(failure.Cell, failure.Line).Errorf("%s", strings.Join(lines, "\n"))
}

// isPlaced reports whether the error of a run already says where it belongs.
func isPlaced(err error) bool {
	_, placed := errors.AsType[diag.Fault](err)
	return placed
}

// RunCells is what the process of a page's step does, given either of its commands.
func RunCells(command, jobPath string, log io.Writer) error {
	data, err := os.ReadFile(jobPath)
	if err != nil {
		return err
	}
	job := cellrun.Job{Log: log}
	if err := json.Unmarshal(data, &job); err != nil {
		return err
	}
	scratch := filepath.Dir(jobPath)
	run := func(ctx context.Context, job *cellrun.Job, engine draft.Engine) error {
		return runCells(ctx, job, engine, scratch)
	}
	if command == CellsCommand {
		return run(context.Background(), &job, fromTheTop)
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	return draft.Serve(ctx, scratch, job, fromTheTop, run)
}

func fromTheTop(ctx context.Context, job *cellrun.Job) error {
	switch job.Script.Engine {
	case cells.Jupyter:
		return jupyter.Run(ctx, job)
	case cells.Knitr:
		return knitr.Run(ctx, job)
	case cells.Saved:
	}
	return jupyter.TakeSaved(job)
}

func runCells(ctx context.Context, job *cellrun.Job, engine draft.Engine, scratch string) error {
	job.Shown = shown.NewWriter(job.Out, shown.Places(job.Top, job.Project, scratch, job.Program.Argv)...)
	err := engine(ctx, job)
	if failure, ok := errors.AsType[*cellrun.Failure](err); ok {
		failure.Message = job.Shown.Clean(failure.Message)
		data, _ := json.Marshal(failure) // text and a number
		return errors.Join(fmt.Errorf("cell %s: %w", failure.Cell, err), os.WriteFile(filepath.Join(scratch, cellFailureFile), data, 0o666))
	}
	return errors.Join(err, job.Shown.Close())
}
