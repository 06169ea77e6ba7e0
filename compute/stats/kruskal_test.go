package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestKruskalWallisOracle(t *testing.T) {
	type input struct {
		Values []float64
		Labels []int
	}
	fixture.Oracle(t, "kruskal", func(t *testing.T, in input, want Kruskal, tolerance float64) {
		got := KruskalWallis(in.Values, in.Labels)
		fixture.AllNear(t, "k, h, eta2, p ratio",
			[]float64{float64(got.K), got.H, got.Eta2, got.P / want.P}, []float64{float64(want.K), want.H, want.Eta2, 1}, tolerance)
	})
}

func TestNothingToCompareIsNaN(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		values []float64
		labels []int
	}{{nil, nil}, {[]float64{1, 2, 3}, []int{1, 1, 1}}, {[]float64{1, 2}, []int{0, 1}}, {[]float64{2, 2, 2}, []int{0, 1, 1}}} {
		got := []float64{KruskalWallis(c.values, c.labels).Eta2, KruskalWallis(c.values, c.labels).ShiftP(9, rng), KruskalWallis(c.values, c.labels).SignFlipP(9, rng)}
		if slices.ContainsFunc(got, func(x float64) bool { return !math.IsNaN(x) }) {
			t.Errorf("%v: got %v, want NaNs", c, got)
		}
	}
}

// volatilityStates draws persistent labels and rounded, so tied, values whose spread alone depends on them.
func volatilityStates(n int, rng *rand.Rand) (values []float64, labels []int) {
	label := 0
	for range n {
		if rng.IntN(3) == 0 {
			label = max(0, rng.IntN(8)-5)
		}
		labels = append(labels, label)
		values = append(values, math.Round(rng.NormFloat64()*float64(2+8*label)))
	}
	return values, labels
}

func TestShiftsEqualRotatedLabels(t *testing.T) {
	values, labels := volatilityStates(200, rand.New(rand.NewPCG(1, 1)))
	rng := rand.New(rand.NewPCG(2, 2))
	want := MonteCarloP(KruskalWallis(values, labels).H, 300, func() float64 {
		cut := len(labels) - rng.IntN(len(labels))
		return KruskalWallis(values, slices.Concat(labels[cut:], labels[:cut])).H
	})
	fixture.Near(t, "p", KruskalWallis(values, labels).ShiftP(300, rand.New(rand.NewPCG(2, 2))), want, 0)
}

func TestFlipsEqualRankingAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := 20; n < 200; n++ {
		sizes, labels := volatilityStates(n, rng)
		for i, x := range sizes {
			sizes[i] = math.Abs(x)
		}
		flips := newFlips(sizes, labels)
		got := KruskalWallis(sizes, labels).statistic(flips.draw(rng))
		flipped := slices.Sorted(slices.Values(sizes))
		for i := range flips.labels {
			flipped[len(flips.zeros)+i] *= float64(2*flips.sign(i) - 1)
		}
		if want := KruskalWallis(flipped, slices.Concat(flips.zeros, flips.labels)); want.K > 1 {
			fixture.Near(t, "H", got, want.H, 1e-12)
		}
	}
}

func TestSignFlipsHoldTheirLevelWhereShiftsDoNot(t *testing.T) {
	const trials = 400
	rng := rand.New(rand.NewPCG(4, 4))
	var flips, shifts float64
	for range trials {
		values, labels := volatilityStates(600, rng)
		if KruskalWallis(values, labels).SignFlipP(99, rng) <= 0.05 {
			flips++
		}
		if KruskalWallis(values, labels).ShiftP(99, rng) <= 0.05 {
			shifts++
		}
	}
	if flips/trials < 0.02 || flips/trials > 0.08 || shifts/trials < 0.10 {
		t.Errorf("at a nominal 5%%, flips reject %.3f and shifts %.3f", flips/trials, shifts/trials)
	}
}

func BenchmarkNulls(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 5))
	values, labels := volatilityStates(35000, rng)
	for i := range values {
		values[i] += rng.Float64() // real returns are seldom tied
	}
	for name, p := range map[string]func(Kruskal, int, *rand.Rand) float64{"shifts": Kruskal.ShiftP, "flips": Kruskal.SignFlipP} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p(KruskalWallis(values, labels), 1000, rng)
			}
		})
	}
}
