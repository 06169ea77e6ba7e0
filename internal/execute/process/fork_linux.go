package process

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// Follow starts to follow the process with this id.
func Follow(id int) (*Fork, error) {
	handle, err := unix.PidfdOpen(id, 0)
	if err != nil {
		return nil, os.NewSyscallError("pidfd_open", err)
	}
	ended := make(chan struct{})
	go func() {
		for {
			_, err := unix.Poll([]unix.PollFd{{Fd: int32(handle), Events: unix.POLLIN}}, -1)
			if !errors.Is(err, unix.EINTR) {
				break
			}
		}
		_ = unix.Close(handle) // it was only watched
		close(ended)
	}()
	return &Fork{ID: id, Ended: ended}, nil
}

// Kill ends the process with all that it has started, and returns when it has gone.
func (f *Fork) Kill() {
	if f.hasEnded() {
		return
	}
	_ = unix.Kill(f.ID, unix.SIGSTOP) // so that it starts no more
	for _, member := range descendants(f.ID) {
		_ = unix.Kill(member.id, unix.SIGKILL) // it may have ended
	}
	f.KillAlone()
}

// KillAlone is Kill, but leaves what the process has started.
func (f *Fork) KillAlone() {
	if !f.hasEnded() {
		_ = unix.Kill(f.ID, unix.SIGKILL) // it may have ended just now
		<-f.Ended
	}
}

func (f *Fork) hasEnded() bool {
	select {
	case <-f.Ended:
		return true
	default:
		return false
	}
}

// MakePipe makes a named pipe.
func MakePipe(path string) error { return os.NewSyscallError("mkfifo", unix.Mkfifo(path, 0o600)) }
