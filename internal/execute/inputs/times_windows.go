package inputs

import (
	"io/fs"
	"syscall"
)

func times(info fs.FileInfo) (read, changed int64) {
	data := info.Sys().(*syscall.Win32FileAttributeData)
	return data.LastAccessTime.Nanoseconds(), data.LastWriteTime.Nanoseconds()
}
