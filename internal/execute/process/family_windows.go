package process

import (
	"fmt"
	"os"
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Family is a command with all the processes that it starts. They share a job with the supervisor, and end with it.
type Family struct{ child *exec.Cmd }

// NewFamily readies a command that is yet to start.
func NewFamily(child *exec.Cmd) *Family { return &Family{child} }

var job windows.Handle

// BecomeGuardian puts this process in a job, and calls orphaned if its own parent has gone.
func BecomeGuardian(orphaned func()) {
	job, _ = windows.CreateJobObject(nil, nil) // without one, only the first process is waited for
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = windows.AssignProcessToJobObject(job, windows.CurrentProcess())
	if parent, err := os.FindProcess(os.Getppid()); err == nil {
		go func() {
			if _, err := parent.Wait(); err == nil {
				orphaned()
			}
		}()
	}
}

// Watch tells when the first process has ended, and then when all have.
func (f *Family) Watch() (exited <-chan Exit, gone <-chan struct{}) {
	exits, ended := make(chan Exit, 1), make(chan struct{})
	go func() {
		var exit Exit
		if err := f.child.Wait(); err != nil {
			exit.Err = fmt.Errorf("failed with %w", err)
		}
		exits <- exit
		for len(f.Names()) > 0 {
			time.Sleep(20 * time.Millisecond)
		}
		close(ended)
	}()
	return exits, ended
}

// jobAccounting is the system's JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type jobAccounting struct {
	_               [4]int64
	_, _, active, _ uint32
}

// Names has one entry if a program still runs.
func (f *Family) Names() []string {
	var counts jobAccounting
	_ = windows.QueryInformationJobObject(job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&counts)), uint32(unsafe.Sizeof(counts)), nil)
	if counts.active > 1 {
		return []string{"a program"}
	}
	return nil
}

// Ask ends the first process, as Windows has no gentler way.
func (f *Family) Ask() { _ = f.child.Process.Kill() }

// Kill leaves the processes to end with the job.
func (f *Family) Kill() {}
