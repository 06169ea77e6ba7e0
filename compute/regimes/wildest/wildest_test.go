package wildest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

const (
	storms = 10
	tail   = 0.005
)

// stormy makes the moves of the last hours so many times as large. They lie in the score period, so the scale stays.
func stormy(s *series.Series, factor float64) *series.Series {
	hours, bars := s.Hours(series.Cut{}), s.Bars
	first := hours[len(hours)-storms].Start
	for _, prices := range []*[]float64{&bars.Open, &bars.High, &bars.Low, &bars.Close} {
		*prices = slices.Clone(*prices)
		for i := first; i < s.Len(); i++ {
			(*prices)[i] = s.Open[first] * math.Pow((*prices)[i]/s.Open[first], factor)
		}
	}
	return s.With(bars)
}

func withPipeline(t *testing.T, s *series.Series, scaling latent.Scaling, tail float64) map[string]step.Results {
	needs, recipe := regimetest.Needs(t, s), regimetest.PCA()
	recipe.Scaling, recipe.Tail, recipe.Clustering.Grid = scaling, tail, []int{3}
	needs["pca"] = regimetest.Run(t, pca.Run, regimetest.Job(t, pipeline.Params{Recipe: recipe, Test: states.Testing{Horizon: 15, Draws: 1}}, needs))
	return needs
}

func examine(t *testing.T, needs map[string]step.Results) (v Values, column func(table, name string) []float64) {
	results := regimetest.Run(t, Run, regimetest.Job(t, Params{Hours: storms}, needs))
	if err := results.Values(&v); err != nil {
		t.Fatal(err)
	}
	return v, func(table, name string) []float64 {
		column, _ := regimetest.Must(results.Table(table))(t).Column(name)
		return column.Numbers
	}
}

func TestWildestHours(t *testing.T) {
	market := regimetest.Market(t, 1, 21, 5, synthetic.Trend{})

	t.Run("a planted storm looks calm, through its ranges", func(t *testing.T) {
		v, column := examine(t, withPipeline(t, stormy(market, 30), latent.Fixed, tail))
		if v.InCalmest <= storms/2 || v.InCalmestCapped != 0 || !v.Mirrored || v.Range < 2*v.Middle || v.Mirror > v.CalmRange {
			t.Errorf("%+v", v)
		}
		if left := column("swaps", "in_calmest"); left[rangeChannel] != 0 || left[slices.Index(series.ChannelNames, "body")] != float64(v.InCalmest) {
			t.Errorf("left after each swap: %v", left)
		}
		first, last, calmest := column("bands", "first"), column("bands", "last"), column("bands", "calmest")
		if int(last[0]) != len(market.Hours(series.Cut{})) || first[len(first)-1] != 1 || calmest[0] < 0.9 || slices.Min(calmest) != 0 || calmest[len(calmest)-1] < 0.5 {
			t.Errorf("bands from %v to %v have shares %v", first, last, calmest)
		}
	})

	t.Run("on a scale so wide that no hour reaches its top, there is nothing to explain", func(t *testing.T) {
		if v, _ := examine(t, withPipeline(t, market, latent.Fixed, 1e-6)); v.InCalmest != 0 || v.Mirrored || !math.IsNaN(float64(v.Range)) {
			t.Errorf("%+v", v)
		}
	})

	t.Run("another cause is not put down to the mirror", func(t *testing.T) {
		needs := withPipeline(t, market, latent.Fixed, 1e-6)
		model := regimetest.Must(series.Get[clustered.Model](needs["pca"], clustered.ModelFile))(t)
		model.Centres = kernel.Pick(model.Centres, []int{2, 1, 0})
		save := func(job *step.Job) error { return series.Put(job, clustered.ModelFile, model) }
		needs["pca"][clustered.ModelFile] = regimetest.Run(t, save, &step.Job{Out: t.TempDir()})[clustered.ModelFile]
		if v, _ := examine(t, needs); v.InCalmest < storms/2 || v.Mirrored {
			t.Errorf("with the states numbered backwards: %+v", v)
		}
	})

	t.Run("window scaling is refused", func(t *testing.T) {
		err := Run(regimetest.Job(t, Params{Hours: storms}, withPipeline(t, market, latent.Window, tail)))
		if err == nil || !strings.Contains(err.Error(), "scaling: fixed") {
			t.Error(err)
		}
	})
}
