package inputs

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"
)

func times(info fs.FileInfo) (read, changed int64) {
	data := info.Sys().(*syscall.Win32FileAttributeData)
	return data.LastAccessTime.Nanoseconds(), data.LastWriteTime.Nanoseconds()
}

func setRead(path string, info fs.FileInfo, read time.Time) error {
	if info.Mode()&fs.ModeSymlink != 0 {
		return errors.ErrUnsupported
	}
	return os.Chtimes(path, read, time.Time{})
}
