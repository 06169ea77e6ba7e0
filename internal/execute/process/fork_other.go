//go:build !linux

package process

import "errors"

// Follow fails on this system, so there is no Fork to call the methods of.
func Follow(int) (*Fork, error) { return nil, errors.ErrUnsupported }

// Kill is as on Linux.
func (f *Fork) Kill() {}

// KillAlone is as on Linux.
func (f *Fork) KillAlone() {}

// MakePipe fails on this system.
func MakePipe(string) error { return errors.ErrUnsupported }
