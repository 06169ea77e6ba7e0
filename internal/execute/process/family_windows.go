package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

// jobMembers is the system's JOBOBJECT_BASIC_PROCESS_ID_LIST.
type jobMembers struct {
	_, listed uint32
	ids       [1024]uintptr
}

// Names returns the programs that still run.
func (f *Family) Names() (names []string) {
	var members jobMembers
	_ = windows.QueryInformationJobObject(job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&members)), uint32(unsafe.Sizeof(members)), nil)
	for _, id := range members.ids[:members.listed] {
		if int(id) != os.Getpid() {
			names = append(names, nameOf(uint32(id)))
		}
	}
	return names
}

func nameOf(id uint32) string {
	const unknown = "a program"
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, id)
	if err != nil {
		return unknown
	}
	defer windows.CloseHandle(process) //nolint:errcheck // only read
	path, length := make([]uint16, windows.MAX_LONG_PATH), uint32(windows.MAX_LONG_PATH)
	if windows.QueryFullProcessImageName(process, 0, &path[0], &length) != nil {
		return unknown
	}
	return strings.TrimSuffix(filepath.Base(windows.UTF16ToString(path[:length])), ".exe")
}

// Ask ends the first process, as Windows has no gentler way.
func (f *Family) Ask() { _ = f.child.Process.Kill() }

// Kill leaves the processes to end with the job.
func (f *Family) Kill() {}
