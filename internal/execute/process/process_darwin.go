package process

import (
	"os"
	"syscall"
)

const maxrssUnit = 1

func attributes(syscall.Signal) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func tether(*os.Process, syscall.Signal) (release func()) { return func() {} }
