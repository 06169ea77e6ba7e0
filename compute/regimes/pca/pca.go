// Package pca is Pipeline 1: pictures, their principal components, and k-means.
package pca

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Run is the step regimes/pca.
func Run(job *step.Job) error {
	space, common, err := pipeline.Run(job, "pca", latent.FitPCA)
	if err != nil {
		return err
	}
	type component struct {
		Component  int     `json:"component"`
		Share      float64 `json:"share"`
		Cumulative float64 `json:"cumulative"`
	}
	var spectrum []component
	explained := 0.0
	for i, variance := range space.PCA.Variances {
		share := variance / space.PCA.TotalVariance
		explained += share
		spectrum = append(spectrum, component{i + 1, share, explained})
	}
	values := struct {
		pipeline.Values
		Explained step.Number `json:"explained"`
	}{common, step.Number(explained)}
	return errors.Join(job.WriteValues(values), job.WriteTable("spectrum", table.Of(spectrum)))
}
