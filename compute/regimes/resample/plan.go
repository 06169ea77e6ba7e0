package resample

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Plan is the parameters that all checks of stability have.
type Plan struct {
	Refits  int     `json:"refits"`
	RunDays int     `json:"run_days"` // the days that are resampled together
	Starts  int     `json:"starts"`   // of the search for rivals
	SameARI float64 `json:"same_ari"` // from which two solutions count as one
}

// Validate describes what is wrong with the plan.
func (p Plan) Validate() error {
	return errors.Join(param.AtLeast("refits", p.Refits, 2), param.AtLeast("run_days", p.RunDays, 1),
		param.AtLeast("starts", p.Starts, 1), param.Between("same_ari", p.SameARI, 0, 1))
}

// IsRival reports whether a solution is unlike a pipeline's own, and the days do not show its loss to be greater.
func (p Plan) IsRival(agreement float64, excess stats.Estimate) bool {
	return agreement < p.SameARI && excess.Low <= 0
}

// Agreements sums up the ARIs of refits with a pipeline's own states.
type Agreements struct {
	Refits       int         `json:"refits"`
	Agreement    step.Number `json:"agreement"` // the median
	AgreementLow step.Number `json:"agreement_low"`
	Same         int         `json:"same"` // refits that count as the pipeline's own solution
}

// Agree sums up the refits' agreements.
func Agree[Refit any](plan Plan, refits []Refit, agreement func(Refit) float64) Agreements {
	least, median, _ := Spread(refits, agreement)
	same := subset.Where(refits, func(refit Refit) bool { return agreement(refit) >= plan.SameARI })
	return Agreements{len(refits), median, least, len(same)}
}

// Spread returns the least, the median and the greatest of a figure, which are NaN if no refit has it.
func Spread[Refit any](refits []Refit, figure func(Refit) float64) (least, median, greatest step.Number) {
	values := make([]float64, len(refits))
	for i, refit := range refits {
		values[i] = figure(refit)
	}
	q := stats.Quantiles(values, 0, 0.5, 1)
	return step.Number(q[0]), step.Number(q[1]), step.Number(q[2])
}
