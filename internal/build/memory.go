package build

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// smallHeap is how much memory any project may use before some is collected. Go's own start
	// would cost a small build a dozen collections, as rendering keeps much of what it allocates.
	smallHeap = 128 << 20
	// heapPerText is that allowance in a large project, for each byte of its pages. A build keeps
	// about half as much, so the number of collections does not grow with the project.
	heapPerText = 18

	goStart     = 4 << 20 // the least heap from which Go counts its percentage
	leastGrowth = 50      // percent
)

// usersLimit is what GOMEMLIMIT says, if anything.
var usersLimit = debug.SetMemoryLimit(-1)

// collector paces the garbage collection of the whole process.
var collector pacer

type pacer struct {
	mutex     sync.Mutex
	allowance int64 // 0 leaves the pace to Go
}

// PaceCollector collects only when the heap reaches an allowance. Once most of that is live,
// the heap grows by half between collections, so a project needs little more than it keeps.
func PaceCollector() {
	collector.mutex.Lock()
	defer collector.mutex.Unlock()
	if collector.allowance == 0 {
		collector.allowance = smallHeap
		collector.setPace()
		collector.awaitCollection()
	}
}

// expect makes room for building pages of that many bytes.
func (p *pacer) expect(text int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if wanted := heapPerText * int64(text); p.allowance > 0 && wanted > p.allowance {
		p.allowance = wanted
		p.setPace()
	}
}

func (p *pacer) awaitCollection() {
	runtime.AddCleanup(new(*byte), func(p *pacer) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.setPace()
		p.awaitCollection()
	}, p)
}

// setPace aims by a percentage. A limit would count the gaps between what is live, and collect ever more often.
func (p *pacer) setPace() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := int64(sample[0].Value.Uint64())
	debug.SetGCPercent(growth(p.allowance, live))
	debug.SetMemoryLimit(min(2*p.allowance+2*live, usersLimit)) // in case the next call comes late
}

// growth returns the percentage by which the heap may grow before the next collection.
func growth(allowance, live int64) int {
	return max(int(100*allowance/max(live, goStart))-100, leastGrowth)
}
