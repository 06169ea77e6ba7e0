package regimes

import (
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/regimes/cae"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/plant/refit"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/readout"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/regimes/trend"
	"github.com/reprint-reports/reprint/compute/regimes/wave"
	"github.com/reprint-reports/reprint/compute/step"
)

// runTests runs both pipelines, and then Tests A, B and C, on windows of 12 bars.
func runTests(t *testing.T, s *series.Series) *study {
	short := *s
	short.WindowBars = 12
	tests := &study{t: t, results: regimetest.Needs(t, &short)}
	run(tests, "pca", pca.Run, pipeline.Params{Recipe: regimetest.PCA(), Test: test}, "regimes_bars")
	run(tests, "cae", cae.Run, pipeline.Params{Recipe: regimetest.CAE(), Test: test}, "regimes_bars")
	needs := []string{"regimes_bars", "pca", "cae"}
	common := refit.Params{Samples: 640, Probe: probe.Settings{Linear: probe.Linear{C: 10, Iterations: 30}, Draws: 199, Mark: probe.Mark{Alpha: 0.05, Accuracy: 0.55}}}
	sine := plant.Sine{Share: 1.0 / 3, Period: 12, Amplitude: 2}
	run(tests, "wave", wave.Run, wave.Params{Params: common, Sine: sine, Grid: []int{3, 5}, Restarts: 1, Windows: 500}, needs...)
	run(tests, "trend", trend.Run, trend.Params{Params: common, Share: 1.0 / 3, Strength: 0.8}, needs...)
	design := readout.Design{
		Horizon: 6, Neighbours: 25, MLP: probe.Network{Width: 8, Passes: 3, HeldOut: 0.1},
		Control: plant.Signal{Sine: sine, Drift: 2, DriftBars: 6},
	}
	run(tests, "readout", readout.Run, readout.Params{Params: common, Design: design, TrailingHours: 24}, needs...)
	return tests
}

func TestPlantedPatterns(t *testing.T) {
	s := regimetest.Market(t, 1, 21, 10, synthetic.Trend{})
	original := runTests(t, s)

	t.Run("a wave is read from both latents", func(t *testing.T) {
		if v := valuesOf[map[string]step.Number](t, original.results["wave"]); v["pca"] < 0.7 || v["cae"] < 0.7 {
			t.Error(v)
		}
		shares, _ := regimetest.Must(original.results["wave"].Table("variance"))(t).Column("share")
		if planted, leading := shares.Numbers[0], shares.Numbers[1]; !(0 < planted && planted <= leading && leading < 1) {
			t.Errorf("variance shares: %v", shares.Numbers)
		}
	})

	t.Run("a trend is linear in the pictures and not in the channels", func(t *testing.T) {
		if v := valuesOf[map[string]step.Number](t, original.results["trend"]); v["raw"] > 0.6 || v["picture"] < 0.7 {
			t.Error(v)
		}
	})

	t.Run("size is read, and sign only where it was planted", func(t *testing.T) {
		if v := valuesOf[readout.Values](t, original.results["readout"]); v.SizePassed == 0 || v.BaselineSize < 0.6 || v.SignPassed > 0 || v.ControlRaw < 0.58 {
			t.Errorf("%+v", v)
		}
	})

	t.Run("score bars move nothing that is fitted", func(t *testing.T) {
		other := regimetest.Market(t, 2, 21, 8, synthetic.Trend{})
		changed := runTests(t, s.With(regimetest.Splice(s.Bars, other.Bars, s.ScoreFrom)))
		// These shares follow from the planted hours, both refits and their codes.
		if !slices.Equal(changed.read("wave", "variance.csv"), original.read("wave", "variance.csv")) {
			t.Error("the variance of the refitted codes moved")
		}
		if a, b := valuesOf[readout.Values](t, changed.results["readout"]), valuesOf[readout.Values](t, original.results["readout"]); a.Median != b.Median || a.SizeHigh == b.SizeHigh {
			t.Errorf("%+v must have the median of %+v, and other accuracies", a, b)
		}
	})

	t.Run("a refit needs both pipelines", func(t *testing.T) {
		_, err := refit.Params{}.Both(&step.Job{Needs: map[string]step.Results{"pca": original.results["pca"]}}, s)
		if err == nil || !strings.Contains(err.Error(), "one that uses regimes/cae") {
			t.Error(err)
		}
	})
}
