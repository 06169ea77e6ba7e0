//go:build amd64 || arm64

package observe

import (
	"errors"
	"maps"
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// The layout of the kernel's struct seccomp_data.
const (
	numberOffset    = 0
	archOffset      = 4
	argumentsOffset = 16
)

// otherABI marks the numbers of x86's 32-bit calls in 64-bit mode.
const otherABI = 0x40000000

var (
	allow  = bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}
	notify = bpf.RetConstant{Val: unix.SECCOMP_RET_USER_NOTIF}
)

func load(offset uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: offset, Size: 4} }

func loadArgument(index int) bpf.Instruction { return load(argumentsOffset + 8*uint32(index)) }

// when runs the instructions, which end in a verdict, if the loaded value passes a test.
func when(test bpf.JumpTest, value uint32, then ...bpf.Instruction) []bpf.Instruction {
	return append([]bpf.Instruction{bpf.JumpIf{Cond: test, Val: value, SkipFalse: uint8(len(then))}}, then...)
}

// program stops the calls that take a path or an address. The kernel lets all others through without running it.
func program() []bpf.Instruction {
	code := slices.Concat(
		[]bpf.Instruction{load(archOffset)}, when(bpf.JumpNotEqual, auditArch, notify),
		[]bpf.Instruction{load(numberOffset)}, when(bpf.JumpGreaterOrEqual, otherABI, notify),
		// What goes through a ring cannot be seen, and libraries do without one.
		when(bpf.JumpEqual, unix.SYS_IO_URING_SETUP, bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}),
		when(bpf.JumpEqual, unix.SYS_RT_SIGACTION,
			slices.Concat([]bpf.Instruction{loadArgument(0)}, when(bpf.JumpEqual, uint32(unix.SIGCHLD), notify), []bpf.Instruction{allow})...),
		when(bpf.JumpEqual, unix.SYS_SENDTO, // its address is of no length on a connected socket
			slices.Concat([]bpf.Instruction{loadArgument(sendToAddress + 1)}, when(bpf.JumpEqual, 0, allow), []bpf.Instruction{notify})...),
	)
	for _, number := range slices.Sorted(maps.Keys(pathCalls)) {
		verdict := []bpf.Instruction{notify}
		if first := pathCalls[number][0]; first.use == Look && first.flags != none { // C libraries spell fstat so
			verdict = slices.Concat([]bpf.Instruction{loadArgument(first.flags)}, when(bpf.JumpBitsSet, unix.AT_EMPTY_PATH, allow), verdict)
		}
		code = append(code, when(bpf.JumpEqual, number, verdict...)...)
	}
	for _, number := range slices.Concat(remounts, socketCalls, []uint32{unix.SYS_GETDENTS64}) {
		code = append(code, when(bpf.JumpEqual, number, notify)...)
	}
	return append(code, allow)
}

// install filters the calling thread and all that it starts, and returns where their calls arrive.
func install() (listener int, err error) {
	raw, err := bpf.Assemble(program())
	if err := errors.Join(err, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)); err != nil {
		return 0, err
	}
	filter := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	// Without SPEC_ALLOW, older kernels slow a filtered process's arithmetic down. WAIT_KILLABLE_RECV is new in Linux 5.19.
	const always = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	for _, flags := range []uintptr{always | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, always} {
		descriptor, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&filter)))
		if errno == 0 {
			return int(descriptor), nil
		}
		err = errno
	}
	return 0, err
}
