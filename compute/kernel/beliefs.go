package kernel

import (
	"fmt"
	"slices"
)

// The functions of this file work on beliefs: a row of lanes for each state.
// They fuse what would be several short calls for every step of a chain.

// Posterior is Bayes's rule: it sets the row total as LaneDot would, and dst to prior * weights / total.
func Posterior(dst, total, prior, weights []float32) {
	size := checkLanes(prior, prior)
	posterior(dst[:size], total[:Lanes], prior, weights[:size])
}

func posteriorPortable(dst, total, a, b []float32) {
	laneDotPortable(total, a, b)
	laneMultiplyPortable(dst, a, b)
	laneDividePortable(dst, dst, total)
}

// RelativeWeights takes beliefs in logarithms, one for each row of peaks. It sets that row
// to the belief's greatest value, and dst to exp(max(logs - peak, floor)).
func RelativeWeights(dst, peaks, logs []float32, floor float32) {
	relativeWeights(dst[:len(logs)], peaks, logs, beliefSize(logs, len(peaks)/Lanes), floor)
}

func relativeWeightsPortable(dst, peaks, logs []float32, size int, floor float32) {
	for belief := range slices.Chunk(logs, size) {
		lanePeakPortable(peaks[:Lanes], belief)
		zip(dst, belief, peaks[:Lanes], func(x, peak float32) float32 { return exponential(max(x-peak, floor)) })
		dst, peaks = dst[size:], peaks[Lanes:]
	}
}

// Smooth joins each of count priors with a belief about what comes later. It sets arrivals to that belief,
// scaled so that its products with the prior sum to a row of totals, and overwrites the prior with those products.
// The rows of totals start stride apart.
func Smooth(arrivals, priors, later, totals []float32, stride, count int) {
	size := beliefSize(priors, count)
	smooth(arrivals[:len(priors)], priors, later[:len(priors)], totals[:(count-1)*max(stride, 0)+Lanes], max(stride, 0), size)
}

func smoothPortable(arrivals, priors, later, totals []float32, stride, size int) {
	var scale [Lanes]float32
	for i := range len(priors) / size {
		prior, belief, arrival := priors[i*size:][:size], later[i*size:][:size], arrivals[i*size:][:size]
		laneDotPortable(scale[:], prior, belief)
		laneDividePortable(scale[:], totals[i*stride:][:Lanes], scale[:])
		laneMultiplyPortable(arrival, belief, scale[:])
		laneMultiplyPortable(prior, prior, arrival)
	}
}

// beliefSize guards the assembly, and returns the length of one of count beliefs.
func beliefSize(beliefs []float32, count int) int {
	if count < 1 || len(beliefs) == 0 || len(beliefs)%(count*Lanes) != 0 {
		panic(fmt.Sprintf("kernel: %d values are not %d beliefs", len(beliefs), count))
	}
	return len(beliefs) / count
}
