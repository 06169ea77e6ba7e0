package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

// Package nn has the same test for the kernels that training uses.
func TestSameBitsOnEveryPath(t *testing.T) {
	recorded := kerneltest.Bits{Hash: "a1255b3d93326ca2", Size: 25349.4214}
	kerneltest.SameBits(t, recorded, func() (all []float32) {
		rng := rand.New(rand.NewPCG(1, 1))
		for n := 1; n < 100; n++ {
			x, sin, products := kerneltest.Normal(rng, 2, n), kernel.NewMatrix(2, n), kernel.NewMatrix(n, n)
			sums, rootSums := make([]float32, 6), make([]float32, n)
			kernel.RootSums(sums[:2], rootSums, x)
			sums[2] = kernel.Dot(x.Row(0), x.Row(1))
			sums[3], sums[4], sums[5] = kernel.Repulsion(x.Row(0), x.Row(1), 0.5, -1)
			kernel.Mul(products, x.T(), x, kernel.Finish{})
			kernel.AddScaled(x.Row(0), x.Row(1), 0.3)
			kernel.Angles(x, sin, slices.Repeat([]float32{-3}, n), slices.Repeat([]float32{2.5}, n))
			kernel.SumCosines(products.Slice(0, 1), x, sin, [][2]int{{0, 1}}, []float32{0.1})
			all = slices.Concat(all, sums, rootSums, products.Data[:min(n*n, 3*n)])
		}
		return all
	})
}
