package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// A format is how the operands of a product are held. Its sums are float32 in any case.
type format int

const (
	wide    format = iota // float32
	rounded               // bfloat16, each in the room of a float32
	paired                // bfloat16, with two channels in each row: the same results as rounded, but sooner
)

// bfloat16 returns the fastest such format for a network whose input has so many channels.
func bfloat16(channels int) format {
	if kernel.HasPairs() && channels%2 == 0 {
		return paired
	}
	return rounded
}

// room is how many float32s hold n numbers.
func (f format) room(n int) int {
	if f == paired {
		return n / 2
	}
	return n
}

// schedule starts a schedule whose operands have this format, and whose result is wide or has it too.
func (f format) schedule(result format, width, aStride, aStep int) *kernel.Schedule {
	return kernel.Precision{Paired: f == paired, Rounded: result != wide}.NewSchedule(width, aStride, aStep)
}

// term is a term of such a schedule, from a depth and offsets that count numbers.
func (f format) term(depth, a, b int) kernel.Term {
	return kernel.Term{Depth: f.room(depth), A: f.room(a), B: f.room(b)}
}

// operand returns a tensor in the graph's format, and the function that brings it up to date with t.
func (g *graph) operand(t tensor) (tensor, func()) {
	if t.format == g.format {
		return t, func() {}
	}
	narrow := g.format.newTensor(t.shape)
	return narrow, func() { g.format.store(narrow.data, t.data) }
}

// store writes rows of float32 in this format.
func (f format) store(dst, rows []float32) {
	switch f {
	case paired:
		kernel.PairRows(dst, rows, lanes)
	case rounded:
		kernel.Round(dst, rows)
	case wide:
		copy(dst, rows)
	}
}

// A direction is one of the two ways along a connection.
type direction int

const (
	downward direction = iota
	upward
)

// factors are the connections' weights in the format of their products, for each direction.
// Pairs lie along the channels that a product sums over, so only they differ by direction.
type factors struct {
	format
	toward [2][]float32
}

func newFactors(f format, weights []float32) factors {
	size := f.room(len(weights))
	if f == paired {
		return factors{f, [2][]float32{kernel.Floats(size), kernel.Floats(size)}}
	}
	if f == rounded {
		weights = kernel.Floats(size)
	}
	return factors{f, [2][]float32{weights, weights}}
}

func (f factors) of(s span, d direction) []float32 {
	return f.toward[d][f.room(s.start):f.room(s.end)]
}

// refresh brings a parameter, or a piece of one, up to date with the weights.
func (f factors) refresh(p parameter, weights []float32) {
	switch {
	case p.connection == nil:
	case f.format == paired:
		kernel.PairRows(f.of(p.span, downward), p.of(weights), p.connection.panelWidth)
		kernel.PairNeighbours(f.of(p.span, upward), p.of(weights))
	case f.format == rounded:
		kernel.Round(f.of(p.span, downward), p.of(weights))
	}
}
