//go:build unix

package inputs

import (
	"os"

	"golang.org/x/sys/unix"
)

func stampOf(file *os.File) (stamp, error) {
	var info unix.Stat_t
	err := unix.Fstat(int(file.Fd()), &info)
	return stamp{Size: info.Size, Modified: info.Mtim.Nano(), Changed: info.Ctim.Nano(), Inode: info.Ino}, err
}
