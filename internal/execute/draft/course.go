package draft

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

// course is one run of a Session.
type course struct {
	*Session
	script *cells.Script

	cell        int           // that runs, or is about to; -1 before the first
	since       time.Time     // when it started
	work, tried time.Duration // of the cells so far, and of those before the last try of a snapshot
	isWaiting   bool          // for a snapshot
	isCancelled bool
	refusal     string // the last
}

func (c *course) follow() error {
	for {
		select {
		case <-c.life.Done():
			return context.Cause(c.life)
		case <-c.woken:
			if !c.isWaiting && c.cell >= c.useful() {
				c.giveUp()
			}
		case told := <-c.reports:
			switch {
			case told.Verb == ended:
				return c.outcome(told)
			case c.isCancelled:
			case told.Verb == paused:
				c.pause(told.Cell)
			case told.Verb == taken:
				if c.keep(told); len(c.snapshots) == 0 && c.cell == 0 {
					return fmt.Errorf("%w: %s", ErrNoSnapshots, c.refusal)
				}
				c.goOn()
			}
		}
	}
}

func (c *course) outcome(told report) error {
	switch {
	case c.isCancelled:
		return ErrSuperseded
	case told.Failure != nil:
		return told.Failure
	case told.Fault != "":
		return errors.New(told.Fault)
	}
	return nil
}

// useful returns the index of the first cell that is no longer wanted.
func (c *course) useful() int {
	own, wanted := c.script.Cells, c.wanted.Load().Cells
	if count := shared(own, wanted); count < max(len(own), len(wanted)) {
		return count
	}
	return math.MaxInt
}

func (c *course) giveUp() {
	c.isCancelled = true
	c.send(order{Verb: cancel})
}

func (c *course) pause(cell int) {
	if c.cell >= 0 {
		c.work += time.Since(c.since)
	}
	c.cell = cell
	if c.count > 0 && c.work-c.tried < worthSaving {
		c.goOn()
		return
	}
	c.count++
	c.tried, c.isWaiting = c.work, true
	c.send(order{Verb: take, Snapshot: c.count})
}

func (c *course) goOn() {
	c.isWaiting, c.since = false, time.Now()
	if c.cell >= c.useful() {
		c.giveUp()
		return
	}
	c.send(order{Verb: proceed})
}

func (c *course) keep(told report) {
	if told.Fault != "" {
		c.refuse(told.Fault)
		return
	}
	restore, err := c.host.SaveFiles()
	added := &snapshot{id: c.count, process: told.Process, after: c.script.Cells[:c.cell], work: c.work, restore: restore}
	c.snapshots = append(c.snapshots, added)
	if err != nil {
		c.drop(added)
		c.refuse(err.Error())
		return
	}
	if c.cell == len(c.script.Cells) {
		return // the results come first; the caller then calls Trim
	}
	if c.Trim(); !slices.Contains(c.snapshots, added) {
		c.refuse("it would pass the limit of --snapshot-memory")
	}
}

func (c *course) refuse(why string) {
	if why != c.refusal && c.cell > 0 && c.cell < len(c.script.Cells) {
		c.host.Refused(c.script.Cells[c.cell], why)
	}
	c.refusal = why
}
