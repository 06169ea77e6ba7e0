package states

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/subset"
)

// CalmestFirst lists k labels by the median volatility of their fit hours.
func CalmestFirst(hours series.Hours, labels []int, k int) []int {
	medians := make([]float64, k)
	for label, rv := range byLabel(hours.In(series.Fit).RV(), series.In(hours, series.Fit, labels), k) {
		medians[label] = stats.Median(rv)
	}
	order := subset.All(k)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(medians[a], medians[b]) })
	return order
}

func byLabel[T any](values []T, labels []int, k int) [][]T {
	groups := make([][]T, k)
	for i, label := range labels {
		groups[label] = append(groups[label], values[i])
	}
	return groups
}
