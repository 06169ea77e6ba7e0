package kernel_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

const lanes = kernel.Lanes

func TestLaneArithmetic(t *testing.T) {
	operations := map[string]struct {
		run  func(dst, a, b []float32)
		want func(a, b float64) float64
	}{
		"add":           {kernel.LaneAdd, func(a, b float64) float64 { return a + b }},
		"subtract":      {kernel.LaneSubtract, func(a, b float64) float64 { return a - b }},
		"multiply":      {kernel.LaneMultiply, func(a, b float64) float64 { return a * b }},
		"divide":        {kernel.LaneDivide, func(a, b float64) float64 { return a / b }},
		"max":           {kernel.LaneMax, math.Max},
		"root":          {kernel.LaneRoot, func(a, b float64) float64 { return math.Sqrt(max(a+b, 0)) }},
		"exp":           {kernel.LaneExp, func(a, b float64) float64 { return math.Exp(a - b) }},
		"sigmoid":       {kernel.LaneSigmoid, func(a, b float64) float64 { return 1 / (1 + math.Exp(-a-b)) }},
		"tanh":          {kernel.LaneTanh, func(a, b float64) float64 { return math.Tanh(a + b) }},
		"sigmoid slope": {kernel.LaneSigmoidSlope, func(a, b float64) float64 { return a * b * (1 - b) }},
		"tanh slope":    {kernel.LaneTanhSlope, func(a, b float64) float64 { return a * (1 - b*b) }},
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		for name, op := range operations {
			rng := rand.New(rand.NewPCG(1, 2))
			a, b := normals(rng, 50*lanes), normals(rng, 3*lanes)
			a[0], a[1], a[2] = -1e30, 12, -12
			got, want := make([]float32, len(a)), make([]float64, len(a))
			for i, x := range a {
				want[i] = op.want(float64(x), float64(b[i%len(b)]))
			}
			op.run(got, a, b)
			fixture.AllNear(t, name, got, want, 1e-6)

			a[5] = float32(math.NaN())
			if op.run(a, a, b); !math.IsNaN(float64(a[5])) {
				t.Errorf("%s turned NaN into %v", name, a[5])
			}
		}
	})
}

func TestLaneReductions(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		a, b := normals(rng, 5*lanes), normals(rng, 2*lanes)
		var got, dots [lanes]float32
		peaks := [lanes]float32(a)
		for i, x := range a {
			dots[i%lanes] += x * b[i%len(b)]
			peaks[i%lanes] = max(peaks[i%lanes], x)
		}
		kernel.LaneDot(got[:], a, b)
		fixture.AllNear(t, "dot", got[:], dots[:], 1e-6)
		kernel.LanePeak(got[:], a)
		fixture.AllNear(t, "peak", got[:], peaks[:], 0)
		sums, want := slices.Clone(b), slices.Clone(b)
		for i, x := range a {
			want[i%len(b)] += x
		}
		kernel.LaneFold(sums, a)
		fixture.AllNear(t, "fold", sums, want, 0)
	})
}

func laneMatrix(data []float32, rows, cols int) kernel.Matrix {
	return kernel.Matrix{Data: data, Rows: rows, Cols: cols, Stride: cols * lanes, Step: lanes}
}

func TestLaneMulMatchesPlainLoops(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		random := func(rows, cols int) kernel.Matrix { return laneMatrix(normals(rng, rows*cols*lanes), rows, cols) }
		for size := range 49 {
			m, n, depth := 1+size/7, 1+size%7, 1+rng.IntN(5)
			c, a, b := random(m, n), random(m, depth), random(n, depth).T()
			want := make([]float32, len(c.Data))
			for e := range want {
				i, j, l := e/lanes/n, e/lanes%n, e%lanes
				for k := range depth {
					want[e] += a.Data[i*a.Stride+k*a.Step+l] * b.Data[k*b.Stride+j*b.Step+l]
				}
			}
			kernel.LaneMul(c, a, b)
			fixture.AllNear(t, "c", c.Data, want, 1e-5)
		}
	})
}
