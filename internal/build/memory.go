package build

import "runtime/debug"

// ballast counts as live to the collector. It is never touched, so it takes no memory itself.
var ballast []byte

// PaceCollector lets the heap grow to 64 MB and one and a half times what is live. So a small
// project is hardly ever collected, and a large one needs little more than it keeps.
func PaceCollector() {
	if ballast == nil {
		ballast = make([]byte, 128<<20)
	}
	debug.SetGCPercent(50)
}
