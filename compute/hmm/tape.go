package hmm

import "github.com/reprint-reports/reprint/compute/kernel"

const (
	lanes = kernel.Lanes
	batch = 16 // steps that stay in the first-level cache
)

// A tape holds some numbers for each time of a sequence. The times are cut into
// consecutive stretches, one in each vector lane, so a step along the tape is a
// step in all of them.
type tape struct {
	data         []float32 // by step, number and lane
	steps, count int
}

func newTape(steps, count int) *tape {
	return &tape{kernel.Floats(steps * count * lanes), steps, count}
}

// step returns a row of lanes for each number.
func (t *tape) step(s int) []float32 { return t.span(s, 1) }

// span returns n steps from the first on.
func (t *tape) span(first, n int) []float32 { return t.data[first*t.count*lanes:][:n*t.count*lanes] }

// stretch views some steps for kernel.LaneMul, with a row for each.
func (t *tape) stretch(first, end int) kernel.Matrix {
	return kernel.Matrix{Data: t.data[first*t.count*lanes:], Rows: end - first, Cols: t.count, Stride: t.count * lanes, Step: lanes}
}

// at returns one number of one time.
func (t *tape) at(time, i int) float32 { return t.step(time % t.steps)[i*lanes+time/t.steps] }

// observe returns the terms (1, x, x²) of each time, with x taken from an origin
// near the data. A log density is a linear function of them. The times that pad
// the last lanes hold zeros, which favour no state.
func observe(x Sequence, origin []float64) *tape {
	d := len(origin)
	terms := newTape((len(x)+lanes-1)/lanes, 1+2*d)
	for time, row := range x {
		step, lane := terms.step(time%terms.steps), time/terms.steps
		step[lane] = 1
		for j, centre := range origin {
			value := row[j] - centre
			step[(1+j)*lanes+lane], step[(1+d+j)*lanes+lane] = float32(value), float32(value*value)
		}
	}
	return terms
}
