//go:build !(linux && (amd64 || arm64))

package observe

import (
	"errors"
	"os/exec"
)

// Possible says whether this kind of system can show a process's calls.
const Possible = false

// Observer does not exist here.
type Observer struct{}

// New returns errors.ErrUnsupported.
func New() (*Observer, error) { return nil, errors.ErrUnsupported }

// Start starts nothing.
func (*Observer) Start(*exec.Cmd, Handler) error { return errors.ErrUnsupported }
