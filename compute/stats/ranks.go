package stats

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/compute/subset"
)

// Percentiles returns each value's mid-rank as a fraction, between 0 and 1 and with a mean of one half.
func Percentiles(values []float64) []float64 {
	ranks, _ := centredRanks(values)
	for i, rank := range ranks {
		ranks[i] = 0.5 + rank/float64(len(ranks))
	}
	return ranks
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
