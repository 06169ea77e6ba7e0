// Package controls is the step that tries Pipeline 3 on markets whose regimes are known.
package controls

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/markov/recovery"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	recovery.Design
	Strength float64      `json:"strength"` // of the trend
	Rare     float64      `json:"rare"`     // the two shares of hours that it is planted in
	Common   float64      `json:"common"`
	Wave     plant.Signal `json:"wave"`
	Negative float64      `json:"negative"` // the share of hours that is labelled, with nothing planted
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	if err := errors.Join(p.Design.Validate(), p.Wave.Validate(), param.Between("strength", p.Strength, -1, 1)); err != nil {
		return err
	}
	return errors.Join(p.ValidateShare("rare", p.Rare), p.ValidateShare("common", p.Common),
		p.ValidateShare("wave.share", p.Wave.Share), p.ValidateShare("negative", p.Negative))
}

// Run is the step regimes/controls.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	if err := params.Pipeline.ReadFeatures(job, s); err != nil {
		return err
	}
	trials := []struct {
		name   string
		regime recovery.Regime
	}{
		{"rare", recovery.Trend(params.Rare, params.Strength)},
		{"common", recovery.Trend(params.Common, params.Strength)},
		{"wave", recovery.Regime{Share: params.Wave.Share, Endpoint: markov.Direction, Plant: func(bed *plant.Bed, h series.Hour) { bed.Signal(h, params.Wave, 1) }}},
		{"negative", recovery.Regime{Share: params.Negative, Endpoint: markov.Trend, Plant: func(*plant.Bed, series.Hour) {}}},
	}
	type row struct {
		Control string `json:"control"`
		recovery.Outcome
	}
	rows, values := make([]row, len(trials)), map[string]step.Number{}
	for i, trial := range trials {
		job.Progress("planting", i, len(trials))
		outcome, err := params.Try(s, trial.regime, job.Rand(trial.name))
		if err != nil {
			return err
		}
		rows[i] = row{trial.name, outcome}
		values["f1_"+trial.name], values["eta2_"+trial.name] = step.Number(outcome.F1), step.Number(outcome.Eta2)
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("controls", table.Of(rows)))
}
