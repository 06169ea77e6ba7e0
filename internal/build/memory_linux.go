package build

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// askForHugePages has that much of the heap mapped 2 MB at a time, where Linux does so only on request.
// That spares a large build most of its page faults. Go has no setting for it, so a block is
// marked and freed again, untouched, and the heap then grows into it.
func askForHugePages(size int64) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // it is only advice
	runtime.GC()
}
