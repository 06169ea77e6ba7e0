package progress

import (
	"fmt"
	"slices"
	"time"
)

// Reused implements execute.Progress.
func (d *Display) Reused(step, note string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.print(fmt.Sprintf("reuse %s: %s\n", step, note))
}

// worthALine is the size from which a transfer leaves a line. A smaller one shows only while it lasts.
const worthALine = 1e6

// Transferring implements execute.Progress.
func (d *Display) Transferring(verb, file string) (advance func(done, total int64), end func(ok bool)) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	now := time.Now()
	transfer, size := &task{step: verb + " " + file, started: now, phaseStarted: now}, int64(0)
	d.running = append(d.running, transfer)
	if d.timer == nil {
		d.schedule()
	}
	advance = func(done, total int64) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		if size = total; total > 0 {
			const steps = 10_000
			transfer.advance(time.Now(), Bytes(total)+",", int(done*steps/total), steps)
		}
	}
	return advance, func(ok bool) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.running = slices.DeleteFunc(d.running, func(other *task) bool { return other == transfer })
		if ok && size >= worthALine {
			d.print(fmt.Sprintf("%-5s %s: %s in %s\n", verb, file, Bytes(size), Duration(time.Since(now))))
		} else if d.drawn > 0 {
			d.print("")
		}
	}
}
