package hmm

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// expectations are the sums, over times, from which Baum-Welch makes the next model.
type expectations struct {
	logLikelihood float64
	start         []float64
	moves         [][]float64 // by state and next state, before they are multiplied by the transition's probability
	moments       [][]float64 // by term of the observations, and state
}

func newExpectations(states, features int) *expectations {
	return &expectations{0, make([]float64, states), kernel.Grid(states, states), kernel.Grid(1+2*features, states)}
}

// A smoother is a trellis that also looks ahead.
type smoother struct {
	*trellis
	backward *recursion // its beliefs are in proportion to the density of a time and all later ones
}

func newSmoother(terms *tape, states int) smoother {
	return smoother{newTrellis(terms, states), newRecursion(terms.steps, states, true)}
}

// add runs the forward-backward algorithm over one sequence. With f the forward
// belief before a time and b the backward one at it, a move from i to j has a
// probability in proportion to f[i] A[i][j] b[j].
func (e *expectations) add(t smoother, p parameters) {
	k := len(p.start)
	t.filter(p)
	t.backward.run(t.weights, slices.Repeat([]float32{1}, k), p.transition)
	e.logLikelihood += t.logLikelihood()

	scratch, arrivals, smoothed := newTape(batch, k), newTape(batch, k), newTape(batch, k)
	moves, moments := newLaneSums(k, k), newLaneSums(t.terms.count, k)
	for first := 0; first < t.terms.steps; first += batch {
		n := min(batch, t.terms.steps-first)
		before := t.forward.allBefore(scratch, first, n)
		t.forward.predict(smoothed.data, before.Data, first, n)
		// The first term is 1, or 0 in the padding.
		kernel.Smooth(arrivals.data, smoothed.span(0, n), t.backward.beliefs.span(first, n), t.terms.span(first, n), t.terms.count*lanes, n)
		if first == 0 {
			for state := range e.start {
				e.start[state] += float64(smoothed.at(0, state))
			}
		}
		moves.add(before.T(), arrivals.stretch(0, n))
		moments.add(t.terms.stretch(first, first+n).T(), smoothed.stretch(0, n))
	}
	moves.addTo(e.moves)
	moments.addTo(e.moments)
}

// laneSums is a sum of matrix products, kept apart by lane.
type laneSums struct{ sum, product *tape }

func newLaneSums(rows, cols int) laneSums { return laneSums{newTape(rows, cols), newTape(rows, cols)} }

func (l laneSums) add(a, b kernel.Matrix) {
	kernel.LaneMul(l.product.stretch(0, a.Rows), a, b)
	kernel.LaneAdd(l.sum.data, l.sum.data, l.product.data)
}

func (l laneSums) addTo(totals [][]float64) {
	for i, row := range totals {
		for j, x := range l.sum.step(i) {
			row[j/lanes] += float64(x)
		}
	}
}

// maximise updates a model in place. A state that no row visits keeps what it had.
func (e *expectations) maximise(m *Model, origin, leastVariances []float64) {
	floats.ScaleTo(m.Start, 1/floats.Sum(e.start), e.start)
	for i, moves := range e.moves {
		for j := range moves {
			moves[j] *= max(m.Transition[i][j], leastProbability)
		}
		const leastVisits = 1e-6
		if total := floats.Sum(moves); total > leastVisits {
			floats.ScaleTo(m.Transition[i], 1/total, moves)
		}
		if visits := e.moments[0][i]; visits > leastVisits {
			for j, centre := range origin {
				mean, square := e.moments[1+j][i]/visits, e.moments[1+len(origin)+j][i]/visits
				m.Means[i][j], m.Variances[i][j] = centre+mean, max(square-mean*mean, leastVariances[j])
			}
		}
	}
}
