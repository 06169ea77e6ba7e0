package build

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	// smallHeap is how much memory any project may use before some is collected. Go's own start
	// would cost a small build a dozen collections, as rendering keeps much of what it allocates.
	smallHeap = 128 << 20
	// heapPerText is that allowance in a large project, for each byte of its pages. A build keeps
	// about half as much, so the number of collections does not grow with the project.
	heapPerText = 18
	// heapPerTextAtFirst holds until the pages are resolved. That leaves many small gaps, which only
	// more resolving can fill, so it must be collected sooner.
	heapPerTextAtFirst = 10

	goStart     = 4 << 20 // the least heap from which Go counts its percentage
	leastGrowth = 50      // percent

	watchEvery = 20 * time.Millisecond
)

// usersLimit is what GOMEMLIMIT says, if anything.
var usersLimit = debug.SetMemoryLimit(-1)

// collector paces the garbage collection of the whole process.
var collector pacer

type pacer struct {
	mutex     sync.Mutex
	allowance int64 // 0 leaves the pace to Go
	live      int64 // from which the pace was last set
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

// expect raises the allowance.
func (p *pacer) expect(wanted int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.allowance > 0 && wanted > p.allowance {
		p.allowance = wanted
		p.setPace()
	}
}

// watch keeps the pace up to date until it is stopped. With every core busy, word of a collection
// comes so late that the heap would pass the allowance, at a pace that was meant for a smaller one.
func (p *pacer) watch() (stop func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.allowance <= smallHeap {
		return func() {} // each change of pace stops every core, which a small build would feel
	}
	stopped := make(chan struct{})
	go func() {
		for ticks := time.Tick(watchEvery); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
				p.catchUp()
			}
		}
	}()
	return func() { close(stopped) }
}

// catchUp sets the pace if there has been a collection since it was last set.
func (p *pacer) catchUp() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.allowance > 0 && liveHeap() != p.live {
		p.setPace()
	}
}

func (p *pacer) awaitCollection() {
	runtime.AddCleanup(new(*byte), func(p *pacer) {
		p.catchUp()
		p.awaitCollection()
	}, p)
}

// setPace aims by a percentage. A limit would count the gaps between what is live, and collect ever more often.
func (p *pacer) setPace() {
	p.live = liveHeap()
	debug.SetGCPercent(growth(p.allowance, p.live))
	debug.SetMemoryLimit(min(2*p.allowance+2*p.live, usersLimit)) // in case the next call comes late
}

func liveHeap() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// growth returns the percentage by which the heap may grow before the next collection.
func growth(allowance, live int64) int {
	return max(int(100*allowance/max(live, goStart))-100, leastGrowth)
}
