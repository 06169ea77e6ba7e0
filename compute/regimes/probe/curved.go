package probe

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/nn"
	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/regimes/param"
)

// queryBlock is how many hours look for their neighbours at a time.
const queryBlock = 64

// Neighbours returns the reader that lets the k nearest fit hours vote. x has a row for each hour.
func Neighbours(x kernel.Matrix, k int) Reader {
	return func(task Task) ([]int, error) {
		fit, score := task.standardised(x)
		// |a - b|² ranks the fit rows b as |b|² - 2 a·b does.
		lengths, votes := make([]float32, fit.Rows), make([]float64, score.Rows)
		for i := range lengths {
			lengths[i] = kernel.Dot(fit.Row(i), fit.Row(i))
			kernel.Scale(fit.Row(i), -2)
		}
		var packed kernel.Packed
		packed.Pack(fit.T())
		scratch := kernel.NewMatrix(parallel.Workers(), queryBlock*fit.Rows)
		parallel.Chunks(score.Rows, queryBlock, func(worker, first, end int) {
			distances := kernel.Dense(scratch.Row(worker), end-first, fit.Rows)
			kernel.MulPacked(distances, score.Slice(first, end), &packed, kernel.Finish{Add: kernel.Repeat(lengths, distances.Rows)})
			for i := range distances.Rows {
				nearest, ones := kernel.Least(distances.Row(i), k), 0
				for _, neighbour := range nearest {
					ones += task.Fit.Labels[neighbour]
				}
				votes[first+i] = float64(ones) / float64(len(nearest))
			}
		})
		return task.Fit.balanced(votes), nil
	}
}

// Network says how a network with one hidden layer is trained.
type Network struct {
	Width   int     `json:"width"`
	Passes  int     `json:"passes"`   // at most
	HeldOut float64 `json:"held_out"` // the last share of the fit hours, on which training stops early
}

// Validate describes what is wrong with the settings.
func (n Network) Validate() error {
	return errors.Join(param.AtLeast("mlp.width", n.Width, 1), param.AtLeast("mlp.passes", n.Passes, 1), param.Between("mlp.held_out", n.HeldOut, 0, 0.5))
}

// Reader returns the network's reader of x, which has a row for each hour.
func (n Network) Reader(x kernel.Matrix, seed uint64) Reader {
	return func(task Task) ([]int, error) {
		model, err := nn.NewClassifier(x.Cols, n.Width, seed)
		if err != nil {
			return nil, err
		}
		fit, score := task.standardised(x)
		split, targets := int((1-n.HeldOut)*float64(fit.Rows)), Narrow(task.Fit.Labels)
		if _, err := model.Train(nn.Run{
			Name: "mlp", Recipe: nn.ClassifierRecipe(split, n.Passes),
			Training: samples(fit.Slice(0, split), targets[:split]), Validation: samples(fit.Slice(split, fit.Rows), targets[split:]),
		}); err != nil {
			return nil, err
		}
		return task.Fit.balanced(model.Probabilities(samples(score, nil))), nil
	}
}

func samples(x kernel.Matrix, targets []float32) nn.Samples {
	return nn.Samples{Count: x.Rows, Fill: func(i int, input []float32) { copy(input, x.Row(i)) }, Targets: targets}
}
