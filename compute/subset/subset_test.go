package subset_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/subset"
)

func TestChoices(t *testing.T) {
	letters := []byte("abcdef")
	vowels := subset.Where(letters, func(letter byte) bool { return letter == 'a' || letter == 'e' })
	for want, got := range map[string][]byte{"ae": subset.Pick(letters, vowels), "ace": subset.Spread(letters, 3), "abcdef": subset.Sample(letters, 9, nil)} {
		if string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryItemIsDrawnEquallyOften(t *testing.T) {
	const trials = 5000
	rng, shares := rand.New(rand.NewPCG(1, 1)), make([]float64, 10)
	for range trials {
		drawn := subset.Draw(len(shares), 3, rng)
		if len(drawn) != 3 || !slices.IsSorted(drawn) {
			t.Fatalf("drew %v", drawn)
		}
		for _, i := range drawn {
			shares[i] += 1.0 / trials
		}
	}
	fixture.AllNear(t, "shares", shares, slices.Repeat([]float64{0.3}, 10), 0.03)
}

func TestEachStretchGivesOneIndex(t *testing.T) {
	for stretch, i := range subset.Stratified(1000, 100, rand.New(rand.NewPCG(1, 1))) {
		if i/10 != stretch {
			t.Errorf("stretch %d gave %d", stretch, i)
		}
	}
}
