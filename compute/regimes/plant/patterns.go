package plant

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Each returns a copy of the series with a pattern planted in each of its hours that is labelled 1.
func Each(s *series.Series, hours series.Hours, labels []int, pattern func(*Bed, series.Hour)) *series.Series {
	bed := In(s)
	for i, h := range hours {
		if labels[i] == 1 {
			pattern(bed, h)
		}
	}
	return bed.Series()
}

// Count returns how many labels are 1.
func Count(labels []int) int {
	return len(subset.Where(labels, func(label int) bool { return label == 1 }))
}

// Sine is a wave in a share of the hours, as a step's parameters give it. See Bed.Wave.
type Sine struct {
	Share     float64 `json:"share"`
	Period    float64 `json:"period"`
	Amplitude float64 `json:"amplitude"`
}

// Validate describes what is wrong with the wave.
func (w Sine) Validate() error {
	return errors.Join(param.Between("share", w.Share, 0, 1), param.Above("period", w.Period, 2), param.Between("amplitude", w.Amplitude, 0, mostSize))
}

// mostSize is far beyond any pattern worth planting, in units of an hour's per-bar volatility.
const mostSize = 10

// Signal is a wave that foretells a drift after its hour. See Bed.Drift.
type Signal struct {
	Sine
	Drift     float64 `json:"drift"`
	DriftBars int     `json:"drift_bars"`
}

// Validate describes what is wrong with the signal.
func (s Signal) Validate() error {
	return errors.Join(s.Sine.Validate(), param.Between("drift", s.Drift, 0, mostSize), param.AtLeast("drift_bars", s.DriftBars, 1))
}

// Signal plants the wave and its drift, both with a sign of 1 or -1.
func (b *Bed) Signal(h series.Hour, signal Signal, sign float64) {
	b.Wave(h, signal.Period, sign*signal.Amplitude)
	b.Drift(h, signal.DriftBars, sign*signal.Drift)
}
