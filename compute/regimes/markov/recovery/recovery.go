// Package recovery plants a regime in runs of hours, and asks whether Pipeline 3, fitted afresh, recovers it.
package recovery

import (
	"errors"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Design is what all trials of a step share.
type Design struct {
	Pipeline markov.Recipe `json:"pipeline"`
	RunHours float64       `json:"run_hours"` // the mean length of a planted run
	F1       float64       `json:"f1"`        // from which the planted hours count as recovered
}

// Validate describes what is wrong with the design.
func (d Design) Validate() error {
	return errors.Join(d.Pipeline.Validate(), param.Above("run_hours", d.RunHours, 1), param.Between("f1", d.F1, 0, 1))
}

// ValidateShare is an error unless runs of the design's length can cover that share of the hours.
func (d Design) ValidateShare(name string, share float64) error {
	return param.Between(name, share, 0, d.RunHours/(d.RunHours+1))
}

// Regime is a pattern, and how much of the time it holds.
type Regime struct {
	Share    float64
	Plant    func(*plant.Bed, series.Hour)
	Endpoint markov.Endpoint // in which it should show
}

// Trend is the regime in which each return carries on a part of the one before.
func Trend(share, strength float64) Regime {
	return Regime{share, func(bed *plant.Bed, h series.Hour) { bed.Trend(h, strength) }, markov.Trend}
}

// Outcome is what a trial found: in the score period, unless a name says otherwise.
type Outcome struct {
	Endpoint      string  `json:"endpoint"`
	Share         float64 `json:"share"`
	K             int     `json:"k"`
	PlantedStates int     `json:"planted_states"`
	PlantedHours  int     `json:"planted_hours"`
	F1            float64 `json:"f1"`
	FitEta2       float64 `json:"fit_eta2"`
	Eta2          float64 `json:"eta2"`
	AdjustedP     float64 `json:"adjusted_p"`
	Recovered     bool    `json:"recovered"` // F1 reached its mark, and η² the floor
	Detected      bool    `json:"detected"`  // the endpoint met its mark in both periods, as a real regime must
}

// Try plants a regime and runs the pipeline on the result. Equal generators plant it in the same hours.
func (d Design) Try(s *series.Series, regime Regime, rng *rand.Rand) (Outcome, error) {
	hours := s.Hours(series.Cut{})
	// The score period is drawn last, so that its length moves nothing in the fit period.
	starts, nulls := rand.New(rand.NewPCG(rng.Uint64(), 0)), rand.New(rand.NewPCG(rng.Uint64(), 0))
	planted := plant.Runs(len(hours), regime.Share, d.RunHours, rng)
	fitted, err := d.Pipeline.Fit(plant.Each(s, hours, planted, regime.Plant), starts)
	if err != nil {
		return Outcome{}, err
	}
	tests, err := d.Pipeline.Test(fitted.Labelling, nulls)
	if err != nil {
		return Outcome{}, err
	}
	plantedStates := mostlyPlanted(fitted.In(series.Fit).Labels, series.In(hours, series.Fit, planted), fitted.K)
	truth, test := series.In(hours, series.Score, planted), tests[series.Score][regime.Endpoint]
	f1 := stats.F1(truth, subset.Pick(plantedStates, fitted.In(series.Score).Labels), 1)
	return Outcome{
		Endpoint: test.Endpoint, Share: regime.Share, K: fitted.K, PlantedStates: plant.Count(plantedStates), PlantedHours: plant.Count(truth),
		F1: f1, FitEta2: tests[series.Fit][regime.Endpoint].Eta2, Eta2: test.Eta2, AdjustedP: test.AdjustedP,
		Recovered: f1 >= d.F1 && test.Eta2 >= d.Pipeline.Mark.Eta2, Detected: tests.Passed(regime.Endpoint),
	}, nil
}

// mostlyPlanted labels a state 1 if most of its hours are planted, and else 0.
func mostlyPlanted(labels, planted []int, k int) []int {
	majority := make([]float64, k)
	for i, label := range labels {
		majority[label] += float64(2*planted[i] - 1)
	}
	return stats.Bins(majority, []float64{0})
}
