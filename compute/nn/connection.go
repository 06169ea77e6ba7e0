package nn

import (
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// A connection joins each position of a coarse grid to a window of a fine one.
// Going down is a convolution and going up is its transpose; each is the
// other's way back. With a window of 1, going down is a linear layer.
//
// The weights lie in panels of coarse channels: [panel][tap][fine channel][channel in the panel].
type connection struct {
	fine, coarse   shape
	window, stride int // the padding is window/2
	panelWidth     int
}

func connect(fine shape, channels, window, stride int) connection {
	coarse := shape{(fine.height-1)/stride + 1, (fine.width-1)/stride + 1, channels}
	c := connection{fine, coarse, window, stride, 32}
	if channels <= 16 {
		c.panelWidth = 16
	}
	return c
}

func (c connection) taps() int   { return c.window * c.window }
func (c connection) panels() int { return (c.coarse.channels + c.panelWidth - 1) / c.panelWidth }

// panel returns the first coarse channel of a panel, and how many it has.
func (c connection) panel(p int) (first, count int) {
	return p * c.panelWidth, min(c.panelWidth, c.coarse.channels-p*c.panelWidth)
}

// weightAt is the index of a weight. Taps are numbered row by row.
func (c connection) weightAt(tap, fine, coarse int) int {
	return ((coarse/c.panelWidth*c.taps()+tap)*c.fine.channels+fine)*c.panelWidth + coarse%c.panelWidth
}

// learnConnection sets aside the weights, which start uniform within Glorot's limit.
func (g *graph) learnConnection(c connection) span {
	limit := math.Sqrt(6 / float64(c.taps()*(c.fine.channels+c.coarse.channels)))
	inputs := c.taps() * c.fine.channels
	return g.learn(c.panels()*c.panelWidth*inputs, parameter{
		count:      inputs * c.coarse.channels,
		connection: &c,
		decays:     true,
		fill: func(weights []float32, rng *rand.Rand) {
			for i := range inputs {
				for j := range c.coarse.channels {
					weights[c.weightAt(0, i, j)] = float32(limit * (2*rng.Float64() - 1))
				}
			}
		},
	})
}

// A run is the part of one row of a window that lies inside the fine grid.
type run struct{ tap, length int }

// eachRun visits the runs of a coarse position's window, with the fine position where each starts.
func (c connection) eachRun(position int, visit func(r run, fine int)) {
	top := position/c.coarse.width*c.stride - c.window/2
	left := position%c.coarse.width*c.stride - c.window/2
	first, end := max(left, 0), min(left+c.window, c.fine.width)
	for y := max(top, 0); y < min(top+c.window, c.fine.height); y++ {
		visit(run{(y-top)*c.window + first - left, end - first}, y*c.fine.width+first)
	}
}

func (s shape) offset(position, channel int) int { return (position*s.channels + channel) * lanes }

// end is the grid at which a direction arrives.
func (c connection) end(d direction) shape { return []shape{downward: c.coarse, upward: c.fine}[d] }

// toward schedules all of one direction's product.
func (c connection) toward(d direction, operands, result format) *kernel.Schedule {
	if d == downward {
		return c.down(operands, result)
	}
	return c.up(c.upTerms(operands), operands, result)
}

// down schedules coarse = weights * fine.
func (c connection) down(operands, result format) *kernel.Schedule {
	schedule := operands.schedule(result, lanes, 1, c.panelWidth)
	for position := range c.coarse.positions() {
		for p := range c.panels() {
			first, count := c.panel(p)
			var terms []kernel.Term
			c.eachRun(position, func(r run, fine int) {
				terms = append(terms, operands.term(r.length*c.fine.channels, c.weightAt(r.tap, 0, first), c.fine.offset(fine, 0)))
			})
			schedule.Add(kernel.Block{Rows: count, C: result.room(c.coarse.offset(position, first)), Bias: first}, terms)
		}
	}
	return schedule
}

// upTerms returns, for each fine position, the terms of fine = weights' * coarse.
func (c connection) upTerms(operands format) [][]kernel.Term {
	terms := make([][]kernel.Term, c.fine.positions())
	for position := range c.coarse.positions() {
		c.eachRun(position, func(r run, fine int) {
			for i := range r.length {
				for p := range c.panels() {
					first, count := c.panel(p)
					terms[fine+i] = append(terms[fine+i], operands.term(count, c.weightAt(r.tap+i, 0, first), c.coarse.offset(position, first)))
				}
			}
		})
	}
	return terms
}

// up schedules a stretch of fine positions, from their terms.
func (c connection) up(terms [][]kernel.Term, operands, result format) *kernel.Schedule {
	schedule := operands.schedule(result, lanes, operands.room(c.panelWidth), 1)
	for position := range terms {
		schedule.Add(kernel.Block{Rows: c.fine.channels, C: result.room(c.fine.offset(position, 0))}, terms[position])
	}
	return schedule
}
