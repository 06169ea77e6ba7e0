package inputs

import (
	"io/fs"
	"syscall"
)

func times(info fs.FileInfo) (read, changed int64) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Atim.Nano(), stat.Ctim.Nano()
}
