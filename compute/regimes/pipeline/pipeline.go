// Package pipeline is what Pipelines 1 and 2 do alike: fit, cluster, score, and freeze the results.
package pipeline

import (
	"errors"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of a pipeline's step.
type Params struct {
	clustered.Recipe
	Test states.Testing `json:"test"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error { return errors.Join(p.Recipe.Validate(), p.Test.Validate()) }

// Values are the values that both pipelines have.
type Values struct {
	states.Headline
	Rule              string      `json:"rule"`
	Dimensions        int         `json:"dimensions"`
	Channels          int         `json:"channels"`
	AddedChannels     []string    `json:"added_channels"`
	FitWindows        int         `json:"fit_windows"`
	ClusteredWindows  int         `json:"clustered_windows"`
	SilhouetteWindows int         `json:"silhouette_windows"`
	Silhouette        step.Number `json:"silhouette"`
	SeedARI           step.Number `json:"seed_ari"`
	VolatilityARI     step.Number `json:"volatility_ari"` // over the hours of both periods
}

// Run runs a pipeline, whose parameters must be of the given kind, and freezes its tables
// and its model. It leaves the values to the caller, who adds to them.
func Run(job *step.Job, kind string, fitSpace latent.Fitter) (*latent.Space, Values, error) {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return nil, Values{}, err
	}
	if params.Pipeline() != kind {
		return nil, Values{}, fmt.Errorf("these are the parameters of regimes/%s, not of regimes/%s", params.Pipeline(), kind)
	}
	fitted, err := clustered.Fit(job, kind, s, series.Cut{}, params.Recipe, fitSpace)
	if err != nil {
		return nil, Values{}, err
	}
	labelling := fitted.Labelling(s)
	scores := labelling.Scores(params.Test, job.Rand)
	values := Values{
		Headline: scores[series.Score].Headline(), Rule: fitted.Rule, Dimensions: fitted.Centres.Cols,
		Channels: s.ChannelCount() + len(params.Channels), AddedChannels: append([]string{}, params.Channels...),
		FitWindows: s.CountWindows(series.Cut{}, series.Fit), ClusteredWindows: fitted.Windows, SilhouetteWindows: fitted.SilhouetteWindows,
		Silhouette: step.Number(fitted.Silhouette), SeedARI: step.Number(fitted.SeedARI), VolatilityARI: step.Number(labelling.VolatilityARI()),
	}
	return fitted.Space, values, errors.Join(
		labelling.Write(job), states.WriteScores(job, scores), job.WriteTable("candidates", table.Of(fitted.Candidates)),
		writeRanges(job, fitted.Space.Ranges, slices.Concat(series.ChannelNames[:s.ChannelCount()], params.Channels)), fitted.Save(job, s),
	)
}

// writeRanges freezes the fixed scaling, from which a page draws any hour's pictures.
func writeRanges(job *step.Job, ranges []gasf.Range, channels []string) error {
	if ranges == nil {
		return nil
	}
	var low, high []float32
	for _, r := range ranges {
		low, high = append(low, r.Low), append(high, r.High)
	}
	return job.WriteTable("ranges", table.New(table.Texts("channel", channels), table.Numbers("low", low), table.Numbers("high", high)))
}
