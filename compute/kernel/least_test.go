package kernel_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func TestLeastIsTheStartOfAStableSort(t *testing.T) {
	kerneltest.EachPath(t, checkLeast)
}

func checkLeast(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	choices := []float64{math.Inf(-1), -2, -1e-40, math.Copysign(0, -1), 0, 0.5, 3, math.Inf(1), math.NaN()}
	for range 500 {
		values, count := make([]float32, rng.IntN(60)), 1+rng.IntN(12)
		var want []int
		for i := range values {
			if values[i] = float32(choices[rng.IntN(len(choices))]); values[i] <= math.MaxFloat32 {
				want = append(want, i)
			}
		}
		slices.SortStableFunc(want, func(i, j int) int { return cmp.Compare(values[i], values[j]) })
		if got := kernel.Least(values, count); !slices.Equal(got, want[:min(count, len(want))]) {
			t.Fatalf("the %d least of %v are at %v", count, values, got)
		}
	}
}
