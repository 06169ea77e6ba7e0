package nn

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// stored makes samples of a matrix's rows.
func stored(m kernel.Matrix, targets []float32) Samples {
	return Samples{Count: m.Rows, Fill: func(i int, input []float32) { copy(input, m.Row(i)) }, Targets: targets}
}

// noise returns samples and targets that are standard normal.
func noise(n *network, count int) Samples {
	rng := rand.New(rand.NewPCG(1, 2))
	return stored(kerneltest.Normal(rng, count, n.input.size()), kerneltest.Normal(rng, 1, count).Data)
}

// smallNetworks have sizes that fill no panel or tile exactly.
var smallNetworks = map[string]func() *network{
	"autoencoder":        func() *network { return must(NewAutoencoder(3, 10, 1)).network },
	"paired autoencoder": func() *network { return must(NewAutoencoder(2, 10, 1)).network },
	"classifier":         func() *network { return must(NewClassifier(7, 19, 1)).network },
	"mlp":                func() *network { return must(NewForecaster(Design{MLP, 4, 5, 37, 2, 0, 0.1}, 1)).network },
	"gru":                func() *network { return must(NewForecaster(Design{GRU, 8, 5, 13, 1, 0, 0.1}, 1)).network },
	"transformer":        func() *network { return must(NewForecaster(Design{Transformer, 7, 5, 10, 2, 2, 0.1}, 1)).network },
}

func eachNetwork(t *testing.T, test func(t *testing.T, create func() *network)) {
	for name, create := range smallNetworks {
		t.Run(name, func(t *testing.T) { test(t, create) })
	}
}

func TestGradientsMatchNumericalOnes(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		eachNetwork(t, func(t *testing.T, create func() *network) {
			n := create()
			if n.format != wide { // rounding would swallow the small moves
				n = newAutoencoder(n.input, wide, 1).network
			}
			recipe := Recipe{Samples: 1000, Batch: 70, Rate: 0.01, Beta2: 0.99}
			trainer := newTrainer(n, recipe, noise(n, 4*recipe.Batch))
			defer trainer.crew.dismiss()
			for range 3 { // heads start at zero, and hide the layers below
				trainer.step()
			}
			trainer.descend()
			gradient := trainer.sumShards(make([]float32, len(n.weights)), piece{parameter: parameter{span: span{0, len(n.weights)}}})
			for i, p := range n.parameters {
				if p.count > 0 {
					checkSlope(t, trainer, i, p.of(gradient))
				}
			}
		})
	})
}

// checkSlope moves each weight of a parameter a random way along its gradient, so that the changes add up.
func checkSlope(t *testing.T, trainer *trainer, parameter int, gradient []float32) {
	const distance = 0.0002
	weights, rng := trainer.parameters[parameter].of(trainer.weights), rand.New(rand.NewPCG(3, 4))
	move, norm := make([]float32, len(gradient)), math.Sqrt(float64(kernel.Dot(gradient, gradient)))
	for i, slope := range gradient {
		move[i] = slope * float32(2*rng.Float64()*distance/norm)
	}
	kernel.AddScaled(weights, move, 1)
	above := trainer.descend()
	kernel.AddScaled(weights, move, -2)
	below := trainer.descend()
	kernel.AddScaled(weights, move, 1)
	got, want := float64(kernel.Dot(gradient, move)), (above-below)/2
	if !(math.Abs(got-want) <= 0.03*want+5e-8) {
		t.Errorf("parameter %d: the gradient predicts a change of %.4g, but it is %.4g", parameter, got, want)
	}
}
