// Command reprint builds reproducible reports: a static site and a PDF from Markdown and frozen computations.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/execute"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
)

const (
	exitFault       = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// stepGC collects more often than Go would: a built-in holds long columns without pointers, which cost little to scan.
const stepGC = 20

const interrupted = "interrupted; finished steps are kept, and the next build goes on from them"

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	var err error
	switch s := (&session{ctx: context.Background(), stdout: stdout, stderr: stderr}); {
	case len(args) == 3 && args[0] == builtin.Command:
		debug.SetGCPercent(stepGC)
		err = builtins.Run(args[1], args[2], stderr)
	case len(args) == 2 && (args[0] == execute.CellsCommand || args[0] == execute.DraftsCommand):
		err = execute.RunCells(args[0], args[1], stderr)
	case len(args) > 1 && args[0] == execute.ShellCommand:
		return runShell(args[1:], stdout, stderr)
	case len(args) > 0 && args[0] == supervise.Command:
		err = supervise.Run(args[1:])
		if errors.Is(err, supervise.ErrFailed) {
			return exitFault // the build says why
		}
	case len(args) > 0 && args[0] == completeCommand:
		s.complete()
	default:
		build.PaceCollector()
		err = dispatch(s, args)
	}
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(stderr, interrupted)
		return exitInterrupted
	}
	fmt.Fprintln(stderr, err)
	if errors.Is(err, syscall.ENOSPC) {
		fmt.Fprintln(stderr, "the disk is full, and the last good results are kept; free some room, as reprint clean does, and build again")
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return exitUsage
	}
	return exitFault
}

// session is what every command works with. Results go to stdout, and all else to stderr.
type session struct {
	ctx            context.Context
	dir            string // -C
	stdout, stderr io.Writer
}

// read opens the project for a command that runs nothing and writes nothing.
func (s *session) read(work func(*build.Workspace) error) error {
	return build.Inspect(s.dir, builtins, s.stderr, work)
}

// write opens the project under its lock. An interrupt then cancels s.ctx, so that running steps are ended.
func (s *session) write(work func(*build.Workspace) error) error {
	defer s.catchInterrupts()()
	return build.Change(s.ctx, s.dir, builtins, s.stderr, work)
}

// patience is how long an interrupted command may go on: enough to end its steps, but not to finish reading a huge input.
const patience = process.Patience + time.Second/2

func (s *session) catchInterrupts() (stop func()) {
	ctx, release := signal.NotifyContext(s.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	s.ctx = ctx
	cancelExit := context.AfterFunc(ctx, func() {
		time.Sleep(patience)
		fmt.Fprintln(s.stderr, interrupted)
		os.Exit(exitInterrupted) // a build may end at any moment, and lose nothing
	})
	return func() {
		cancelExit()
		release()
	}
}

func (s *session) printJSON(v any) error {
	encoder := json.NewEncoder(s.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
