package hmm

import (
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// A recursion is the forward or the backward one. Its belief at a time is the
// belief before, carried through the transitions, weighted by how well each
// state explains that time, and scaled to sum to 1.
//
// Each lane needs the last belief of the lane before it. So the lanes start
// from a guess, and are run again from the right belief until they fall in, bit
// for bit, with what they had. A chain soon forgets its start, so that takes few
// steps, and the result is exactly that of taking one time after another.
type recursion struct {
	backwards bool
	beliefs   *tape // by step, as the weights are
	totals    *tape // what each belief was divided by
	entry     []float32

	first []float32 // stands for the carried belief at the very first time
	carry product
}

func newRecursion(steps, states int, backwards bool) *recursion {
	r := &recursion{
		backwards: backwards, beliefs: newTape(steps, states), totals: newTape(steps, 1),
		entry: slices.Repeat([]float32{1}, states*lanes),
	}
	for i := range states {
		r.entry[i*lanes+r.order(0, lanes)] = 0 // nothing comes before the first lane
	}
	return r
}

// order returns the i-th of n steps or lanes, in the recursion's direction.
func (r *recursion) order(i, n int) int {
	if r.backwards {
		return n - 1 - i
	}
	return i
}

// before returns the belief that the i-th step starts from.
func (r *recursion) before(i int) []float32 {
	if i == 0 {
		return r.entry
	}
	return r.beliefs.step(r.order(i-1, r.beliefs.steps))
}

// allBefore views what before returns for n forward steps from the first on. It may use the scratch tape.
func (r *recursion) allBefore(scratch *tape, first, n int) kernel.Matrix {
	if first > 0 {
		return r.beliefs.stretch(first-1, first-1+n)
	}
	for i := range n {
		copy(scratch.step(i), r.before(i))
	}
	return scratch.stretch(0, n)
}

// predict sets dst to the beliefs at n steps from the i-th on, before each is seen, given the beliefs that they start from.
func (r *recursion) predict(dst, before []float32, i, n int) {
	r.carry.apply(dst, before, n)
	if i == 0 {
		for state, probability := range r.first {
			dst[state*lanes+r.order(0, lanes)] = probability
		}
	}
}

// run takes a transition matrix whose rows are the states that are moved to.
func (r *recursion) run(weights *tape, first []float32, transition kernel.Matrix) {
	r.first, r.carry = first, product{matrix: transition}
	prior, former := kernel.Floats(len(r.entry)), kernel.Floats(len(r.entry))
	// Each pass makes at least one more lane exact.
	for pass := 0; pass < lanes && (pass == 0 || r.handOver()); pass++ {
		for i := range weights.steps {
			s := r.order(i, weights.steps)
			belief := r.beliefs.step(s)
			if pass > 0 {
				copy(former, belief)
			}
			r.predict(prior, r.before(i), i, 1)
			kernel.Posterior(belief, r.totals.step(s), prior, weights.step(s))
			if pass > 0 && slices.Equal(belief, former) {
				break
			}
		}
	}
}

// handOver makes each lane's last belief the next lane's entry, and reports whether that changed any.
func (r *recursion) handOver() (changed bool) {
	last := r.before(r.beliefs.steps)
	for row := 0; row < len(last); row += lanes {
		for lane := 1; lane < lanes; lane++ {
			from, to := row+r.order(lane-1, lanes), row+r.order(lane, lanes)
			changed = changed || r.entry[to] != last[from]
			r.entry[to] = last[from]
		}
	}
	return changed
}
