package nn

import (
	"runtime"
	"sync/atomic"
	"time"
)

// patience is how long a core looks for work before it sleeps. Waking takes
// about as long, and a whole step can take under a millisecond.
const patience = 100 * time.Microsecond

// A helper that misses a round longer than tardiness has no core to run on, as when other steps fill them.
// Taking turns at a core costs more than it gives, so that helper is left out for a rest.
const (
	tardiness = 2 * time.Millisecond
	rest      = 500 * time.Millisecond
)

// A crew is parallel.For for many short rounds: its goroutines last, and a round allocates nothing.
type crew struct {
	tickets, done chan struct{} // a ticket lets one helper join the round
	next          atomic.Int64
	tasks         int
	work          func(worker, i int)

	resting int // helpers
	restEnd time.Time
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
	start := time.Now()
	invited, absent := c.invited(start), 0
	for range invited {
		c.tickets <- struct{}{}
	}
	c.drain(0)
	for range invited {
		select {
		case <-c.tickets: // a helper that has not turned up is not waited for
			absent++
		default:
			await(c.done)
		}
	}
	c.excuse(absent, start, time.Now())
}

// invited returns how many helpers get a ticket for a round that starts now.
func (c *crew) invited(now time.Time) int {
	if now.After(c.restEnd) {
		c.resting = 0
	}
	return cap(c.tickets) - c.resting
}

// excuse gives a rest to the helpers that missed a long round.
func (c *crew) excuse(absent int, start, end time.Time) {
	if absent > 0 && end.Sub(start) > tardiness {
		c.resting, c.restEnd = c.resting+absent, end.Add(rest)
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
