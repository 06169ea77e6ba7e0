package readout

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

// The diagonal of a picture is 2x² - 1, which gives x back if x is never negative.
func TestAOneSidedPictureDeterminesItsPath(t *testing.T) {
	const points = 40
	path, rng := make([]float32, points), rand.New(rand.NewPCG(1, 1))
	for i := range path {
		path[i] = 8*rng.Float32() - 4
	}
	pictures := gasf.Series{Channels: [][]float32{slices.Clone(path)}, Points: points, Ranges: []gasf.Range{{Low: -2, High: 3}}}
	pixels := make([]float32, points*points)
	oneSided(pictures).Picture(pixels, 0)
	for i, value := range path {
		if got := -2 + 5*math.Sqrt(max(0, float64(pixels[i*points+i]+1)/2)); math.Abs(got-float64(max(-2, min(3, value)))) > 0.01 {
			t.Errorf("%v came back as %v", value, got)
		}
	}
	if !slices.Equal(pictures.Channels[0], path) {
		t.Error("the shared channel was changed")
	}
}

func TestSigned(t *testing.T) {
	market := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	market.WindowBars = 12
	params := SignedParams{
		Design: Design{
			Horizon: 6, Neighbours: 25, MLP: probe.Network{Width: 8, Passes: 3, HeldOut: 0.1},
			Control: plant.Signal{Sine: plant.Sine{Share: 1.0 / 3, Period: 12, Amplitude: 2}, Drift: 2, DriftBars: 6},
		},
		Probe: probe.Settings{Linear: probe.Linear{C: 10, Iterations: 30}, Draws: 199, Mark: probe.Mark{Alpha: 0.05, Accuracy: 0.55}},
	}
	read := func(t *testing.T, s *series.Series, params SignedParams) (v SignedValues) {
		needs := regimetest.Needs(t, s)
		needs["pca"] = regimetest.Run(t, pca.Run, regimetest.Job(t, pipeline.Params{Recipe: regimetest.PCA(), Test: states.Testing{Horizon: 6, Draws: 1}}, needs))
		if err := regimetest.Run(t, Signed, regimetest.Job(t, params, needs)).Values(&v); err != nil {
			t.Fatal(err)
		}
		return v
	}

	t.Run("a null is a bound when the control is read", func(t *testing.T) {
		if v := read(t, market, params); v.Control < 0.6 || v.SignPassed > 0 || !v.Bound {
			t.Errorf("%+v", v)
		}
	})

	t.Run("and none when it is not", func(t *testing.T) {
		faint := params
		faint.Control.Amplitude, faint.Control.Drift = 0.01, 0.01
		if v := read(t, market, faint); v.ControlRead || v.SignPassed > 0 || v.Bound {
			t.Errorf("%+v", v)
		}
	})

	t.Run("a market's own sign is found", func(t *testing.T) {
		if v := read(t, params.planted(&step.Job{Seed: 2}, market), params); v.SignPassed == 0 || v.Bound {
			t.Errorf("%+v", v)
		}
	})
}
