//go:build amd64 || arm64

package observe

import (
	"maps"

	"golang.org/x/sys/unix"
)

// none stands for an argument that a call does not have.
const none = -1

// operand says where a call has a path, by the indices of its arguments.
type operand struct {
	folder, path int
	flags        int // AT_SYMLINK_NOFOLLOW and its kin; for Read, those of open
	use          Use
	follow       bool
}

func at(folder int, use Use, follow bool) operand {
	return operand{folder: folder, path: folder + 1, flags: none, use: use, follow: follow}
}

func atWithFlags(use Use, flags int) []operand {
	return []operand{{folder: 0, path: 1, flags: flags, use: use, follow: true}}
}

func plain(path int, use Use, follow bool) operand {
	return operand{folder: none, path: path, flags: none, use: use, follow: follow}
}

// pathCalls are the system calls that take paths, by their numbers.
var pathCalls = func() map[uint32][]operand {
	calls := map[uint32][]operand{
		unix.SYS_OPENAT:     atWithFlags(Read, 2),
		unix.SYS_OPENAT2:    atWithFlags(Read, 2),
		sysStatAt:           atWithFlags(Look, 3),
		unix.SYS_STATX:      atWithFlags(Look, 2),
		unix.SYS_FACCESSAT:  {at(0, Look, true)},
		unix.SYS_FACCESSAT2: atWithFlags(Look, 3),
		unix.SYS_READLINKAT: {at(0, Look, false)},
		unix.SYS_CHDIR:      {plain(0, Look, true)},
		unix.SYS_STATFS:     {plain(0, Look, true)},
		unix.SYS_GETXATTR:   {plain(0, Look, true)},
		unix.SYS_LGETXATTR:  {plain(0, Look, false)},
		unix.SYS_LISTXATTR:  {plain(0, Look, true)},
		unix.SYS_LLISTXATTR: {plain(0, Look, false)},
		unix.SYS_EXECVE:     {plain(0, Execute, true)},
		unix.SYS_EXECVEAT:   atWithFlags(Execute, 4),
		unix.SYS_TRUNCATE:   {plain(0, Update, true)},
		unix.SYS_MKDIRAT:    {at(0, Make, false)},
		unix.SYS_MKNODAT:    {at(0, Make, false)},
		unix.SYS_SYMLINKAT:  {at(1, Make, false)},
		unix.SYS_LINKAT:     {at(0, Move, false), at(2, Make, false)},
		unix.SYS_RENAMEAT:   {at(0, Move, false), at(2, Alter, false)},
		unix.SYS_RENAMEAT2:  {at(0, Move, false), at(2, Alter, false)},
		unix.SYS_UNLINKAT:   {at(0, Alter, false)},
		unix.SYS_FCHMODAT:   {at(0, Alter, true)},
		unix.SYS_FCHMODAT2:  atWithFlags(Alter, 3),
		unix.SYS_FCHOWNAT:   atWithFlags(Alter, 4),
		unix.SYS_UTIMENSAT:  atWithFlags(Alter, 3),
	}
	maps.Copy(calls, olderCalls)
	return calls
}()

// remounts give paths other meanings than they have for us.
var remounts = []uint32{unix.SYS_MOUNT, unix.SYS_MOVE_MOUNT, unix.SYS_CHROOT, unix.SYS_PIVOT_ROOT, unix.SYS_SETNS}

// opening returns what open does with the given flags.
func opening(flags uint64) (use Use, follow bool) {
	follow = flags&unix.O_NOFOLLOW == 0
	switch access := flags & unix.O_ACCMODE; {
	case flags&(unix.O_PATH|unix.O_DIRECTORY) != 0: // O_TMPFILE too
		return Look, follow
	case flags&unix.O_CREAT != 0 && flags&unix.O_EXCL != 0:
		return Make, false
	case flags&unix.O_TRUNC != 0:
		return Overwrite, follow
	case access == unix.O_WRONLY:
		return Append, follow
	case access == unix.O_RDWR || flags&unix.O_CREAT != 0:
		return Update, follow
	}
	return Read, follow
}
