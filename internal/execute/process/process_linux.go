package process

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1024

// attributes also ends the child if we are killed before it is tethered.
func attributes(onOurEnd syscall.Signal) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: onOurEnd}
}

// tether has the kernel end the child's whole group when we are killed with no chance to do so.
// We hold both ends of a pipe, and whichever closes first makes the other signal its owner, the group.
// It is a safeguard only, so a step runs without it where the kernel refuses.
func tether(child *os.Process, signal syscall.Signal) (release func()) {
	var ends [2]int
	if unix.Pipe2(ends[:], unix.O_CLOEXEC) != nil {
		return func() {}
	}
	for _, end := range ends {
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETOWN, -child.Pid)
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETSIG, int(signal))
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETFL, unix.O_ASYNC)
	}
	return func() { _, _ = unix.Close(ends[0]), unix.Close(ends[1]) }
}
