package process

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// isolate makes cancelling end the child's own children too.
func isolate(child *exec.Cmd) {
	child.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(child.Process.Pid)).Run()
	}
}

func killRest(*exec.Cmd) {}

func killed(*os.ProcessState) bool { return false }

func peakMemory(*os.ProcessState) int64 { return 0 }

func tether(*os.Process, syscall.Signal) (release func()) { return func() {} }
