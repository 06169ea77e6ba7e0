package process

import (
	"os"
	"syscall"
)

const maxrssUnit = 1

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func tether(*os.Process) (release func()) { return func() {} }
