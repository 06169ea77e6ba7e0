package observe

import "golang.org/x/sys/unix"

const (
	auditArch = unix.AUDIT_ARCH_X86_64
	sysStatAt = unix.SYS_NEWFSTATAT
)

// olderCalls are those that newer processors do without.
var olderCalls = map[uint32][]operand{
	unix.SYS_OPEN:     {{folder: none, path: 0, flags: 1, use: Read}},
	unix.SYS_CREAT:    {plain(0, Overwrite, true)},
	unix.SYS_STAT:     {plain(0, Look, true)},
	unix.SYS_LSTAT:    {plain(0, Look, false)},
	unix.SYS_ACCESS:   {plain(0, Look, true)},
	unix.SYS_READLINK: {plain(0, Look, false)},
	unix.SYS_MKDIR:    {plain(0, Make, false)},
	unix.SYS_MKNOD:    {plain(0, Make, false)},
	unix.SYS_SYMLINK:  {plain(1, Make, false)},
	unix.SYS_LINK:     {plain(0, Move, false), plain(1, Make, false)},
	unix.SYS_RENAME:   {plain(0, Move, false), plain(1, Alter, false)},
	unix.SYS_UNLINK:   {plain(0, Alter, false)},
	unix.SYS_RMDIR:    {plain(0, Alter, false)},
	unix.SYS_CHMOD:    {plain(0, Alter, true)},
	unix.SYS_CHOWN:    {plain(0, Alter, true)},
	unix.SYS_LCHOWN:   {plain(0, Alter, false)},
	unix.SYS_UTIME:    {plain(0, Alter, true)},
	unix.SYS_UTIMES:   {plain(0, Alter, true)},
}
