//go:build amd64 || arm64

package observe

import (
	"errors"
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"runtime/debug"
	"sync"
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

// Observer starts children, one after another, and sees their calls. A process needs no more than one.
type Observer struct {
	children chan *exec.Cmd
	started  chan error

	mutex  sync.Mutex
	reader *reader // for the present child
}

// New returns an Observer, or errors.ErrUnsupported if the system will not show calls.
func New() (*Observer, error) {
	o := &Observer{children: make(chan *exec.Cmd), started: make(chan error)}
	// A thread that starts a child cannot be stopped until that has been let through its first call.
	// So the listener needs a thread and a processor of its own.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 2))
	listeners, locked := make(chan int), make(chan struct{})
	go func() {
		runtime.LockOSThread()
		close(locked)
		o.listen(<-listeners)
	}()
	<-locked
	go func() {
		runtime.LockOSThread() // only this thread is filtered, and with it what it starts
		listener, err := install()
		if err != nil {
			o.started <- fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
			return
		}
		listeners <- listener
		o.started <- nil
		for child := range o.children {
			o.started <- child.Start()
		}
	}()
	return o, <-o.started
}

// Start starts a child, once all that the last one started has ended. Its calls go to the handler.
func (o *Observer) Start(child *exec.Cmd, handler Handler) error {
	o.mutex.Lock()
	o.reader = newReader(handler)
	o.mutex.Unlock()
	// Nor may the listener wait for a collection, which would wait for the starting thread.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	runtime.ReadMemStats(new(runtime.MemStats)) // returns only once a collection that had begun is wholly over
	o.children <- child
	return <-o.started
}

func (o *Observer) current() *reader {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.reader
}

func ioctl[T notice | answer](listener int, request uintptr, data *T) unix.Errno {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), request, uintptr(unsafe.Pointer(data)))
	return errno
}

func (o *Observer) listen(listener int) {
	// From Linux 6.6, a call and its answer stay on one processor, which is several times faster.
	_ = unix.IoctlSetInt(listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	for {
		var call notice
		errno := ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &call)
		reader := o.current()
		if errno == 0 {
			reply := answer{id: call.id}
			if reader != nil {
				reply.errno = -int32(reader.handle(&call))
			}
			if reply.errno == 0 {
				reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
			}
			errno = send(listener, &reply)
		}
		if errno != 0 && errno != unix.EINTR && errno != unix.ENOENT { // which says that the caller is gone
			_ = unix.Close(listener) // so that no call waits for ever
			if reader != nil {
				reader.handler.Blind(fmt.Sprintf("the system does not pass calls on (%v)", errno))
			}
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
