package stats

import (
	"math"
	"slices"
)

// BenjaminiHochberg adjusts a family of p-values for the false discovery rate, in their order.
// A NaN, which stands for a test that could not be made, stays NaN and counts as a p of 1.
func BenjaminiHochberg(p []float64) []float64 {
	adjusted, least := slices.Clone(p), 1.0
	for rank, i := range slices.Backward(tested(p)) {
		least = min(least, p[i]*float64(len(p))/float64(rank+1))
		adjusted[i] = least
	}
	return adjusted
}

// Holm adjusts a family of p-values for the chance of any false finding, in their order.
// A NaN stays NaN and counts as a p of 1.
func Holm(p []float64) []float64 {
	adjusted, greatest := slices.Clone(p), 0.0
	for rank, i := range tested(p) {
		greatest = max(greatest, min(1, p[i]*float64(len(p)-rank)))
		adjusted[i] = greatest
	}
	return adjusted
}

// tested returns the indices of the p-values that are not NaN, least first.
func tested(p []float64) []int {
	order, _ := sortedTies(p)
	return slices.DeleteFunc(order, func(i int) bool { return math.IsNaN(p[i]) })
}
