package kernel

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages spares a large buffer most of its page faults and address translations.
func preferHugePages(data []float32) {
	const hugePage = 2 << 20
	if bytes := 4 * len(data); bytes >= hugePage/4 {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&data[0])), bytes), unix.MADV_HUGEPAGE) // only a hint
	}
}
