// Package process runs a step's child process, and ends it together with all that it started.
package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Grace is how long a process has to end by itself once asked.
const Grace = 3 * time.Second

// Patience is how long a supervisor has to end all of a step's processes.
const Patience = Grace + time.Second

var errKilled = errors.New("was killed, most likely for lack of memory; declare memory: on large steps, or use --jobs 1")

// Spec says what to run.
type Spec struct {
	Argv    []string
	Dir     string
	Env     []string // added to our own
	Timeout time.Duration
	Input   *os.File  // nil for none
	Output  io.Writer // standard output and error, as they interleave
}

// Usage is what a run took.
type Usage struct {
	Time       time.Duration
	PeakMemory int64  // bytes; 0 if unknown
	Stopped    string // why it was ended, if that was no fault of its own
}

// Exit is how a command's first process ended.
type Exit struct {
	Err        error // completes the sentence "The step ..."
	PeakMemory int64
}

// Run waits for the process. Its error completes the sentence "The step ...", unless it is the context's.
func Run(ctx context.Context, spec Spec) (Usage, error) {
	limited := ctx
	if spec.Timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, spec.Timeout)
		defer cancel()
	}
	child := exec.CommandContext(limited, spec.Argv[0], spec.Argv[1:]...)
	child.Dir, child.Stdout, child.Stderr, child.WaitDelay = spec.Dir, spec.Output, spec.Output, Patience
	child.Env = append(child.Environ(), spec.Env...)
	if spec.Input != nil {
		child.Stdin = spec.Input
	}
	isolate(child)

	started := time.Now()
	if err := child.Start(); err != nil {
		return Usage{}, cmp.Or(ctx.Err(), CannotStart(spec.Argv[0], err))
	}
	defer tether(child.Process, syscall.SIGTERM)()
	err := child.Wait()
	killRest(child)
	usage := Usage{Time: time.Since(started), PeakMemory: peakMemory(child.ProcessState)}
	switch state := child.ProcessState; {
	case ctx.Err() != nil:
		return usage, ctx.Err()
	case limited.Err() != nil:
		return usage, TimedOut(spec.Timeout)
	case state.Success() && errors.Is(err, exec.ErrWaitDelay):
		return usage, errors.New("ended while a process that it had started was still running; make it wait for them")
	case killed(state):
		return usage, errKilled
	case !state.Success():
		return usage, fmt.Errorf("failed with %s", state)
	}
	return usage, err
}

// TimedOut words the end of a step's time.
func TimedOut(timeout time.Duration) error {
	return fmt.Errorf("was stopped at its timeout of %s; raise timeout: if it needs longer", timeout)
}

// CannotStart words the failure to start a program.
func CannotStart(program string, err error) error {
	cause := cmp.Or(errors.Unwrap(err), err)
	if errors.Is(err, syscall.EACCES) || errors.Is(err, syscall.ENOEXEC) {
		return fmt.Errorf("cannot start %s: %w; if it is a script, put its interpreter first, as in sh %[1]s", program, cause)
	}
	return fmt.Errorf("cannot start %s: %w", program, cause)
}
