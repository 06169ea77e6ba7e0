//go:build amd64 || arm64

package observe

import (
	"errors"
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"runtime/debug"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Possible says whether this kind of system can show a process's calls.
const Possible = true

// notice and answer are the kernel's struct seccomp_notif and struct seccomp_notif_resp.
type notice struct {
	id           uint64
	thread, _    uint32
	number, arch uint32
	_            uint64
	arguments    [6]uint64
}

type answer struct {
	id    uint64
	_     int64
	errno int32
	flags uint32
}

// Start starts the child, whose calls go to the handler for as long as this process lives.
// If the system will not show them, the error is errors.ErrUnsupported and nothing is started.
func Start(child *exec.Cmd, handler Handler) error {
	// A thread that starts a child cannot be stopped until that has been let through its first call.
	// So the listener needs a processor of its own, and must not wait for a collection.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 2))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))

	listeners, started := make(chan int), make(chan error)
	listening := make(chan struct{})
	go func() {
		runtime.LockOSThread() // before a filtered thread exists, so that this cannot be one
		listening <- struct{}{}
		listen(<-listeners, handler)
	}()
	<-listening
	go func() {
		runtime.LockOSThread()
		listener, err := install()
		if err != nil {
			started <- fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
			return
		}
		listeners <- listener
		started <- child.Start()
		select {} // the child's life is tied to this thread's
	}()
	return <-started
}

func ioctl[T notice | answer](listener int, request uintptr, data *T) unix.Errno {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), request, uintptr(unsafe.Pointer(data)))
	return errno
}

func listen(listener int, handler Handler) {
	// From Linux 6.6, a call and its answer stay on one processor, which is several times faster.
	_ = unix.IoctlSetInt(listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	reader := newReader(handler)
	for {
		var call notice
		errno := ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &call)
		if errno == 0 {
			reply := answer{id: call.id, errno: -int32(reader.handle(&call))}
			if reply.errno == 0 {
				reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
			}
			errno = send(listener, &reply)
		}
		if errno != 0 && errno != unix.EINTR && errno != unix.ENOENT { // which says that the caller is gone
			_ = unix.Close(listener) // so that no call waits for ever
			handler.Blind(fmt.Sprintf("the system does not pass calls on (%v)", errno))
			return
		}
	}
}

func send(listener int, reply *answer) unix.Errno {
	for {
		if errno := ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, reply); errno != unix.EINTR {
			return errno
		}
	}
}
