// Package resample draws the days of a series again, and sums up what refits on them show.
package resample

import (
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
)

// Runs divides the indices of windows, which are in time order, into runs of so many of their days in UTC.
// Volatility lasts for days, so single days would pass for more independent than they are.
func Runs(s *series.Series, starts []int, days int) [][]int {
	var runs [][]int
	seen, last := 0, series.Date(0)
	for i, start := range starts {
		if date := series.DateOf(s.Time[start]); i == 0 || date != last {
			if seen%days == 0 {
				runs = append(runs, nil)
			}
			seen, last = seen+1, date
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], i)
	}
	return runs
}

// Draw draws as many runs as there are, with replacement, and returns their indices.
func Draw(runs [][]int, rng *rand.Rand) []int {
	var indices []int
	for range runs {
		indices = append(indices, runs[rng.IntN(len(runs))]...)
	}
	return indices
}

// Hours resamples the days of each period apart, and returns the indices of the hours drawn.
func Hours(s *series.Series, hours series.Hours, days int, rng *rand.Rand) []int {
	var indices []int
	for _, period := range series.Unsealed {
		first, _ := hours.Range(period)
		for _, i := range Draw(Runs(s, hours.In(period).Starts(), days), rng) {
			indices = append(indices, first+i)
		}
	}
	return indices
}

// Eta2 allows for chance once more. Chance adds k - 1 to the H of a sample, which η²
// takes off, and drawing from that sample adds as much again.
func Eta2(effect states.Effect, k int) float64 {
	return effect.Eta2 - float64(k-1)/float64(effect.Tested-k)
}
