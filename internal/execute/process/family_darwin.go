package process

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const adoptsOrphans = false

// BecomeGuardian calls orphaned if this process's own parent has gone.
func BecomeGuardian(orphaned func()) {
	parent := os.Getppid()
	go func() {
		for os.Getppid() == parent {
			time.Sleep(200 * time.Millisecond)
		}
		orphaned()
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
