//go:build unix

package process

import (
	"errors"
	"fmt"
	"os/exec"
	"syscall"
	"time"
)

// Family is a command with all the processes that it starts. A supervisor has one, and no other children.
type Family struct {
	child *exec.Cmd
	gone  chan struct{}
}

// NewFamily readies a command that is yet to start.
func NewFamily(child *exec.Cmd) *Family {
	child.SysProcAttr = attributes(syscall.SIGKILL)
	return &Family{child, make(chan struct{})}
}

// Watch tells when the first process has ended, and then when all have.
func (f *Family) Watch() (exited <-chan Exit, gone <-chan struct{}) {
	release := tether(f.child.Process, syscall.SIGKILL)
	exits := make(chan Exit, 1)
	go func() {
		f.reap(exits)
		release()
		_ = f.child.Process.Release() // it has been waited for
		close(f.gone)
	}()
	return exits, f.gone
}

func (f *Family) reap(exits chan<- Exit) {
	for {
		var status syscall.WaitStatus
		var usage syscall.Rusage
		ended, err := syscall.Wait4(-1, &status, 0, &usage)
		if errors.Is(err, syscall.ECHILD) {
			break
		}
		if ended == f.child.Process.Pid {
			exits <- Exit{failure(status), usage.Maxrss * maxrssUnit}
		}
	}
	for !adoptsOrphans && len(f.members()) > 0 {
		time.Sleep(20 * time.Millisecond)
	}
}

func failure(status syscall.WaitStatus) error {
	switch {
	case wasKilled(status):
		return errKilled
	case status.Signaled():
		return fmt.Errorf("failed with signal: %v", status.Signal())
	case status.ExitStatus() != 0:
		return fmt.Errorf("failed with exit status %d", status.ExitStatus())
	}
	return nil
}

// member is a process of a family.
type member struct {
	id   int
	name string
}

// Names returns those of the programs that still run.
func (f *Family) Names() (names []string) {
	for _, member := range f.members() {
		names = append(names, member.name)
	}
	return names
}

// Ask asks every process to end.
func (f *Family) Ask() { f.signal(syscall.SIGTERM) }

// Kill returns once every process has ended.
func (f *Family) Kill() {
	select {
	case <-f.gone:
		return
	default:
	}
	for {
		f.signal(syscall.SIGKILL)
		select {
		case <-f.gone:
			return
		case <-time.After(5 * time.Millisecond): // one may have started another meanwhile
		}
	}
}

func (f *Family) signal(signal syscall.Signal) {
	for _, member := range f.members() {
		_ = syscall.Kill(member.id, signal) // it may have ended
	}
}
