package latent

import (
	"errors"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/nn"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Training says how the autoencoder is trained.
type Training struct {
	nn.Recipe
	HeldOut           float64 `json:"held_out"`           // the last share of the fit windows, on which training stops early
	ValidationWindows int     `json:"validation_windows"` // how many of those each check reads
	MeanWindows       int     `json:"mean_windows"`       // how many fit windows give the mean code
}

func (t Training) validate() error {
	return errors.Join(param.Between("held_out", t.HeldOut, 0, 1),
		param.AtLeast("validation_windows", t.ValidationWindows, 1), param.AtLeast("mean_windows", t.MeanWindows, 1))
}

// Net is a trained autoencoder.
type Net struct {
	Weights []float32
	Mean    []float32 // of the fit period's codes
	History nn.History
}

func train(job *step.Job, name string, pictures gasf.Series, starts []int, t Training) (*Net, error) {
	heldOut := starts[int((1-t.HeldOut)*float64(len(starts))):]
	// No training window may share a bar with one that is held out.
	apart, _ := slices.BinarySearch(starts, heldOut[0]-pictures.Points*pictures.Pool+1)
	if apart == 0 {
		return nil, fmt.Errorf("%w: none is left to train on", ErrTooFew)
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
	return nn.Samples{Count: len(starts), Fill: func(i int, picture []float32) { pictures.Picture(picture, starts[i]) }}
}

func (n *Net) model(pictures gasf.Series) (*nn.Autoencoder, error) {
	model, err := nn.NewAutoencoder(len(pictures.Channels), pictures.Points, 0)
	if err != nil {
		return nil, err
	}
	return model, model.SetWeights(n.Weights)
}

func (n *Net) encode(pictures gasf.Series, starts []int) (kernel.Matrix, error) {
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

func (n *Net) reconstruct(pictures gasf.Series, start int) ([]float32, error) {
	model, err := n.model(pictures)
	if err != nil {
		return nil, err
	}
	return model.Reconstruct(samples(pictures, []int{start})).Row(0), nil
}

func (n *Net) loss(pictures gasf.Series, starts []int) (float64, error) {
	model, err := n.model(pictures)
	if err != nil {
		return 0, err
	}
	return model.Loss(samples(pictures, starts)), nil
}
