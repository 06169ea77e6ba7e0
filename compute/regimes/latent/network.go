package latent

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/nn/plan"
	"github.com/reprint-reports/reprint/compute/regimes/param"
)

// Training says how the autoencoder is trained.
type Training struct {
	plan.Recipe
	HeldOut           float64 `json:"held_out"`           // the last share of the fit windows, on which training stops early
	ValidationWindows int     `json:"validation_windows"` // how many of those each check reads
	MeanWindows       int     `json:"mean_windows"`       // how many fit windows give the mean code
}

func (t Training) validate() error {
	return errors.Join(param.Between("held_out", t.HeldOut, 0, 1),
		param.AtLeast("validation_windows", t.ValidationWindows, 1), param.AtLeast("mean_windows", t.MeanWindows, 1))
}

// Network is a trained autoencoder. It is an interface so that the code of a step that
// fits only principal components does not hold the networks.
type Network interface {
	Encode(pictures gasf.Series, starts []int) (kernel.Matrix, error)
	Reconstruct(pictures gasf.Series, start int) ([]float32, error)
	Loss(pictures gasf.Series, starts []int) (float64, error)
}
