// Package judge is the step that compares the forecasts: each cell's metrics, and every difference between feature sets with its interval.
package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
)

type params struct {
	metrics.Resampling
	Level float64 `json:"level"` // of the tests
}

// values are those of the test period, averaged over the architectures.
type values struct {
	Blocks int  `json:"blocks"`
	Enough bool `json:"enough"` // blocks for any verdict
	Fits   int  `json:"fits"`

	// What the times add in the two tests that count, QLIKE and direction. Their p is corrected by Holm's method.
	Variance  gain `json:"variance"`
	Direction gain `json:"direction"`

	NLL            gain `json:"nll"`              // what the times add
	Tails          gain `json:"tails"`            // what the Student-t adds to its twin's NLL, on the full set
	TailsOverTimes gain `json:"tails_over_times"` // the difference of those two

	Tradable metrics.Interval `json:"tradable"` // on the full set

	ExcessKurtosis      step.Number `json:"excess_kurtosis"`
	ValidationKurtosis  step.Number `json:"validation_excess_kurtosis"`
	CalibrationByChance step.Number `json:"calibration_by_chance"`
}

// Run scores the forecasts of all the needed steps.
func Run(job *step.Job) error {
	p := params{metrics.DefaultResampling(), 0.05}
	if err := errors.Join(job.ReadParams(&p), p.Check()); err != nil {
		return err
	} else if p.Level <= 0 || p.Level >= 1 {
		return fmt.Errorf("level must lie between 0 and 1, not %v", p.Level)
	}
	fields, err := p.load(job)
	if err != nil {
		return err
	}
	validation, test := fields[0], fields[1]
	return errors.Join(
		job.WriteValues(p.values(test, validation)),
		job.WriteTable("cells", test.cellsTable()),
		job.WriteTable("validation", validation.cellsTable()),
		job.WriteTable("baselines", baselinesTable([]*field{test, validation})),
		job.WriteTable("levels", both(test, validation, (*field).levels)),
		job.WriteTable("gains", both(test, validation, p.gains)),
		job.WriteTable("shares", both(test, validation, p.shares)),
		job.WriteTable("deciles", both(test, validation, (*field).deciles)),
		job.WriteTable("histograms", both(test, validation, (*field).histograms)),
		job.WriteTable("spreads", both(test, validation, (*field).spreads)),
	)
}

func both[Row any](first, second *field, rows func(*field) []Row) *table.Table {
	return table.Of(append(rows(first), rows(second)...))
}

// load returns a field for each held-out period. It holds few fits' forecasts at a time.
func (p params) load(job *step.Job) (fields []*field, err error) {
	d, err := timing.LoadDataset(job)
	if err != nil {
		return nil, err
	}
	files := timing.ForecastFiles(job)
	var entries [timing.Periods][]entry
	for _, period := range timing.HeldOut {
		fields, entries[period] = append(fields, &field{period: period, outcomes: p.Outcomes(d, period)}), make([]entry, len(files))
	}
	sampling, failures := d.Sampling, make([]error, len(files))
	parallel.For(len(files), func(_, i int) {
		fit, forecasts, err := sampling.LoadForecasts(files[i])
		if failures[i] = err; err == nil {
			for _, f := range fields {
				entries[f.period][i] = newEntry(fit, forecasts[f.period], f.outcomes)
			}
		}
	})
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	for _, f := range fields {
		if err := f.arrange(entries[f.period]); err != nil {
			return nil, err
		}
		f.bootstrap(p.Draws, job.Rand(f.period.String()).Uint64())
	}
	return fields, nil
}

func (p params) values(f, validation *field) values {
	all := len(f.networks) // the row of their average
	variance, direction := f.estimate(addingTimes.gain(all, metrics.QLIKE)), f.estimate(addingTimes.gain(all, metrics.Direction))
	corrected := stats.Holm([]float64{variance.P, direction.P})
	variance.P, direction.P = corrected[0], corrected[1]

	times := addingTimes.gain(all, metrics.NLL)
	tails := func(b board) float64 { return b[all][timing.Full].TailGain() }
	v := values{
		Blocks: f.outcomes.Blocks, Enough: f.outcomes.Blocks >= p.MinBlocks,
		Variance: p.judge(f, variance), Direction: p.judge(f, direction),
		NLL: p.judge(f, f.estimate(times)), Tails: p.judge(f, f.estimate(tails)),
		TailsOverTimes: p.judge(f, f.estimate(func(b board) float64 { return tails(b) - times(b) })),
		Tradable:       metrics.IntervalOf(f.estimate(func(b board) float64 { return b[all][timing.Full][metrics.Tradable] })),

		ExcessKurtosis:      step.Number(stat.ExKurtosis(f.outcomes.Returns, nil)),
		ValidationKurtosis:  step.Number(stat.ExKurtosis(validation.outcomes.Returns, nil)),
		CalibrationByChance: step.Number(metrics.CalibrationByChance(len(f.outcomes.Returns))),
	}
	f.eachCell(func(_ place, _ int, c cell) { v.Fits += len(c) })
	return v
}

// spreadRow holds two ranges of the NLL.
type spreadRow struct {
	Period        string  `json:"period"`
	Architectures float64 `json:"architectures"` // on the full set
	FeatureSets   float64 `json:"feature_sets"`  // on average
}

func (f *field) spreads() []spreadRow {
	var byModel, bySet []float64
	for model := range f.networks {
		byModel = append(byModel, f.observed[model][timing.Full][metrics.NLL])
	}
	for _, scores := range f.observed[len(f.networks)] {
		bySet = append(bySet, scores[metrics.NLL])
	}
	return []spreadRow{{f.period.String(), slices.Max(byModel) - slices.Min(byModel), slices.Max(bySet) - slices.Min(bySet)}}
}
