package kernel_test

import (
	"math"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func TestAdamMatchesOracle(t *testing.T) {
	type input struct {
		Parameters  []float32
		Gradients   [][]float32
		Lr, Eps     float64
		Betas       [2]float64
		WeightDecay float64 `json:"weight_decay"`
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, "adamw", func(t *testing.T, in input, want struct{ Steps [][]float64 }, _ float64) {
			const copies = 3 // whole vectors, and a remainder
			weights := slices.Repeat(in.Parameters, copies)
			mean, square := make([]float32, len(weights)), make([]float32, len(weights))
			for i, gradient := range in.Gradients {
				adam := kernel.Adam{Step: i + 1, Rate: in.Lr, Beta1: in.Betas[0], Beta2: in.Betas[1], Epsilon: in.Eps, WeightDecay: in.WeightDecay, Scale: 1}
				adam.Apply(weights, slices.Repeat(gradient, copies), mean, square)
				fixture.AllNear(t, "weights", weights, slices.Repeat(want.Steps[i], copies), 1e-6)
			}
		})
	})
}

func TestDenormalsAreFlushedOnlyInside(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		underflows := func() bool {
			y := []float32{0}
			kernel.AddScaled(y, []float32{1e-20}, 1e-20)
			return math.Float32bits(y[0]) == 0
		}
		var inside bool
		kernel.WithoutDenormals(func() { inside = underflows() })
		path := kernel.Use(kernel.Portable)
		kernel.Use(path)
		if want := path != kernel.Portable && path != kernel.NEON; inside != want || underflows() {
			t.Errorf("flushed inside: %v, and afterwards: %v", inside, underflows())
		}
	})
}
