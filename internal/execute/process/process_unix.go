//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the child a process group, so that a signal reaches its own children too.
func isolate(child *exec.Cmd) {
	child.SysProcAttr = attributes(syscall.SIGTERM)
	child.Cancel = func() error { return syscall.Kill(-child.Process.Pid, syscall.SIGTERM) }
}

func killRest(child *exec.Cmd) {
	_ = syscall.Kill(-child.Process.Pid, syscall.SIGKILL) // usually nobody is left
}

// killed reports whether SIGKILL ended the process, or the one that its shell waited for.
func killed(state *os.ProcessState) bool {
	status, _ := state.Sys().(syscall.WaitStatus)
	return wasKilled(status)
}

func wasKilled(status syscall.WaitStatus) bool {
	return status.Signal() == syscall.SIGKILL || status.ExitStatus() == 128+int(syscall.SIGKILL)
}

func peakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	return usage.Maxrss * maxrssUnit
}
