package metrics

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/timing"
)

func outcomes(returns, tradable []float64, target timing.Scale) *Outcomes {
	return &Outcomes{Returns: returns, Tradable: tradable, Target: target, Blocks: 1, block: make([]int, len(returns))}
}

func TestScoresWorkedByHand(t *testing.T) {
	// In standard units the targets are 2, -1, 0 and 3, and the squared errors 1, 4, 1 and 4. Each variance is 2.
	o := outcomes([]float64{0.002, -0.001, 0, 0.003}, []float64{-0.001, -0.001, 0.004, 0}, timing.Scale{Spread: 0.001})
	f := timing.Forecast{Mu: 1, Scale: 1, Nu: 4}
	got := All(o.Tally([]timing.Forecast{f, f, f, f}).Total())
	for m, want := range map[Metric]float64{ //nolint:exhaustive // those that can be worked out by hand
		NLL: -math.Log(0.375) + 2.5*(math.Log(1.25)+math.Log(2))/2, MSE: 2.5, RMSEInBP: 10 * math.Sqrt(2.5), R2: 0,
		Direction: 2.0 / 3, VarianceRMSE: math.Sqrt(2.5), VarianceRMSEInBP: 100 * math.Sqrt(2.5), QLIKE: math.Ln2 + 1.25,
		Tradable: 1.0 / 3, EdgeInBP: 5,
	} {
		fixture.Near(t, m.Name(), got[m], want, 1e-9)
	}
}

func TestTheTrueDistributionIsCalibratedAndItsTwinIsNot(t *testing.T) {
	const n = 20_000
	rng := rand.New(rand.NewPCG(1, 2))
	returns, truths, twins := make([]float64, n), make([]timing.Forecast, n), make([]timing.Forecast, n)
	for i := range n {
		f := timing.Forecast{Mu: float32(rng.NormFloat64()), Scale: 0.2 + rng.Float32(), Nu: 3 + 3*rng.Float32()}
		truths[i], twins[i] = f, f.Twin()
		returns[i] = distuv.StudentsT{Mu: float64(f.Mu), Sigma: float64(f.Scale), Nu: float64(f.Nu), Src: rng}.Rand()
	}
	o := outcomes(returns, returns, timing.Scale{Spread: 1})
	totals := o.Tally(truths).Total()
	truth, twin, chance := All(totals), All(o.Tally(twins).Total()), CalibrationByChance(n)
	if truth[Calibration] > 4*chance || twin[Calibration] < 40*chance {
		t.Errorf("calibration is %v, and %v for the twin, where chance gives %v", truth[Calibration], twin[Calibration], chance)
	}
	fixture.AllNear(t, "histogram", Histogram(totals, 5), []float64{1, 1, 1, 1, 1}, 0.05)
	fixture.Near(t, "tail gain", truth.TailGain(), twin[NLL]-truth[NLL], 1e-6)
	if rates := o.HitsByConfidence(truths); rates[0] > 0.6 || rates[Deciles-1] < 0.9 {
		t.Errorf("hit rates by decile: %v", rates)
	}
}

func TestAForecastOfZeroCallsNothing(t *testing.T) {
	target := timing.Scale{Centre: 0.00013, Spread: 0.0007}
	zero := timing.Forecast{Mu: float32(target.Standard(0)), Scale: float32(math.NaN()), Nu: timing.Normal}
	got := All(outcomes([]float64{0.001}, []float64{0.001}, target).Tally([]timing.Forecast{zero}).Total())
	for _, m := range []Metric{NLL, Direction, QLIKE, Calibration} {
		if !math.IsNaN(got[m]) {
			t.Errorf("%s = %v, want it missing", m.Name(), got[m])
		}
	}
	fixture.Near(t, "RMSE in bp", got[RMSEInBP], 10, 1e-6)
}

func TestSymbolsShareTheirBlocks(t *testing.T) {
	d := &timing.Dataset{Bars: []timing.Bar{{}, {Minute: 60}, {Minute: 300}, {Symbol: 1}, {Symbol: 1, Minute: 119}}}
	if blocks, count := DefaultResampling().Blocks(d, []timing.Sample{0, 1, 3}); count != 2 || blocks[0] != blocks[2] {
		t.Errorf("got %v of %d blocks", blocks, count)
	}
}

func TestATieIsNoGainWhateverItsRounding(t *testing.T) {
	mean := func(a, b, c float64) float64 { return (a + b + c) / 3 }
	before, after := mean(0.1, 0.2, 0.3), mean(0.3, 0.2, 0.1)
	if before == after || Direction.Gain(before, after) != 0 || Direction.Gain(before, after+1e-9) <= 0 {
		t.Errorf("from %v to %v is a gain of %v", before, after, Direction.Gain(before, after))
	}
}
