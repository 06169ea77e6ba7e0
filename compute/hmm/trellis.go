package hmm

import (
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// leastLogWeight is the furthest that a state's log density counts as being below the best one's.
const leastLogWeight = -60

// A trellis holds what is known of the states at each time of one sequence.
type trellis struct {
	terms   *tape
	peaks   *tape      // the greatest log density
	weights *tape      // each state's density, relative to the greatest
	forward *recursion // its totals are each time's likelihood, given the earlier ones, relative to the peak
}

func newTrellis(terms *tape, states int) *trellis {
	return &trellis{terms, newTape(terms.steps, 1), newTape(terms.steps, states), newRecursion(terms.steps, states, false)}
}

// filter weighs the states and runs the forward recursion.
func (t *trellis) filter(p parameters) {
	logDensities, logs := product{matrix: p.logDensity}, newTape(batch, len(p.start))
	for first := 0; first < t.terms.steps; first += batch {
		n := min(batch, t.terms.steps-first)
		logDensities.apply(logs.data, t.terms.span(first, n), n)
		kernel.RelativeWeights(t.weights.span(first, n), t.peaks.span(first, n), logs.span(0, n), leastLogWeight)
	}
	t.forward.run(t.weights, p.start, p.transition.T())
}

// logLikelihood takes one logarithm for as many factors as cannot underflow.
func (t *trellis) logLikelihood() (sum float64) {
	peaks := t.peaks.data
	for group := range slices.Chunk(t.forward.totals.data, 24) {
		product, peak := 1.0, 0.0
		for i, likelihood := range group {
			product *= float64(likelihood)
			peak += float64(peaks[i])
		}
		sum, peaks = sum+peak+math.Log(product), peaks[len(group):]
	}
	return sum
}
