package gasf_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// realWindows returns the regime study's channels and windows for the NQ bars of 2018 to 2023.
func realWindows(b *testing.B) (gasf.Series, []int) {
	var files []step.File
	for year := 2018; year <= 2023; year++ {
		name := fmt.Sprint(year, ".csv.gz")
		files = append(files, step.File{Name: name, Path: filepath.Join(fixture.Shared(b, "data/bars/nq-databento"), name)})
	}
	bars, _, err := market.ReadMinutes(files, market.Options{})
	if err != nil {
		b.Fatal(err)
	}
	newYear := func(year int) series.Date { return series.Date(time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC).Unix()) }
	rules := regimetest.Rules(1, 1)
	rules.FitFrom, rules.ScoreFrom, rules.SealedFrom = newYear(2018), newYear(2023), newYear(2024)
	all := bars.Bars
	s := regimetest.Must(series.New(all, rules))(b)
	starts := slices.Concat(s.Windows(series.Cut{}, series.Fit), s.Windows(series.Cut{}, series.Score))
	return gasf.Series{Channels: s.Channels(), Points: 60}, starts
}

func eachScaling(b *testing.B, run func(b *testing.B, s gasf.Series, starts []int)) {
	s, starts := realWindows(b)
	b.Run("window", func(b *testing.B) { run(b, s, starts) })
	s.Ranges = s.FixedRanges(starts, 0.005)
	b.Run("fixed", func(b *testing.B) { run(b, s, starts) })
}

func fit(b *testing.B, s gasf.Series, starts []int) *gasf.PCA {
	return regimetest.Must(gasf.FitPCA(s, starts, 64))(b)
}

// BenchmarkPCA fits on every window and scores them all.
func BenchmarkPCA(b *testing.B) {
	eachScaling(b, func(b *testing.B, s gasf.Series, starts []int) {
		kerneltest.Fastest(b, func() { fit(b, s, starts).Scores(s, starts) })
		b.ReportMetric(float64(len(starts)), "windows")
	})
}

// BenchmarkDeficit measures accuracy, not time. Its exact PCA takes minutes.
func BenchmarkDeficit(b *testing.B) {
	eachScaling(b, func(b *testing.B, s gasf.Series, starts []int) {
		for b.Loop() {
			b.ReportMetric(gasf.Deficit(fit(b, s, starts), s, starts), "deficit")
		}
	})
}

// BenchmarkKMeans clusters every window's scores from ten starts, to the end.
func BenchmarkKMeans(b *testing.B) {
	eachScaling(b, func(b *testing.B, s gasf.Series, starts []int) {
		scores := fit(b, s, starts).Scores(s, starts)
		cluster.UnitRows(scores)
		for _, k := range []int{3, 12} {
			b.Run(fmt.Sprint(k), func(b *testing.B) {
				kerneltest.Fastest(b, func() { regimetest.Must(cluster.KMeans(scores, k, 10, rand.New(rand.NewPCG(1, 2))))(b) })
			})
		}
	})
}

// BenchmarkExactPCA fits on as many scattered windows as the exact method is given.
func BenchmarkExactPCA(b *testing.B) {
	eachScaling(b, func(b *testing.B, s gasf.Series, starts []int) {
		few := subset.Spread(starts, 4096)
		kerneltest.Fastest(b, func() { fit(b, s, few) })
	})
}
