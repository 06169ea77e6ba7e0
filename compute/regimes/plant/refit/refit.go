// Package refit fits the study's two fixed-scale pipelines afresh, on a market with a planted pattern.
package refit

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Params are the parameters that all steps with planted patterns and probes have.
type Params struct {
	Samples int            `json:"samples"` // on which the autoencoder is trained
	Probe   probe.Settings `json:"probe"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(param.AtLeast("samples", p.Samples, 1), p.Probe.Validate())
}

// Scatter plants a pattern in a share of each period's hours, at random. It returns the planted series and the hours' labels.
func Scatter(s *series.Series, share float64, pattern func(*plant.Bed, series.Hour), rng *rand.Rand) (*series.Series, []int) {
	hours := s.Hours(series.Cut{})
	var labels []int
	for _, period := range series.Unsealed {
		labels = append(labels, plant.Scattered(len(hours.In(period)), share, rng)...)
	}
	return plant.Each(s, hours, labels, pattern), labels
}

// Latent is a pipeline's view of a series.
type Latent struct {
	Pipeline string
	Space    *latent.Space
	Codes    kernel.Matrix // a row for each hour
}

// Both fits PCA and then the autoencoder by the recipes of the needed steps
// that have fixed scaling, so that a control tests the very pipeline that gave the null.
func (p Params) Both(job *step.Job, planted *series.Series) ([]Latent, error) {
	saved, err := models.Load(job)
	if err != nil {
		return nil, err
	}
	saved = slices.DeleteFunc(saved, func(s models.Saved) bool { return s.Space.Recipe.Scaling != latent.Fixed })
	if !models.IsPair(saved) {
		return nil, fmt.Errorf("needs must name one step that uses regimes/pca and one that uses regimes/cae, each with scaling: %s", latent.Fixed)
	}
	saved[1].Space.Recipe.Autoencoder.Samples = p.Samples
	views := make([]Latent, len(saved))
	for i, model := range saved {
		recipe := model.Space.Recipe
		space, err := models.FitSpace(job, recipe.Pipeline(), planted, series.Cut{}, recipe)
		if err != nil {
			return nil, err
		}
		codes, err := space.Encode(planted, planted.Hours(series.Cut{}).Starts())
		if err != nil {
			return nil, err
		}
		views[i] = Latent{recipe.Pipeline(), space, codes}
	}
	return views, nil
}
