//go:build unix

package inputs

import (
	"io/fs"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

func stampOf(file *os.File) (stamp, error) {
	var info unix.Stat_t
	err := unix.Fstat(int(file.Fd()), &info)
	return stamp{Size: info.Size, Modified: info.Mtim.Nano(), Changed: info.Ctim.Nano(), Inode: info.Ino, Runnable: info.Mode&0o100 != 0}, err
}

func setRead(path string, info fs.FileInfo, read time.Time) error {
	times := []unix.Timespec{unix.NsecToTimespec(read.UnixNano()), unix.NsecToTimespec(info.ModTime().UnixNano())}
	return unix.UtimesNanoAt(unix.AT_FDCWD, path, times, unix.AT_SYMLINK_NOFOLLOW)
}
