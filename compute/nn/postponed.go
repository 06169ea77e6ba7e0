package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// The gradient of a large linear layer on one block of samples is the product of two far smaller
// matrices. A graph that postpones leaves those in the gradient's place: first the fine side, and
// then the turned panels. The trainer multiplies a piece when it needs it, which then stays in the cache.

// canPostpone reports whether the two matrices take at most half the room of their product.
func (c connection) canPostpone() bool {
	padded := c.panels() * c.panelWidth
	return c.fine.positions()*c.taps() == 1 && c.panelWidth == lanes && 2*lanes*(c.fine.channels+padded) <= c.fine.channels*padded
}

// turnedAt is where the turned panel p is kept.
func (c connection) turnedAt(p int) int { return (c.fine.channels + p*c.panelWidth) * lanes }

func (r *correlation) postpone(kept, fine, coarse []float32) {
	f := r.graph.format
	if f == paired {
		kernel.PairLanes(kept, fine)
	} else {
		copy(kept, fine[:r.rowSize()])
	}
	for p := range r.panels() {
		r.turn(kept[f.room(r.turnedAt(p)):f.room(r.turnedAt(p+1))], r.bands[0], coarse, p)
	}
}

// postponedProduct schedules the gradient of the weights from start up to end. A and B are both what was kept.
func (c connection) postponedProduct(f format, start, end int) *kernel.Schedule {
	schedule := f.schedule(wide, c.panelWidth, f.room(lanes), 1)
	for at := start; at < end; {
		p, row := at/c.panelWidth/c.fine.channels, at/c.panelWidth%c.fine.channels
		rows := min(c.fine.channels-row, (end-at)/c.panelWidth)
		schedule.Add(kernel.Block{Rows: rows, C: at - start}, []kernel.Term{f.term(lanes, row*lanes, c.turnedAt(p))})
		at += rows * c.panelWidth
	}
	return schedule
}
