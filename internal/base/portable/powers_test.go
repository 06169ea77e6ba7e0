package portable

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The digest is what holds other processors to these bits: see scripts/portability.sh.
func TestPowersAreRightAndTheSameEverywhere(t *testing.T) {
	var digest uint64
	check := func(name string, x, got, want, ulps float64) {
		t.Helper()
		switch {
		case math.IsNaN(got) && math.IsNaN(want):
		case got == want || math.Abs(got/want-1) <= ulps*0x1p-52:
			digest = digest*31 + math.Float64bits(got)
		default:
			t.Fatalf("%s of %v is %v, want %v", name, x, got, want)
		}
	}
	edges := []float64{0, 1, -1, 0.5, 2.5, 1000, -1000, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, x := range edges {
		check("exp", x, Exp(x), math.Exp(x), 3)
		check("log", x, Log(x), math.Log(x), 3)
		for _, y := range edges {
			check("a power", x, Pow(x, y), math.Pow(x, y), 16)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		x := float64(random.IntN(2e9)-1e9) / 1e7
		check("exp", x, Exp(x), math.Exp(x), 3)
		positive := math.Ldexp(math.Abs(x), random.IntN(16)-12)
		check("log", positive, Log(positive), math.Log(positive), 3)
		check("a power", positive, Pow(positive, x/30), math.Pow(positive, x/30), 16)
	}
	if want := uint64(0xc70b7e3193171568); digest != want {
		t.Errorf("the results' digest is %#x, want %#x", digest, want)
	}
}
