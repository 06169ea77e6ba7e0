package stats

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/subset"
)

// Kruskal is the outcome of a Kruskal-Wallis test. Its fractions are NaN when there is
// nothing to compare: one group, no more values than groups, or all values equal.
type Kruskal struct {
	N, K int     // values, and labels that occur
	H    float64 // corrected for ties
	P    float64 // from chi-squared with K-1 degrees of freedom, which assumes independent values
	Eta2 float64 // (H - K + 1) / (N - K), not clamped at zero
}

// KruskalWallis tests whether the values' ranks differ between labels.
func KruskalWallis(values []float64, labels []int) Kruskal {
	groups := newGroups(labels)
	result := Kruskal{N: len(values), K: groups.occupied, H: math.NaN(), P: math.NaN(), Eta2: math.NaN()}
	if h := groups.observed(values); !math.IsNaN(h) {
		freedom := float64(result.K - 1)
		result.H, result.P = h, distuv.ChiSquared{K: freedom}.Survival(h)
		result.Eta2 = (h - freedom) / float64(result.N-result.K)
	}
	return result
}

// ShiftP is the p-value of H, (1 + exceedances) / (1 + draws), under random circular shifts of
// the labels. Shifts keep the persistence of both series.
func ShiftP(values []float64, labels []int, draws int, rng *rand.Rand) float64 {
	groups, n := newGroups(labels), len(values)
	ranks, squares := centredRanks(values)
	// With running totals over two turns, a run of equal labels costs one subtraction.
	totals := make([]float64, 2*n+1)
	for i := range 2 * n {
		totals[i+1] = totals[i] + ranks[i%n]
	}
	runs := runsOf(labels)
	return MonteCarloP(groups.observed(values), draws, func() float64 {
		shifted := totals[rng.IntN(n):]
		clear(groups.sums)
		for _, run := range runs {
			groups.sums[labels[run.from]] += shifted[run.to] - shifted[run.from]
		}
		return groups.h(squares)
	})
}

// SignFlipP is the p-value of H under random sign flips of the median-centred values. Flips keep
// each value's size with its label, so groups that differ only in variance are not told apart.
func SignFlipP(values []float64, labels []int, draws int, rng *rand.Rand) float64 {
	groups, median := newGroups(labels), Median(values)
	sizes := make([]float64, len(values))
	for i, x := range values {
		sizes[i] = math.Abs(x - median)
	}
	flips := newFlips(sizes, labels)
	return MonteCarloP(groups.observed(values), draws, func() float64 {
		return groups.h(flips.draw(groups.sums, rng))
	})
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

// groups computes H from sums of centred ranks. These are multiples of a half, so they are
// exact, and equal arrangements give equal statistics.
type groups struct {
	labels   []int
	sizes    []int
	sums     []float64
	occupied int
}

func newGroups(labels []int) *groups {
	g := &groups{labels: labels, sizes: Counts(labels)}
	g.sums = make([]float64, len(g.sizes))
	for _, size := range g.sizes {
		g.occupied += min(size, 1)
	}
	return g
}

func (g *groups) observed(values []float64) float64 {
	if g.occupied < 2 || len(values) <= g.occupied {
		return math.NaN()
	}
	ranks, squares := centredRanks(values)
	clear(g.sums)
	for i, label := range g.labels {
		g.sums[label] += ranks[i]
	}
	return g.h(squares)
}

// h is n-1 times the share of the ranks' sum of squares that lies between groups, which needs no correction for ties.
func (g *groups) h(squares float64) float64 {
	between := 0.0
	for label, size := range g.sizes {
		if size > 0 {
			between += g.sums[label] * g.sums[label] / float64(size)
		}
	}
	return float64(len(g.labels)-1) * between / squares
}

// centredRanks returns mid-ranks less their mean, and the sum of their squares.
func centredRanks(values []float64) (ranks []float64, squares float64) {
	order, ties := sortedTies(values)
	ranks = make([]float64, len(values))
	for _, tie := range ties {
		rank := float64(tie.from+tie.to-len(values)) / 2
		for _, i := range order[tie.from:tie.to] {
			ranks[i] = rank
			squares += rank * rank
		}
	}
	return ranks, squares
}

// sortedTies returns the values' indices in ascending order, and the runs of equal values in that order.
func sortedTies(values []float64) (order []int, ties []run) {
	order = subset.All(len(values))
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(values[a], values[b]), a-b) })
	return order, runsOf(subset.Pick(values, order))
}

type run struct{ from, to int }

func runsOf[T comparable](values []T) []run {
	var runs []run
	for from, to := 0, 1; to <= len(values); to++ {
		if to == len(values) || values[to] != values[from] {
			runs, from = append(runs, run{from, to}), to
		}
	}
	return runs
}
