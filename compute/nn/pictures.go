package nn

import (
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// stretchPositions is a part of a picture that is short enough for the cache, and for a float32 sum.
const stretchPositions = 16

// eachStretch visits the stretches of a picture, with the first position of each and its count of numbers.
func (s shape) eachStretch(visit func(position, size int)) {
	for position := 0; position < s.positions(); position += stretchPositions {
		visit(position, s.offset(min(stretchPositions, s.positions()-position), 0))
	}
}

// centre subtracts from each channel of the originals a number that is kept with the weights but not learned.
func (g *graph) centre(picture shape) tensor {
	means, y := g.learn(picture.channels, parameter{}), g.format.newTensor(picture)
	y.constant, g.means = true, kernel.Floats(picture.channels*lanes)
	for i := range g.stretches {
		g.stretches[i] = kernel.Floats(picture.offset(stretchPositions, 0))
	}
	g.add(func() {
		spread(g.means, means.of(g.weights))
		picture.eachStretch(func(position, size int) {
			pixels := g.stretches[0][:size]
			g.originals(pixels, position)
			kernel.LaneSubtract(pixels, pixels, g.means)
			y.store(position, pixels)
		})
	}, func() {})
	return y
}

// redraw is the last layer: a transposed convolution, to which the means are added. It sets the
// graph's copies, which make one stretch at a call, and returns the room for the loss's slopes.
func (g *graph) redraw(x tensor, c connection) tensor {
	a, slopes := g.learnAffine(x, c, upward), g.format.newTensor(c.fine)
	var schedules []*kernel.Schedule
	for terms := range slices.Chunk(c.upTerms(g.format), stretchPositions) {
		schedules = append(schedules, c.up(terms, g.format, wide))
	}
	g.copies = func(dst []float32, first int) {
		a.run(schedules[first/stretchPositions], dst, identity)
		kernel.LaneAdd(dst, dst, g.means)
	}
	g.add(a.readInput, a.wayBack(slopes))
	return slopes
}

// squaredError is the mean squared difference between the copies and the originals.
func squaredError(w *worker, scale float64) float64 {
	pixels := float64(w.output.size())
	var slopes, squares row
	for l := range w.count {
		slopes[l] = float32(2 * scale / pixels)
	}
	sum := 0.0
	w.output.eachStretch(func(position, size int) {
		original, miss := w.stretches[0][:size], w.stretches[1][:size]
		w.originals(original, position)
		w.copies(miss, position)
		kernel.LaneSubtract(miss, miss, original)
		kernel.LaneDot(squares[:], miss, miss)
		kernel.LaneMultiply(miss, miss, slopes[:])
		w.output.store(position, miss)
		for _, square := range squares[:w.count] {
			sum += float64(square)
		}
	})
	return sum / pixels
}
