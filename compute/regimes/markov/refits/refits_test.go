package refits

import (
	"math"
	"testing"

	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/markov/observed"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

func fit(t *testing.T, trend synthetic.Trend, k int) (needs map[string]step.Results, own observed.Values) {
	needs = regimetest.Needs(t, regimetest.Market(t, 1, 60, 30, trend))
	recipe := markov.Recipe{Grid: []int{k}, Starts: 2, TrailingHours: 24, Draws: 199, Mark: states.Mark{Alpha: 0.05, Eta2: 0.005}}
	needs["hmm"] = regimetest.Run(t, observed.Run, regimetest.Job(t, recipe, needs))
	if err := needs["hmm"].Values(&own); err != nil {
		t.Fatal(err)
	}
	return needs, own
}

func examine(t *testing.T, needs map[string]step.Results) (v Values) {
	params := Params{resample.Plan{Refits: 15, RunDays: 2, Starts: 5, SameARI: 0.8}}
	if err := regimetest.Run(t, Run, regimetest.Job(t, params, needs)).Values(&v); err != nil {
		t.Fatal(err)
	}
	return v
}

func TestAPlantedTrendShowsInEveryRefit(t *testing.T) {
	needs, own := fit(t, synthetic.Trend{Share: 0.3, Strength: 0.6, Hours: 8}, 4)
	v := examine(t, needs)
	if v.TrendEta2Low < 0.1 || !(v.TrendEta2Low < own.TrendEta2 && own.TrendEta2 < v.TrendEta2High) {
		t.Errorf("%+v must hold %v", v, own.TrendEta2)
	}
	if v.DirectionEta2Low > 0 || !(v.DirectionEta2Low < own.DirectionEta2 && own.DirectionEta2 < v.DirectionEta2High) {
		t.Errorf("no direction was planted, and %+v must hold %v", v, own.DirectionEta2)
	}
}

func TestRivals(t *testing.T) {
	needs, _ := fit(t, synthetic.Trend{}, 2)
	if v := examine(t, needs); v.Rivals > 0 || !math.IsNaN(float64(v.RivalARI)) || v.Agreement < 0.7 {
		t.Errorf("calm and wild is the one way to make two states: %+v", v)
	}

	saved := regimetest.Must(markov.Needed(&step.Job{Needs: needs}))(t)
	saved.Model.Means[0], saved.Model.Variances[0] = saved.Model.Means[1], saved.Model.Variances[1]
	for output, path := range regimetest.Run(t, saved.Save, &step.Job{Out: t.TempDir()}) {
		needs["hmm"][output] = path
	}
	if v := examine(t, needs); v.Rivals != 5 || v.RivalARI > 0.1 || v.Same > 0 {
		t.Errorf("every start beats a model whose states are alike: %+v", v)
	}
}
