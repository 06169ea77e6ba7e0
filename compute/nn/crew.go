package nn

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/reprint-reports/reprint/compute/parallel"
)

// patience is how long a core looks for work before it sleeps. Waking takes
// about as long, and a whole step can take under a millisecond.
const patience = 100 * time.Microsecond

// A crew is parallel.For for many short rounds: its goroutines last, and a round allocates nothing.
type crew struct {
	tickets, done chan struct{} // a ticket lets one helper join the round
	next          atomic.Int64
	tasks         int
	work          func(worker, i int)
}

func newCrew(workers int) *crew {
	c := &crew{tickets: make(chan struct{}, workers-1), done: make(chan struct{}, workers-1)}
	for worker := 1; worker < workers; worker++ {
		go func() {
			for await(c.tickets) {
				c.drain(worker)
				c.done <- struct{}{}
			}
		}()
	}
	return c
}

func (c *crew) dismiss() { close(c.tickets) }

// run calls work once for each i in [0, tasks).
func (c *crew) run(tasks int, work func(worker, i int)) {
	c.tasks, c.work = tasks, work
	c.next.Store(0)
	helpers := cap(c.tickets)
	if parallel.Crowded.Load() {
		helpers = 0
	}
	for range helpers {
		c.tickets <- struct{}{}
	}
	c.drain(0)
	for range helpers {
		select {
		case <-c.tickets: // a helper that has not turned up is not waited for
		default:
			await(c.done)
		}
	}
}

func (c *crew) drain(worker int) {
	for i := int(c.next.Add(1)) - 1; i < c.tasks; i = int(c.next.Add(1)) - 1 {
		c.work(worker, i)
	}
}

// await receives from a channel, and reports whether it is still open.
func await(signal <-chan struct{}) bool {
	for start := time.Now(); len(signal) == 0 && time.Since(start) < patience; {
		runtime.Gosched()
	}
	_, open := <-signal
	return open
}
