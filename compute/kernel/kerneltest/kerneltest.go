// Package kerneltest runs tests on every kernel path and on different numbers of cores.
package kerneltest

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// EachPath runs test once for each path of this processor. Such tests cannot be parallel.
func EachPath(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	for _, path := range kernel.Paths() {
		t.Run(path.String(), func(t *testing.T) {
			defer kernel.Use(kernel.Use(path))
			test(t)
		})
	}
}

// SameBits fails unless compute gives exactly the same numbers on every path
// but the portable one, which may lack fused multiply-add. It logs their hash,
// by which scripts/portability.sh compares x86 with arm64.
func SameBits(t *testing.T, compute func() []float32) {
	t.Helper()
	defer kernel.Use(kernel.Use(kernel.Paths()[0]))
	want := compute()
	t.Logf("bits %x", sha256.Sum256(fmt.Append(nil, want)))
	for _, path := range kernel.Paths()[1:] {
		if kernel.Use(path); path != kernel.Portable && !slices.Equal(compute(), want) {
			t.Errorf("%v differs from %v", path, kernel.Paths()[0])
		}
	}
}

// SameOnAnyCores fails unless compute gives exactly the same result on one core and on three.
func SameOnAnyCores[T any](t *testing.T, compute func() T) {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := compute()
	runtime.GOMAXPROCS(3)
	if !reflect.DeepEqual(alone, compute()) {
		t.Error("the result depends on the number of cores")
	}
}

// Normal returns a matrix of standard normal values.
func Normal(rng *rand.Rand, rows, cols int) kernel.Matrix {
	m := kernel.NewMatrix(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.NormFloat64())
	}
	return m
}

// Fastest runs a benchmark and reports its fastest pass as best-s, which is how the peers are timed.
func Fastest(b *testing.B, work func()) (seconds float64) {
	best := math.Inf(1)
	for b.Loop() {
		start := time.Now()
		work()
		best = min(best, time.Since(start).Seconds())
	}
	b.ReportMetric(best, "best-s")
	return best
}
