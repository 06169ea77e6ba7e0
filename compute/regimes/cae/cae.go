// Package cae is Pipeline 2: pictures, a convolutional autoencoder's codes, and k-means.
package cae

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/latent/autoencoder"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Run is the step regimes/cae.
func Run(job *step.Job) error {
	space, common, err := pipeline.Run(job, "cae", autoencoder.Fit)
	if err != nil {
		return err
	}
	type check struct {
		Samples    int     `json:"samples"`
		Training   float64 `json:"training"`
		Validation float64 `json:"validation"`
	}
	net := space.Net.(*autoencoder.Net)
	history := net.History
	var curve []check
	for _, c := range history.Checks {
		curve = append(curve, check(c))
	}
	values := struct {
		pipeline.Values
		Samples        int         `json:"samples"`
		KeptSamples    int         `json:"kept_samples"` // after which the kept weights were taken
		ValidationLoss step.Number `json:"validation_loss"`
		Weights        int         `json:"weights"`
	}{common, curve[len(curve)-1].Samples, history.Best.Samples, step.Number(history.Best.Validation), len(net.Weights)}
	return errors.Join(job.WriteValues(values), job.WriteTable("loss", table.Of(curve)))
}
