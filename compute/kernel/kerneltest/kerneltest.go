// Package kerneltest runs tests on every kernel path and on different numbers of cores.
package kerneltest

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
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
