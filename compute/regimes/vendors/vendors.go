// Package vendors is experiment 6: do two feeds of one market give the same states?
package vendors

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Pipelines        models.Recipes `json:"pipelines"`
	Clocks           Clocks         `json:"clocks"`
	LeastCorrelation float64        `json:"least_correlation"` // of returns, under which the feeds are not of one market
	LeastHours       int            `json:"least_hours"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Pipelines.Validate(), p.Clocks.validate(), param.AtLeast("least_hours", p.LeastHours, 3))
}

// report is the step's results. Whatever was not reached stays missing.
type report struct {
	Ran         bool        `json:"ran"`
	Reason      string      `json:"reason"` // why not
	Synthetic   bool        `json:"synthetic"`
	Lag         step.Number `json:"lag_minutes"` // by which the second feed's clock was ahead
	Correlation step.Number `json:"correlation"`
	Bars        int         `json:"bars"`
	Hours       int         `json:"hours"`
	First       string      `json:"first"`
	Last        string      `json:"last"`

	PCA         step.Number `json:"pca_ari"`
	CAE         step.Number `json:"cae_ari"`
	PCANoVolume step.Number `json:"pca_ari_no_volume"`
	CAENoVolume step.Number `json:"cae_ari_no_volume"`
	PCAReseeded step.Number `json:"pca_reseeded"`
	CAEReseeded step.Number `json:"cae_reseeded"`

	lags       []lag
	agreements []agreement
}

type agreement struct {
	Pipeline string  `json:"pipeline"`
	Volume   bool    `json:"volume"`
	K        int     `json:"k"`
	Vendors  float64 `json:"vendors_ari"`
	Reseeded float64 `json:"reseeded_ari"`
}

// Run is the step regimes/vendors.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	results, err := job.NeedWith(series.SecondFile)
	if err != nil {
		return err
	}
	var feed struct{ Given, Synthetic bool }
	second, err := series.Get[ohlc.Bars](results, series.SecondFile)
	if err := errors.Join(err, results.Values(&feed)); err != nil {
		return err
	}
	missing := step.Number(math.NaN())
	r := report{Reason: "no second feed was given", Synthetic: feed.Synthetic, Lag: missing, Correlation: missing}
	if feed.Given {
		if err := r.compare(job, params, s, second); err != nil {
			return err
		}
	}
	r.PCA, r.PCANoVolume, r.PCAReseeded = r.headline("pca")
	r.CAE, r.CAENoVolume, r.CAEReseeded = r.headline("cae")
	return errors.Join(job.WriteValues(r), job.WriteTable("agreement", table.Of(r.agreements)), job.WriteTable("lags", table.Of(r.lags)))
}

func (r *report) compare(job *step.Job, params Params, s *series.Series, secondBars ohlc.Bars) error {
	best, lags := params.Clocks.bestLag(s, s.With(secondBars))
	if lags == nil {
		r.Reason = "the feeds have no unsealed time in common"
		return nil
	}
	first, second, err := common(s, secondBars, best)
	if err != nil {
		return err
	}
	correlation := stat.Correlation(first.Returns, second.Returns, nil)
	r.lags, r.Lag, r.Correlation = lags, step.Number(best), step.Number(correlation)
	r.Bars, r.Hours = first.Len(), len(first.Hours(series.Cut{}))
	switch {
	case r.Hours < params.LeastHours:
		r.Reason = fmt.Sprintf("the feeds have %d unsealed hours in common, and %d are needed", r.Hours, params.LeastHours)
		return nil
	case !(correlation >= params.LeastCorrelation):
		r.Reason = "the feeds' returns do not move together at any lag, so they do not seem to quote one market"
		return nil
	}
	r.Ran, r.Reason = true, ""
	r.First, r.Last = series.DateOf(first.Time[0]).String(), series.DateOf(first.Time[first.Len()-1]).String()
	for _, recipe := range params.Pipelines.Both() {
		if first.Volume != nil && second.Volume != nil {
			if err := r.agree(job, first, second, &recipe); err != nil {
				return err
			}
		}
		if err := r.agree(job, first.WithoutVolume(), second.WithoutVolume(), &recipe); err != nil {
			return err
		}
	}
	return nil
}

// agree fits on the first feed, on the second, and on the first again, each from a seed of its own.
// It pins the recipe to the k of its first fit, so that no later ARI is lowered by a different k.
func (r *report) agree(job *step.Job, first, second *series.Series, recipe *clustered.Recipe) error {
	var labels [3][]int
	for i, s := range []*series.Series{first, second, first} {
		name := fmt.Sprintf("%s-%s-%d-channels", recipe.Pipeline(), [...]string{"first", "second", "reseeded"}[i], s.ChannelCount())
		fitted, err := models.Fit(job, name, s, series.Cut{}, *recipe)
		if err != nil {
			return err
		}
		labels[i], recipe.Clustering.Grid = fitted.Labels, []int{fitted.K}
	}
	r.agreements = append(r.agreements, agreement{
		recipe.Pipeline(), first.Volume != nil, recipe.Clustering.Grid[0], stats.ARI(labels[0], labels[1]), stats.ARI(labels[0], labels[2]),
	})
	return nil
}

// headline picks a pipeline's figures. The yardstick is that of its fullest set of channels.
func (r *report) headline(pipeline string) (with, without, reseeded step.Number) {
	with, without, reseeded = step.Number(math.NaN()), step.Number(math.NaN()), step.Number(math.NaN())
	for _, a := range r.agreements {
		switch {
		case a.Pipeline != pipeline:
		case a.Volume:
			with, reseeded = step.Number(a.Vendors), step.Number(a.Reseeded)
		case math.IsNaN(float64(with)):
			without, reseeded = step.Number(a.Vendors), step.Number(a.Reseeded)
		default:
			without = step.Number(a.Vendors)
		}
	}
	return with, without, reseeded
}
