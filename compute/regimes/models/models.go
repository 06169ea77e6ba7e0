// Package models fits and loads the model of either pipeline. A step that has only one does without it.
package models

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/latent/autoencoder"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Recipes are the parameters of a step that refits both pipelines.
type Recipes struct {
	PCA clustered.Recipe `json:"pca"`
	CAE clustered.Recipe `json:"cae"`
}

// Both returns the two recipes, PCA's first.
func (r Recipes) Both() []clustered.Recipe { return []clustered.Recipe{r.PCA, r.CAE} }

// Validate describes what is wrong with the recipes.
func (r Recipes) Validate() error {
	if r.PCA.Autoencoder != nil || r.CAE.Autoencoder == nil {
		return errors.New("pipelines must have a pca with components and a cae with an autoencoder")
	}
	return errors.Join(r.PCA.Validate(), r.CAE.Validate())
}

// FitSpace implements latent.Fitter, for any recipe.
func FitSpace(job *step.Job, name string, s *series.Series, cut series.Cut, recipe latent.Recipe) (*latent.Space, error) {
	if recipe.Autoencoder != nil {
		return autoencoder.Fit(job, name, s, cut, recipe)
	}
	return latent.FitPCA(job, name, s, cut, recipe)
}

// Fit is clustered.Fit, for any recipe.
func Fit(job *step.Job, name string, s *series.Series, cut series.Cut, recipe clustered.Recipe) (*clustered.Fitted, error) {
	return clustered.Fit(job, name, s, cut, recipe, FitSpace)
}
