// Package refits asks how much of Pipeline 3's result is owed to the days that it happened
// to see, and to the optimum at which Baum-Welch happened to stop.
package refits

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/hmm"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct{ resample.Plan }

// Values are the step's values. Each low and high is the least and the greatest among the refits.
type Values struct {
	resample.Agreements
	TrendEta2Low      step.Number `json:"trend_eta2_low"`
	TrendEta2High     step.Number `json:"trend_eta2_high"`
	DirectionEta2Low  step.Number `json:"direction_eta2_low"`
	DirectionEta2High step.Number `json:"direction_eta2_high"`
	Rivals            int         `json:"rivals"`    // starts that ended at another solution, and one that is as good
	RivalARI          step.Number `json:"rival_ari"` // the least among them
}

// figures are what a model's states show. Each η² is of the score period.
type figures struct {
	Agreement     float64 `json:"agreement"` // the ARI with the pipeline's own states, over all hours
	TrendEta2     float64 `json:"trend_eta2"`
	DirectionEta2 float64 `json:"direction_eta2"`
}

// solution is where one start ended, on the days as they are.
type solution struct {
	figures
	Excess     float64 `json:"excess"`     // the log-likelihood a fit hour by which it is behind the pipeline's own
	ExcessLow  float64 `json:"excess_low"` // the 95% interval, from resampled days
	ExcessHigh float64 `json:"excess_high"`
	Rival      bool    `json:"rival"`
}

// subject is the pipeline under examination.
type subject struct {
	Params
	markov.Saved
	own         states.Labelling
	likelihoods []float64 // of each hour
}

// Run is the step regimes/refits.
func Run(job *step.Job) error {
	var s subject
	bars, err := series.Begin(job, &s.Params)
	if err != nil {
		return err
	}
	if s.Saved, err = markov.Needed(job); err != nil {
		return fmt.Errorf("this step examines one that uses regimes/hmm, so %w", err)
	}
	filtered := s.Model.Filter(s.Rows)
	s.own = states.Labelling{Series: bars, Hours: bars.Hours(series.Cut{}), Labels: filtered.States, K: len(s.Model.Start)}
	s.likelihoods = filtered.LogLikelihoods

	draws, solutions := make([]figures, s.Refits), make([]solution, s.Starts)
	for i := range draws {
		job.Progress("refitting on resampled days", i, len(draws))
		if draws[i], err = s.refit(job.Rand(fmt.Sprint("refit/", i))); err != nil {
			return err
		}
	}
	for i := range solutions {
		if solutions[i], err = s.restart(job.Rand(fmt.Sprint("start/", i))); err != nil {
			return err
		}
	}
	return errors.Join(job.WriteValues(s.summarise(draws, solutions)), job.WriteTable("draws", table.Of(draws)), job.WriteTable("solutions", table.Of(solutions)))
}

// refit fits on resampled fit days, filters the hours in their true order, and tests resampled hours.
func (s *subject) refit(rng *rand.Rand) (figures, error) {
	indices := resample.Hours(s.own.Series, s.own.Hours, s.RunDays, rng)
	drawn := s.own
	drawn.Hours = subset.Pick(s.own.Hours, indices)
	fitRows := series.In(drawn.Hours, series.Fit, subset.Pick(s.Rows, indices))
	model, err := hmm.Fit([]hmm.Sequence{fitRows}, s.own.K, s.Recipe.Starts, rng)
	if err != nil {
		return figures{}, err
	}
	labels := model.Filter(s.Rows).States
	drawn.Labels = subset.Pick(labels, indices)
	trend, direction, err := s.effects(drawn, rng)
	return figures{stats.ARI(labels, s.own.Labels), resample.Eta2(trend, s.own.K), resample.Eta2(direction, s.own.K)}, err
}

// restart fits from one new start, and compares the likelihoods on the same days.
func (s *subject) restart(rng *rand.Rand) (solution, error) {
	model, err := hmm.Fit([]hmm.Sequence{series.In(s.own.Hours, series.Fit, s.Rows)}, s.own.K, 1, rng)
	if err != nil {
		return solution{}, err
	}
	filtered, other := model.Filter(s.Rows), s.own
	other.Labels = filtered.States
	runs := resample.Runs(s.own.Series, s.own.Hours.In(series.Fit).Starts(), s.RunDays)
	sums := stats.NewBlocks(len(runs), 2)
	for run, hours := range runs {
		for _, hour := range hours {
			sums[run][0] += s.likelihoods[hour] - filtered.LogLikelihoods[hour]
		}
		sums[run][1] = float64(len(hours))
	}
	excess := sums.Bootstrap(func(totals []float64) float64 { return totals[0] / totals[1] }, s.Recipe.Draws, rng)
	trend, direction, err := s.effects(other, rng)
	agreement := stats.ARI(other.Labels, s.own.Labels)
	return solution{figures{agreement, trend.Eta2, direction.Eta2}, excess.Value, excess.Low, excess.High, s.IsRival(agreement, excess)}, err
}

// effects measures both endpoints in the score period, without their p-values.
func (s *subject) effects(l states.Labelling, rng *rand.Rand) (trend, direction states.Effect, err error) {
	tests, err := markov.Recipe{}.Test(l, rng)
	return tests[series.Score][markov.Trend].Effect, tests[series.Score][markov.Direction].Effect, err
}

func (s *subject) summarise(draws []figures, solutions []solution) Values {
	rivals := subset.Pick(solutions, subset.Where(solutions, func(other solution) bool { return other.Rival }))
	v := Values{Agreements: resample.Agree(s.Plan, draws, func(d figures) float64 { return d.Agreement }), Rivals: len(rivals)}
	v.TrendEta2Low, _, v.TrendEta2High = resample.Spread(draws, func(d figures) float64 { return d.TrendEta2 })
	v.DirectionEta2Low, _, v.DirectionEta2High = resample.Spread(draws, func(d figures) float64 { return d.DirectionEta2 })
	v.RivalARI, _, _ = resample.Spread(rivals, func(rival solution) float64 { return rival.Agreement })
	return v
}
