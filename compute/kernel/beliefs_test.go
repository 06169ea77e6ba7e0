package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

func TestFusedBeliefsHaveTheBitsOfTheirParts(t *testing.T) {
	kerneltest.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 20 {
			size, count, stride := (1+rng.IntN(13))*lanes, 1+rng.IntN(5), (1+rng.IntN(3))*lanes
			a, b, totals := normals(rng, count*size), normals(rng, count*size), normals(rng, count*stride)
			weights, peaks := make([]float32, len(a)), make([]float32, count*lanes)
			kernel.RelativeWeights(weights, peaks, a, -2)
			arrivals, smoothed := make([]float32, len(a)), slices.Clone(a)
			kernel.Smooth(arrivals, smoothed, b, totals, stride, count)
			for i := range count {
				of := func(all []float32) []float32 { return all[i*size:][:size] }
				want, row := make([]float32, size), make([]float32, lanes)
				kernel.LanePeak(row, of(a))
				kernel.LaneSubtract(want, of(a), row)
				kernel.LaneMax(want, want, slices.Repeat([]float32{-2}, lanes))
				kernel.LaneExp(want, want, make([]float32, lanes))
				fixture.AllNear(t, "peaks", peaks[i*lanes:][:lanes], row, 0)
				fixture.AllNear(t, "weights", of(weights), want, 0)

				posterior, total := make([]float32, size), make([]float32, lanes)
				kernel.Posterior(posterior, total, of(a), of(b))
				kernel.LaneDot(row, of(a), of(b))
				kernel.LaneMultiply(want, of(a), of(b))
				kernel.LaneDivide(want, want, row)
				fixture.AllNear(t, "total", total, row, 0)
				fixture.AllNear(t, "posterior", posterior, want, 0)

				kernel.LaneDivide(row, totals[i*stride:][:lanes], row)
				kernel.LaneMultiply(want, of(b), row)
				fixture.AllNear(t, "arrivals", of(arrivals), want, 0)
				kernel.LaneMultiply(want, of(a), want)
				fixture.AllNear(t, "smoothed", of(smoothed), want, 0)
			}
		}
	})
}
