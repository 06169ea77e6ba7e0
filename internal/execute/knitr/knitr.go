// Package knitr runs a page's cells with R's package knitr.
//
// The cells become a document without prose. The R files in driver/ knit it, with hooks that write
// each output as a fenced block that says what it is, and tell of all else in a file of events.
// In a draft, R waits before each cell, and can be forked there.
package knitr

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

//go:embed driver/*.R
var driver embed.FS

// The files in a job's scratch folder, which the driver knows by the same names.
const (
	mainFile     = "main.R"
	driverFile   = "driver.R"
	jobFile      = "job.R"
	documentFile = "cells.md"
	knittedFile  = "knitted.md"
	eventsFile   = "events.jsonl"
	startedFile  = "started.txt" // a line for each cell that has started
)

// progressInterval is how often startedFile is read. A file, unlike a stream, is safe from the author's sink().
const progressInterval = 100 * time.Millisecond

// Run runs the cells in order. The error of a cell is a *cellrun.Failure.
func Run(ctx context.Context, job *cellrun.Job) error {
	if len(job.Script.Cells) == 0 {
		return nil
	}
	if job.Pause != nil {
		return runDraft(ctx, job)
	}
	if err := stage(job, ""); err != nil {
		return err
	}
	started, exit := knit(ctx, job)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return gather(job, started, exit)
}

// gather reads what R has left, having started so many cells.
func gather(job *cellrun.Job, started int, exit error) error {
	told, err := readEvents(filepath.Join(job.Scratch, eventsFile))
	if err != nil {
		return errors.Join(exit, err)
	}
	var last string
	if len(job.Script.Cells) > 0 { // a draft may have lost them all
		last = job.Script.Cells[max(started-1, 0)].Name
	}
	if told.failure != nil {
		told.failure.Cell = last
		return told.failure
	}
	if !told.finished {
		if started == 0 {
			return errors.New("could not start R" + reason(exit))
		}
		return &cellrun.Failure{Cell: last, Message: "R ended in this cell, by quit() or a crash" + reason(exit)}
	}
	knitted, err := os.ReadFile(filepath.Join(job.Scratch, knittedFile))
	if err != nil {
		return err
	}
	return errors.Join(newResults(job, told).show(string(knitted), started), job.WriteKept(told.values))
}

func reason(exit error) string {
	if exit == nil {
		return ""
	}
	return " (" + exit.Error() + ")"
}

// stage writes what R reads. Only a draft has a folder of pipes.
func stage(job *cellrun.Job, pipes string) error {
	var code []byte
	names, _ := fs.Glob(driver, "driver/*.R") // the pattern is sound
	for _, name := range names {
		source, _ := driver.ReadFile(name) // it is embedded
		code = append(code, source...)
	}
	parsed := func(name string) string {
		return rCall("parse", []string{rString(filepath.Join(job.Scratch, name)), "encoding = 'UTF-8'", "keep.source = FALSE"})
	}
	main := fmt.Sprintf("invisible(eval(c(%s, %s), new.env(parent = baseenv())))\n", parsed(jobFile), parsed(driverFile))
	return errors.Join(
		put(job, driverFile, string(code)+"run()\n"), put(job, mainFile, main), put(job, eventsFile, ""), stageCells(job, pipes),
	)
}

// stageCells writes what an edit of the cells changes.
func stageCells(job *cellrun.Job, pipes string) error {
	return errors.Join(put(job, jobFile, jobCode(job, pipes)), put(job, documentFile, document(job.Script)))
}

func put(job *cellrun.Job, name, text string) error {
	return os.WriteFile(filepath.Join(job.Scratch, name), []byte(text), 0o666)
}

func commandFor(ctx context.Context, job *cellrun.Job) *exec.Cmd {
	argv := append(slices.Clone(job.Program.Argv), filepath.Join(job.Scratch, mainFile))
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir, command.Env = startDir(job), append(os.Environ(), variables(job)...)
	command.Stdout, command.Stderr = job.Log, job.Log
	return command
}

// knit runs R to its end, and returns how many cells it started.
func knit(ctx context.Context, job *cellrun.Job) (started int, exit error) {
	command := commandFor(ctx, job)
	ended := make(chan error)
	go func() { ended <- command.Run() }()
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for running := true; running; {
		select {
		case exit = <-ended:
			running = false
		case <-ticker.C:
		}
		lines, _ := os.ReadFile(filepath.Join(job.Scratch, startedFile)) // there is none before the first cell
		for count := min(bytes.Count(lines, []byte("\n")), len(job.Script.Cells)); started < count; started++ {
			job.Starting(started)
		}
	}
	return started, exit
}
