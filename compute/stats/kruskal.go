package stats

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Kruskal is a Kruskal-Wallis test. Its fractions and p-values are NaN when there is
// nothing to compare: one group, no more values than groups, or all values equal.
type Kruskal struct {
	N, K int     // values, and labels that occur
	H    float64 // corrected for ties
	P    float64 // from chi-squared with K-1 degrees of freedom, which assumes independent values
	Eta2 float64 // (H - K + 1) / (N - K), not clamped at zero

	values        []float64
	labels, sizes []int
	// Centred ranks are multiples of a half, so their sums are exact, and equal arrangements give equal statistics.
	ranks   []float64
	squares float64
}

// KruskalWallis tests whether the values' ranks differ between labels.
func KruskalWallis(values []float64, labels []int) Kruskal {
	k := Kruskal{N: len(values), H: math.NaN(), P: math.NaN(), Eta2: math.NaN(), values: values, labels: labels, sizes: Counts(labels)}
	for _, size := range k.sizes {
		k.K += min(size, 1)
	}
	k.ranks, k.squares = centredRanks(values)
	if k.K < 2 || k.N <= k.K || k.squares == 0 {
		return k
	}
	sums, freedom := make([]float64, len(k.sizes)), float64(k.K-1)
	for i, label := range labels {
		sums[label] += k.ranks[i]
	}
	k.H = k.statistic(sums, k.squares)
	k.P, k.Eta2 = distuv.ChiSquared{K: freedom}.Survival(k.H), (k.H-freedom)/float64(k.N-k.K)
	return k
}

// statistic is H for each label's sum of centred ranks: N-1 times the share of the
// ranks' sum of squares that lies between groups, which needs no correction for ties.
func (k Kruskal) statistic(sums []float64, squares float64) float64 {
	between := 0.0
	for label, size := range k.sizes {
		if size > 0 {
			between += sums[label] * sums[label] / float64(size)
		}
	}
	return float64(k.N-1) * between / squares
}

// ShiftP is the p-value of H under random circular shifts of the labels. Shifts keep the persistence of both series.
func (k Kruskal) ShiftP(draws int, rng *rand.Rand) float64 {
	// With running totals over two turns, a run of equal labels costs one subtraction.
	totals := floats.CumSum(make([]float64, 1+2*k.N), slices.Concat([]float64{0}, k.ranks, k.ranks))
	runs, sums := runsOf(k.labels), make([]float64, len(k.sizes))
	return MonteCarloP(k.H, draws, func() float64 {
		shifted := totals[rng.IntN(k.N):]
		clear(sums)
		for _, run := range runs {
			sums[k.labels[run.from]] += shifted[run.to] - shifted[run.from]
		}
		return k.statistic(sums, k.squares)
	})
}

// SignFlipP is the p-value of H under random sign flips of the median-centred values. Flips keep
// each value's size with its label, so groups that differ only in variance are not told apart.
func (k Kruskal) SignFlipP(draws int, rng *rand.Rand) float64 {
	sizes, median := make([]float64, k.N), Median(k.values)
	for i, x := range k.values {
		sizes[i] = math.Abs(x - median)
	}
	flips := newFlips(sizes, k.labels)
	return MonteCarloP(k.H, draws, func() float64 { return k.statistic(flips.draw(rng)) })
}

// MonteCarloP returns (1 + exceedances) / (1 + draws), where a draw from the null that
// equals the observed statistic exceeds it. It is NaN if that statistic is.
func MonteCarloP(observed float64, draws int, null func() float64) float64 {
	if math.IsNaN(observed) {
		return math.NaN()
	}
	exceedances := 0
	for range draws {
		if null() >= observed {
			exceedances++
		}
	}
	return float64(1+exceedances) / float64(1+draws)
}
