// Package parallel splits work among the cores in pieces that do not depend on their number.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns the most calls that For runs at once.
func Workers() int { return runtime.GOMAXPROCS(0) }

// Crowded says that other steps fill the other cores. Taking turns at a core
// costs more than it gives, so work that starts meanwhile is not split.
var Crowded atomic.Bool

// For calls work once for each i in [0, n). Calls with the same worker, which is
// below Workers(), never overlap, so it may index scratch space. Results must be
// stored by i and joined in order, or they would depend on the scheduling.
func For(n int, work func(worker, i int)) {
	var next atomic.Int64
	drain := func(worker int) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(worker, i)
		}
	}
	workers := min(n, Workers())
	if workers < 2 || Crowded.Load() {
		drain(0)
		return
	}
	// The caller only waits. Go keeps the newest goroutine for the core that made
	// it, and other cores would take some 50 µs to decide on stealing it.
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() { drain(worker) })
	}
	group.Wait()
}

// Chunks is For over [0, n) cut into stretches of size, the last perhaps shorter.
func Chunks(n, size int, work func(worker, first, end int)) {
	For((n+size-1)/size, func(worker, i int) { work(worker, i*size, min((i+1)*size, n)) })
}
