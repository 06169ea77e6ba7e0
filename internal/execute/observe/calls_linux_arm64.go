package observe

import "golang.org/x/sys/unix"

const (
	auditArch = unix.AUDIT_ARCH_AARCH64
	sysStatAt = unix.SYS_FSTATAT
)

var olderCalls map[uint32][]operand
