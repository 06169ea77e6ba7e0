// Package kerneltest runs tests on every kernel path and on different numbers of cores.
package kerneltest

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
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

// Bits records what a computation gives on every vector path, on x86 and arm64 alike.
type Bits struct {
	Hash string  // the start of the SHA-256 of the numbers
	Size float64 // the sum of their absolute values

	// Slack is the share of Size by which the portable path may differ beyond float32's rounding.
	Slack float64
}

// SameBits fails unless compute gives exactly the recorded numbers on each vector path of this processor.
// The portable path may lack fused multiply-add, so it need only come near their size.
func SameBits(t *testing.T, want Bits, compute func() []float32) {
	t.Helper()
	const rounding = 1e-6
	for _, path := range kernel.Paths() {
		previous := kernel.Use(path)
		got := bitsOf(compute())
		kernel.Use(previous)
		near := math.Abs(got.Size-want.Size) <= (rounding+want.Slack)*want.Size
		if !near || path != kernel.Portable && got.Hash != want.Hash {
			t.Errorf("%v gives %+v, but %+v is recorded", path, got, want)
		}
	}
}

func bitsOf(numbers []float32) Bits {
	hash := sha256.Sum256(fmt.Append(nil, numbers))
	bits := Bits{Hash: hex.EncodeToString(hash[:8])}
	for _, x := range numbers {
		bits.Size += math.Abs(float64(x))
	}
	return bits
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
