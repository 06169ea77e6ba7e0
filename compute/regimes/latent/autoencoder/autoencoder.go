// Package autoencoder fits a latent space with a convolutional network.
package autoencoder

import (
	"encoding/gob"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/nn"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Net is a trained autoencoder.
type Net struct {
	Weights []float32
	Mean    []float32 // of the fit period's codes
	History nn.History
}

func init() { gob.Register(&Net{}) }

// Fit implements latent.Fitter, for a recipe with an autoencoder.
func Fit(job *step.Job, name string, s *series.Series, cut series.Cut, recipe latent.Recipe) (*latent.Space, error) {
	space, starts, err := latent.Scale(s, cut, recipe)
	if err != nil {
		return nil, err
	}
	space.Net, err = train(job, name, space.Pictures(s), starts, *recipe.Autoencoder)
	return space, err
}

func train(job *step.Job, name string, pictures gasf.Series, starts []int, t latent.Training) (*Net, error) {
	heldOut := starts[int((1-t.HeldOut)*float64(len(starts))):]
	// No training window may share a bar with one that is held out.
	apart, _ := slices.BinarySearch(starts, heldOut[0]-pictures.Points*pictures.Pool+1)
	if apart == 0 {
		return nil, fmt.Errorf("%w: none is left to train on", latent.ErrTooFew)
	}
	rng := job.Rand(name + "/autoencoder")
	model, err := nn.NewAutoencoder(len(pictures.Channels), pictures.Points, rng.Uint64())
	if err != nil {
		return nil, err
	}
	history, err := model.Train(nn.Run{
		Name: name, Recipe: t.Recipe, Checkpoint: job.Checkpoint,
		Training:   samples(pictures, starts[:apart]),
		Validation: samples(pictures, subset.Sample(heldOut, t.ValidationWindows, rng)),
		Progress:   func(check nn.Check) { job.Progress("training "+name, min(check.Samples, t.Samples), t.Samples) },
	})
	if err != nil {
		return nil, err
	}
	codes := model.Encode(samples(pictures, subset.Sample(starts, t.MeanWindows, rng)))
	mean := make([]float32, codes.Cols)
	for i := range codes.Rows {
		kernel.AddScaled(mean, codes.Row(i), 1/float32(codes.Rows))
	}
	return &Net{Weights: model.Weights(), Mean: mean, History: history}, nil
}

func samples(pictures gasf.Series, starts []int) nn.Samples {
	return nn.Samples{
		Count:      len(starts),
		Fill:       func(i int, picture []float32) { pictures.Picture(picture, starts[i]) },
		SideBySide: func(indices []int) nn.Pixels { return pictures.SideBySide(subset.Pick(starts, indices)) },
	}
}

func (n *Net) model(pictures gasf.Series) (*nn.Autoencoder, error) {
	model, err := nn.NewAutoencoder(len(pictures.Channels), pictures.Points, 0)
	if err != nil {
		return nil, err
	}
	return model, model.SetWeights(n.Weights)
}

// Encode implements latent.Network.
func (n *Net) Encode(pictures gasf.Series, starts []int) (kernel.Matrix, error) {
	model, err := n.model(pictures)
	if err != nil {
		return kernel.Matrix{}, err
	}
	codes := model.Encode(samples(pictures, starts))
	for i := range codes.Rows {
		kernel.AddScaled(codes.Row(i), n.Mean, -1)
	}
	return codes, nil
}

// Reconstruct implements latent.Network.
func (n *Net) Reconstruct(pictures gasf.Series, start int) ([]float32, error) {
	model, err := n.model(pictures)
	if err != nil {
		return nil, err
	}
	return model.Reconstruct(samples(pictures, []int{start})).Row(0), nil
}

// Loss implements latent.Network.
func (n *Net) Loss(pictures gasf.Series, starts []int) (float64, error) {
	model, err := n.model(pictures)
	if err != nil {
		return 0, err
	}
	return model.Loss(samples(pictures, starts)), nil
}
