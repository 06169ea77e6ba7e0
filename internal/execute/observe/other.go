//go:build !(linux && (amd64 || arm64))

package observe

import (
	"errors"
	"os/exec"
)

// Possible says whether this kind of system can show a process's calls.
const Possible = false

// Start starts nothing here.
func Start(*exec.Cmd, Handler) error { return errors.ErrUnsupported }
