// Package knitr runs a page's cells with R's package knitr.
//
// The cells become a document without prose. The R files in driver/ knit it, with hooks that write
// each output as a fenced block that says what it is, and tell of all else in a file of events.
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
	if err := stage(job); err != nil {
		return err
	}
	started, exit := knit(ctx, job)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	told, err := readEvents(filepath.Join(job.Scratch, eventsFile))
	if err != nil {
		return errors.Join(exit, err)
	}
	last := job.Script.Cells[max(started-1, 0)].Name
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

// stage writes what R reads.
func stage(job *cellrun.Job) error {
	code := []byte(jobCode(job))
	names, _ := fs.Glob(driver, "driver/*.R") // the pattern is sound
	for _, name := range names {
		source, _ := driver.ReadFile(name) // it is embedded
		code = append(code, source...)
	}
	code = append(code, "run()\n"...)
	main := fmt.Sprintf("invisible(eval(parse(%s, encoding = 'UTF-8', keep.source = FALSE), new.env(parent = baseenv())))\n",
		rString(filepath.Join(job.Scratch, driverFile)))
	write := func(name string, data []byte) error {
		return os.WriteFile(filepath.Join(job.Scratch, name), data, 0o666)
	}
	return errors.Join(write(driverFile, code), write(mainFile, []byte(main)), write(documentFile, []byte(document(job.Script))), write(eventsFile, nil))
}

// knit runs R to its end, and returns how many cells it started.
func knit(ctx context.Context, job *cellrun.Job) (started int, exit error) {
	argv := append(slices.Clone(job.Program.Argv), filepath.Join(job.Scratch, mainFile))
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir, command.Env = startDir(job), append(os.Environ(), variables(job)...)
	command.Stdout, command.Stderr = job.Log, job.Log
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
