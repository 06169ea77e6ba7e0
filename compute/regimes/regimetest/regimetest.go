// Package regimetest gives the regime study's tests small markets, small recipes and a way to run a step.
package regimetest

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/nn"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

// Start is Monday 1 March 2021, two weeks before New York's clocks change.
const Start series.Date = 1614556800

// Rules returns the study's rules for periods of so many calendar days from Start.
func Rules(fitDays, scoreDays int) series.Rules {
	return series.Rules{
		FitFrom: Start, ScoreFrom: Start + series.Date(fitDays*series.Day), SealedFrom: Start + series.Date((fitDays+scoreDays)*series.Day),
		BreakMinutes: 30, WindowBars: 60, VolumeBars: 60,
		Session: series.Session{Zone: "America/New_York", Open: 9*60 + 30, Close: 16 * 60},
	}
}

// Market draws a synthetic market with no sealed period.
func Market(t testing.TB, seed uint64, fitDays, scoreDays int, trend synthetic.Trend) *series.Series {
	t.Helper()
	rules := Rules(fitDays, scoreDays)
	market := synthetic.Market{Days: fitDays + scoreDays, Volatility: 2.5, Price: 12000, Step: 0.25, Trend: trend}
	return Must(series.New(Must(market.Bars(rules, rand.New(rand.NewPCG(seed, 0))))(t), rules))(t)
}

// PCA is a quick recipe for Pipeline 1, on pictures of 12 points.
func PCA() clustered.Recipe {
	return clustered.Recipe{
		Recipe:     latent.Recipe{Scaling: latent.Fixed, Tail: 0.005, Points: 12, Components: 8},
		Clustering: clustered.Clustering{Grid: []int{3, 5}, Restarts: 2, SilhouetteWindows: 500, GapWindows: 200, GapReferences: 2, Seeds: 1},
	}
}

// CAE is a quick recipe for Pipeline 2, on pictures of 12 points.
func CAE() clustered.Recipe {
	recipe := PCA()
	recipe.Components, recipe.Clustering.Windows = 0, 500
	recipe.Autoencoder = &latent.Training{
		Recipe:  nn.Recipe{Samples: 1280, Batch: 64, Rate: 3e-3, Beta2: 0.99, WarmUp: 2, Decay: 0.25, Checks: 2},
		HeldOut: 0.1, ValidationWindows: 64, MeanWindows: 128,
	}
	return recipe
}

// Job returns a job whose parameters are the given value as JSON.
func Job[Params any](t testing.TB, params Params, needs map[string]step.Results) *step.Job {
	t.Helper()
	return &step.Job{Params: Must(json.Marshal(params))(t), Seed: 1, Needs: needs, Out: t.TempDir()}
}

// Run runs a step, which must succeed, and returns its outputs.
func Run(t testing.TB, run step.Func, job *step.Job) step.Results {
	t.Helper()
	if err := run(job); err != nil {
		t.Fatal(err)
	}
	return fixture.Files(t, job.Out)
}

// Needs returns the needs of a step that reads the series and nothing else.
func Needs(t testing.TB, s *series.Series) map[string]step.Results {
	t.Helper()
	return map[string]step.Results{"regimes_bars": Run(t, s.Save, &step.Job{Out: t.TempDir()})}
}

// Must fails the test on an error, as in Must(f())(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
