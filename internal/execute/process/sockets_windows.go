package process

import (
	"errors"
	"net"
	"os"
)

// SocketPair fails on this system.
func SocketPair() (*net.UnixConn, *os.File, error) { return nil, nil, errors.ErrUnsupported }

// SendWithFile fails on this system.
func SendWithFile(*net.UnixConn, []byte, *os.File) error { return errors.ErrUnsupported }
