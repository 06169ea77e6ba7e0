package build

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// smallHeap is how much memory a project may use before any is collected. Go's own start of 4 MB
// would cost a small build a dozen collections, as rendering keeps most of what it allocates.
const smallHeap = 128 << 20

// usersLimit is what GOMEMLIMIT says, if anything.
var usersLimit = debug.SetMemoryLimit(-1)

// PaceCollector collects only at smallHeap until over half of that is live. From then on
// the heap grows by half between collections, so a large project needs little more than it keeps.
func PaceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > smallHeap/2 {
		debug.SetMemoryLimit(usersLimit)
		debug.SetGCPercent(50)
		return
	}
	debug.SetMemoryLimit(min(smallHeap, usersLimit))
	debug.SetGCPercent(-1)
	runtime.AddCleanup(new(*byte), func(pace func()) { pace() }, PaceCollector) // after the next collection
}
