// Package plant puts known patterns into a series' returns, so that a pipeline can be
// asked to find them. Each bar keeps its wicks, its gap from the close before, and its volume.
package plant

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

// Scattered labels a share of n hours 1, at random, and the rest 0.
func Scattered(n int, share float64, rng *rand.Rand) []int {
	labels := make([]int, n)
	for _, i := range rng.Perm(n)[:int(math.Round(share*float64(n)))] {
		labels[i] = 1
	}
	return labels
}

// Runs labels about a share of n hours 1, in runs of the given mean length, and the rest 0.
func Runs(n int, share, meanLength float64, rng *rand.Rand) []int {
	change := [2]float64{share / (1 - share) / meanLength, 1 / meanLength}
	labels, label := make([]int, n), 0
	if rng.Float64() < share {
		label = 1
	}
	for i := range labels {
		if labels[i] = label; rng.Float64() < change[label] {
			label = 1 - label
		}
	}
	return labels
}

// Bed holds a series' returns while patterns are planted in them.
type Bed struct {
	original *series.Series
	returns  []float64
}

// In starts planting in a copy of a series. The hours that its methods take are that series' own.
func In(s *series.Series) *Bed { return &Bed{s, slices.Clone(s.Returns)} }

// perBar is an hour's volatility a bar, as a log return.
func perBar(h series.Hour) float64 {
	return h.RV / series.BasisPoints / math.Sqrt(float64(h.End-h.Start))
}

// Wave adds to an hour's returns a sine with a period of so many bars, starting at zero.
// Its amplitude, which may be negative, is in units of the hour's per-bar volatility.
func (b *Bed) Wave(h series.Hour, period, amplitude float64) {
	for t := range h.End - h.Start {
		b.returns[h.Start+t] += amplitude * perBar(h) * math.Sin(2*math.Pi*float64(t)/period)
	}
}

// Drift adds to each of so many returns after an hour, as far as the next break, size times the hour's per-bar volatility.
func (b *Bed) Drift(h series.Hour, bars int, size float64) {
	floats.AddConst(size*perBar(h), b.returns[h.End:min(h.End+bars, h.Limit)])
}

// Trend lets r'[t] = r[t] + strength·r'[t-1] within an hour, and rescales that to the hour's own volatility.
func (b *Bed) Trend(h series.Hour, strength float64) {
	returns := b.returns[h.Start:h.End]
	before := floats.Norm(returns, 2)
	for t := 1; t < len(returns); t++ {
		returns[t] += strength * returns[t-1]
	}
	if before > 0 {
		floats.Scale(before/floats.Norm(returns, 2), returns)
	}
}

// Series returns the planted series. Its hours have the same bars as the original's, but their own volatility.
func (b *Bed) Series() *series.Series {
	old, n := b.original, b.original.Len()
	bars := ohlc.Bars{Time: old.Time, Volume: old.Volume, Open: make([]float64, n), High: make([]float64, n), Low: make([]float64, n), Close: make([]float64, n)}
	for _, stretch := range old.Stretches {
		// One factor on all of a bar's prices keeps equal prices equal, and so a flat bar flat.
		factor := 1.0
		for i := stretch.Start; i < stretch.End; i++ {
			bars.Open[i] = factor * old.Open[i]
			if change := b.returns[i] - old.Returns[i]; change != 0 {
				factor *= math.Exp(change)
			}
			bars.Close[i] = factor * old.Close[i]
			bars.High[i] = max(bars.Open[i], bars.Close[i]) * (old.High[i] / max(old.Open[i], old.Close[i]))
			bars.Low[i] = min(bars.Open[i], bars.Close[i]) * (old.Low[i] / min(old.Open[i], old.Close[i]))
		}
	}
	return old.With(bars)
}
