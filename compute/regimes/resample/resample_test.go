package resample

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/regimes/states"
)

func TestResamplingAddsNothingToEta2(t *testing.T) {
	const n, k = 400, 8
	rng := rand.New(rand.NewPCG(1, 1))
	var plain, corrected []float64
	for range 300 {
		returns, drawn, labels := make([]float64, n), make([]float64, n), make([]int, n)
		for i := range returns {
			returns[i] = rng.NormFloat64()
		}
		for i := range drawn {
			hour := rng.IntN(n)
			drawn[i], labels[i] = returns[hour], hour%k
		}
		effect := states.Signed(drawn, labels, 0, rng)
		plain, corrected = append(plain, effect.Eta2), append(corrected, Eta2(effect, k))
	}
	if plain, corrected := stat.Mean(plain, nil), stat.Mean(corrected, nil); plain < 0.014 || math.Abs(corrected) > 0.003 {
		t.Errorf("with no effect, the mean is %v, and %v once corrected", plain, corrected)
	}
}
