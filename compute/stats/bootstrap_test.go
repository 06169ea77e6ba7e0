package stats

import (
	"math/rand/v2"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// Each block shares one shock, which makes an interval over single observations several times too narrow.
func TestBlockIntervalsCoverTheTruth(t *testing.T) {
	const trials = 1000
	rng, covered := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		blocks := NewBlocks(40, 2)
		for _, sums := range blocks {
			shock := rng.NormFloat64()
			for range 10 {
				sums[0]++
				sums[1] += shock + rng.NormFloat64()
			}
		}
		e := blocks.Bootstrap(func(totals []float64) float64 { return totals[1] / totals[0] }, 300, rng)
		if e.Low < 0 && 0 < e.High {
			covered++
		} else if e.P > 0.07 {
			t.Fatalf("%+v leaves out zero, which its p does not reject", e)
		}
	}
	fixture.Near(t, "coverage", float64(covered)/trials, 0.95, 0.04)
}
