package nn

import (
	"math/rand/v2"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// lanes is how many samples go through a graph together.
const lanes = kernel.Lanes

// A row is one number for each sample.
type row = [lanes]float32

var zeros, ones = uniformRow(0), uniformRow(1)

func uniformRow(x float32) []float32 { return slices.Repeat([]float32{x}, lanes) }

// A shape is that of one sample. A sequence has height 1, and its steps along the width.
type shape struct{ height, width, channels int }

func vector(channels int) shape { return shape{1, 1, channels} }

func (s shape) positions() int { return s.height * s.width }
func (s shape) size() int      { return s.positions() * s.channels }

// A tensor holds a row for each position and channel, in that order. On the way
// back, the layer that read it overwrites it with the loss's gradient, which
// halves the memory that a step passes through.
type tensor struct {
	shape
	format    format
	data      []float32
	rectified bool // it came out of a ReLU, whose gate the reader applies to the gradient
	constant  bool // it is input, which needs no gradient
}

func newTensor(s shape) tensor { return wide.newTensor(s) }

func (f format) newTensor(s shape) tensor {
	return tensor{shape: s, format: f, data: kernel.Floats(f.room(s.size() * lanes))}
}

// reshaped views the same rows in another shape.
func (t tensor) reshaped(s shape) tensor {
	t.shape = s
	return t
}

// at returns the channels at one position.
func (t tensor) at(position int) []float32 {
	return t.data[position*t.channels*lanes:][:t.channels*lanes]
}

// store writes rows of float32 from a position on.
func (t tensor) store(position int, rows []float32) {
	t.format.store(t.data[t.format.room(t.offset(position, 0)):], rows)
}

// tail views the last steps of a sequence.
func (t tensor) tail(steps int) tensor {
	t.data, t.width = t.data[(t.width-steps)*t.channels*lanes:], steps
	return t
}

// A span is a part of the weights, and the same part of their gradient.
type span struct{ start, end int }

func (s span) of(values []float32) []float32 { return values[s.start:s.end] }

// A parameter is a span that a layer learns.
type parameter struct {
	span
	count      int                                     // of numbers in use; the rest is padding, and stays zero
	connection *connection                             // whose weights these are, if any
	decays     bool                                    // weight decay applies
	fill       func(weights []float32, rng *rand.Rand) // sets the first values; nil leaves zeros
}

// A layer is one operation of a graph. backward adds to the graph's gradient.
type layer struct{ forward, backward func() }

// A graph is a network's layers with the room to run them, which each core
// needs for itself. The methods that are named after layers add them.
type graph struct {
	format     format // of the connections' operands
	parameters []parameter
	size       int // of the weights
	layers     []layer

	code    tensor    // of an autoencoder
	means   []float32 // the rows that it subtracts from its input
	encoder int       // the number of layers up to the code

	// Whole pictures would not stay in the cache, so it makes them a stretch at a time, where they are read.
	originals, copies Pixels
	stretches         [2][]float32 // scratch for one of each

	weights, gradient []float32
	factors           factors
	fresh             bool // the gradient holds nothing yet, so backward overwrites it
	postpones         bool // backward leaves out the products that it can postpone
	training          bool
	noise             rand.PCG // for dropout

	sums []float32 // scratch for sumInto
}

func (g *graph) add(forward, backward func()) { g.layers = append(g.layers, layer{forward, backward}) }

// learn sets aside size weights, rounded up to whole rows.
func (g *graph) learn(size int, p parameter) span {
	p.span = span{g.size, g.size + wholeRows(size)*lanes}
	g.parameters, g.size = append(g.parameters, p), p.end
	return span{p.start, p.start + size}
}

// learnEach sets aside n numbers that start at zero, or as fill sets them.
func (g *graph) learnEach(n int, fill func([]float32, *rand.Rand)) span {
	return g.learn(n, parameter{count: n, fill: fill})
}

func wholeRows(n int) int { return (n + lanes - 1) / lanes }

// forward runs the first layers.
func (g *graph) forward(layers int) {
	for _, l := range g.layers[:layers] {
		l.forward()
	}
}

func (g *graph) backward() {
	for _, l := range slices.Backward(g.layers) {
		l.backward()
	}
}

// spread sets each row of dst to one of the numbers.
func spread(dst, numbers []float32) {
	for i, x := range numbers {
		r := (*row)(dst[i*lanes:])
		for l := range r {
			r[l] = x
		}
	}
}

// sumInto adds to the gradient of a parameter that was spread over, and repeated along, the rows.
func (g *graph) sumInto(s span, t tensor) {
	gradient := s.of(g.gradient)
	if g.fresh {
		clear(gradient)
	}
	rows, n := t.data, len(gradient)*lanes
	if t.format == paired || len(rows) > n {
		if len(g.sums) < n {
			g.sums = kernel.Floats(n)
		}
		rows = g.sums[:n]
		clear(rows)
		if t.format == paired {
			kernel.FoldPairs(rows, t.data)
		} else {
			kernel.LaneFold(rows, t.data)
		}
	}
	for i := range gradient {
		gradient[i] += kernel.Dot(rows[i*lanes:][:lanes], ones)
	}
}
