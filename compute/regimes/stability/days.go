package stability

import (
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/series"
)

// runs divides the indices of windows, which are in time order, into runs of so many of their days in UTC.
// Volatility lasts for days, so single days would pass for more independent than they are.
func runs(s *series.Series, starts []int, days int) [][]int {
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

// resample draws as many runs as there are, with replacement, and returns their indices.
func resample(runs [][]int, rng *rand.Rand) []int {
	var indices []int
	for range runs {
		indices = append(indices, runs[rng.IntN(len(runs))]...)
	}
	return indices
}

// resampleHours resamples the days of each period apart, and returns the indices of the hours drawn.
func resampleHours(s *series.Series, hours series.Hours, days int, rng *rand.Rand) []int {
	var indices []int
	for _, period := range series.Unsealed {
		first, _ := hours.Range(period)
		for _, i := range resample(runs(s, hours.In(period).Starts(), days), rng) {
			indices = append(indices, first+i)
		}
	}
	return indices
}
