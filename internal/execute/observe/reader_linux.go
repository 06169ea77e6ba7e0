//go:build amd64 || arm64

package observe

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// reader turns the arguments of stopped calls into Calls.
type reader struct {
	handler  Handler
	executed map[int]bool // the processes whose new program has made no call yet
	buffer   [unix.PathMax]byte
	sockets
}

func newReader(handler Handler) *reader {
	return &reader{handler: handler, executed: map[int]bool{}, sockets: newSockets()}
}

func (r *reader) handle(call *notice) syscall.Errno {
	thread := int(call.thread)
	if r.executed[thread] {
		delete(r.executed, thread)
		_ = r.tellLink(thread, "exe", Running) // the program runs already, and cannot be refused
	}
	switch {
	case call.arch != auditArch || call.number >= otherABI:
		r.handler.Blind("it ran a program for another kind of processor")
	case slices.Contains(remounts, call.number):
		r.handler.Blind("it ran a container")
	case call.number == unix.SYS_RT_SIGACTION:
		r.restartAfterChildren(thread, call.arguments[1])
	case call.number == unix.SYS_SENDTO || slices.Contains(socketCalls, call.number):
		r.handleSocket(call)
	case call.number == unix.SYS_GETDENTS64:
		return r.tellLink(thread, fmt.Sprint("fd/", int32(call.arguments[0])), List)
	}
	for _, operand := range pathCalls[call.number] {
		if errno := r.tell(call, operand); errno != 0 {
			return errno
		}
	}
	return 0
}

func (r *reader) tellLink(thread int, link string, use Use) syscall.Errno {
	path := r.readLink(thread, link)
	if path == "" {
		return 0
	}
	return r.handler.Handle(Call{thread, path, use, true})
}

func (r *reader) tell(notice *notice, operand operand) syscall.Errno {
	call := Call{Process: int(notice.thread), Use: operand.use, Follow: operand.follow}
	if operand.flags != none {
		flags := notice.arguments[operand.flags]
		if notice.number == unix.SYS_OPENAT2 {
			flags = r.readWord(call.Process, flags)
		}
		call.Follow = flags&unix.AT_SYMLINK_NOFOLLOW == 0
		if operand.use == Read {
			call.Use, call.Follow = opening(flags)
		}
	}
	r.executed[call.Process] = call.Use == Execute
	call.Path = r.readText(call.Process, notice.arguments[operand.path])
	if call.Path == "" {
		return 0 // the call is about an open file, or will fail
	}
	if !strings.HasPrefix(call.Path, "/") {
		link := "cwd"
		if operand.folder != none && int32(notice.arguments[operand.folder]) != unix.AT_FDCWD {
			link = fmt.Sprint("fd/", int32(notice.arguments[operand.folder]))
		}
		folder := r.readLink(call.Process, link)
		if folder == "" {
			return 0
		}
		call.Path = folder + "/" + call.Path
	}
	return r.handler.Handle(call)
}

// readLink returns the path behind one of a process's links in /proc, or "" if that is no path.
func (r *reader) readLink(thread int, link string) string {
	path, err := os.Readlink(fmt.Sprintf("/proc/%d/%s", thread, link))
	r.checkSight(err)
	if !strings.HasPrefix(path, "/") {
		return ""
	}
	return path
}

// checkSight passes over the faults of the call itself, such as a bad address.
func (r *reader) checkSight(err error) {
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) {
		r.handler.Blind("it ran a program that may not be looked into")
	}
}

// pageSize divides the size of every kind of page.
const pageSize = 4096

func (r *reader) readText(thread int, address uint64) string {
	for length := 0; length < len(r.buffer) && address != 0; {
		at := address + uint64(length)
		piece := r.buffer[length:min(len(r.buffer), length+256, length+int(pageSize-at%pageSize))]
		if !r.read(thread, at, piece) {
			break
		}
		if end := bytes.IndexByte(piece, 0); end >= 0 {
			return string(r.buffer[:length+end])
		}
		length += len(piece)
	}
	return ""
}

func (r *reader) readWord(thread int, address uint64) uint64 {
	var word [8]byte
	r.read(thread, address, word[:])
	return binary.NativeEndian.Uint64(word[:])
}

func (r *reader) read(thread int, address uint64, into []byte) bool {
	local, remote := vectors(into, address)
	count, err := unix.ProcessVMReadv(thread, local, remote, 0)
	r.checkSight(err)
	return count == len(into)
}

func vectors(data []byte, address uint64) ([]unix.Iovec, []unix.RemoteIovec) {
	return []unix.Iovec{{Base: &data[0], Len: uint64(len(data))}}, []unix.RemoteIovec{{Base: uintptr(address), Len: len(data)}}
}

const saRestart = 0x10000000

// restartAfterChildren adds SA_RESTART to a handler of SIGCHLD. A signal can interrupt a stopped call, as it never
// could the call itself, and a shell whose child ends at that moment would take the file to be missing.
func (r *reader) restartAfterChildren(thread int, action uint64) {
	if action == 0 {
		return
	}
	flagsAt := action + 8
	local, remote := vectors(binary.NativeEndian.AppendUint64(nil, r.readWord(thread, flagsAt)|saRestart), flagsAt)
	_, _ = unix.ProcessVMWritev(thread, local, remote, 0) // the C library's copy is writable; a constant stays as it is
}
