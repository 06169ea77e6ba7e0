package clustered

import (
	"fmt"

	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Needed returns the model of the one needed step that saved one, and that step's results.
func Needed(job *step.Job) (Model, step.Results, error) {
	results, err := job.NeedWith(ModelFile)
	if err != nil {
		return Model{}, nil, fmt.Errorf("this step examines one pipeline, so %w", err)
	}
	model, err := series.Get[Model](results, ModelFile)
	return model, results, err
}

// NeededFixedPCA is Needed, for a step that examines Pipeline 1 under fixed scaling.
func NeededFixedPCA(job *step.Job) (Model, step.Results, error) {
	model, results, err := Needed(job)
	if err == nil && (model.Space.PCA == nil || model.Space.Recipe.Scaling != latent.Fixed) {
		err = fmt.Errorf("needs must name a step that uses regimes/pca with scaling: %s", latent.Fixed)
	}
	return model, results, err
}
