package inputs

import (
	"io/fs"
	"syscall"
)

func times(info fs.FileInfo) (read, changed int64) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Atimespec.Nano(), stat.Ctimespec.Nano()
}
