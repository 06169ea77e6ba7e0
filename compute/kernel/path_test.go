package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

// Training magnifies a last bit into other states, so results reproduce only if these agree exactly.
func TestBothX86PathsSumToTheSameBits(t *testing.T) {
	if !slices.Contains(kernel.Paths(), kernel.AVX512) {
		t.Skip("needs AVX-512")
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for n := 1; n < 100; n++ {
		x := kerneltest.Normal(rng, 2, n)
		sums := func(path kernel.Path) (s [6]float32) {
			defer kernel.Use(kernel.Use(path))
			kernel.RootSums(s[:2], make([]float32, n), x)
			s[2] = kernel.Dot(x.Row(0), x.Row(1))
			s[3], s[4], s[5] = kernel.Repulsion(x.Row(0), x.Row(1), 0.5, -1)
			return s
		}
		if wide, narrow := sums(kernel.AVX512), sums(kernel.AVX2); wide != narrow {
			t.Errorf("%d values give %v and %v", n, wide, narrow)
		}
	}
}
