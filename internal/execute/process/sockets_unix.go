//go:build unix

package process

import (
	"net"
	"os"
	"syscall"
)

// SocketPair returns two ends of a socket that has no name, so that nothing else can reach it. The file is for a child.
func SocketPair() (*net.UnixConn, *os.File, error) {
	syscall.ForkLock.RLock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		syscall.CloseOnExec(ends[0])
		syscall.CloseOnExec(ends[1])
	}
	syscall.ForkLock.RUnlock()
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	ours, theirs := os.NewFile(uintptr(ends[0]), "socket"), os.NewFile(uintptr(ends[1]), "socket")
	defer ours.Close() //nolint:errcheck // the connection has its own descriptor
	connection, err := net.FileConn(ours)
	socket, _ := connection.(*net.UnixConn)
	return socket, theirs, err
}

// SendWithFile writes a short message, and hands an open file over with it.
func SendWithFile(socket *net.UnixConn, message []byte, file *os.File) error {
	_, _, err := socket.WriteMsgUnix(message, syscall.UnixRights(int(file.Fd())), nil)
	return err
}
