package process

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const adoptsOrphans = false

func becomeGuardian(orphaned chan<- os.Signal) {
	parent := os.Getppid()
	go func() {
		for os.Getppid() == parent {
			time.Sleep(200 * time.Millisecond)
		}
		orphaned <- syscall.SIGTERM
	}()
}

// members are those of the command's process group, as macOS keeps no track of the others.
func (f *Family) members() (members []member) {
	group, _ := unix.SysctlKinfoProcSlice("kern.proc.pgrp", f.child.Process.Pid) // an empty one may be an error
	for _, process := range group {
		members = append(members, member{int(process.Proc.P_pid), unix.ByteSliceToString(process.Proc.P_comm[:])})
	}
	return members
}
