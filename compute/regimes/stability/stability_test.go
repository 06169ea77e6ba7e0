package stability

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/pipeline"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

var params = Params{
	Plan:    resample.Plan{Refits: 12, RunDays: 1, Starts: 40, SameARI: 0.8},
	Windows: 3000, RefitWindows: 1000, SilhouetteWindows: 200, Restarts: 5,
	Test: states.Testing{Horizon: 15, Draws: 199},
}

// examinePlanted examines two states with the given centres, in a space where an hour's code lies about a given point.
func examinePlanted(t *testing.T, centres []float32, at func(hour, day int) [3]float32) (Values, []solution) {
	bars := regimetest.Market(t, 1, 42, 14, synthetic.Trend{})
	hours, rng := bars.Hours(series.Cut{}), rand.New(rand.NewPCG(1, 1))
	s := &subject{Params: params, model: clustered.Model{Space: &latent.Space{}}, codes: kernel.NewMatrix(len(hours), 3)}
	for i, h := range hours {
		for j, x := range at(i, int(series.DateOf(bars.Time[h.Start])-regimetest.Start)/series.Day) {
			s.codes.Row(i)[j] = x + 0.1*float32(rng.NormFloat64())
		}
	}
	cluster.UnitRows(s.codes)
	s.starts = hours.In(series.Fit).Starts()
	s.points, s.runs = s.codes.Slice(0, len(s.starts)), resample.Runs(bars, s.starts, 1)
	s.model.Centres = cluster.Refine(s.points, kernel.Dense(centres, 2, 3)).Centres
	s.own = states.Labelling{Series: bars, Hours: hours, Labels: s.model.Assign(s.codes), K: 2}
	draws, solutions, err := s.examine(&step.Job{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return s.summarise(draws, solutions), solutions
}

// corners puts hours on a rectangle. Its left and right alternate by the hour, and its top and bottom by the day.
func corners(width, height float32) func(hour, day int) [3]float32 {
	return func(hour, day int) [3]float32 {
		return [3]float32{width * float32(2*(hour%2)-1), height * float32(2*(day%2)-1), 0}
	}
}

var leftAndRight = []float32{-1, 0, 0, 1, 0, 0}

func TestASquareHasARival(t *testing.T) {
	v, _ := examinePlanted(t, leftAndRight, corners(1, 1))
	if !v.Rival || v.RivalARI > 0.1 || v.RivalPersistence < 0.9 || math.Abs(float64(v.RivalExcess)) > 0.03 {
		t.Errorf("top and bottom are as good as left and right, and last: %+v", v)
	}
	if v.PersistenceLow > 0.1 || v.PersistenceHigh < 0.9 || v.Same == 0 || v.Same == v.Refits {
		t.Errorf("the refits must find both: %+v", v)
	}
}

func TestAWorseSolutionIsNoRival(t *testing.T) {
	v, solutions := examinePlanted(t, leftAndRight, corners(1.1, 1))
	if v.Rival || !math.IsNaN(float64(v.RivalARI)) || !slices.ContainsFunc(solutions, func(s solution) bool { return s.Agreement < 0.1 && s.ExcessLow > 0 }) {
		t.Errorf("top and bottom must be found, and be worse: %+v", v)
	}
}

func TestABetterSolutionIsARival(t *testing.T) {
	if v, _ := examinePlanted(t, leftAndRight, corners(1, 1.5)); !v.Rival || v.RivalExcess > -0.3 || v.Same != 0 {
		t.Errorf("%+v", v)
	}
}

func TestClearStatesAreStable(t *testing.T) {
	v, solutions := examinePlanted(t, leftAndRight, corners(1, 0))
	if v.Rival || v.AgreementLow != 1 || v.SilhouetteLow < 0.8 || solutions[0].Starts != params.Starts || solutions[0].Refits != params.Refits {
		t.Errorf("%+v", v)
	}
}

// Resampled hours or windows would always hold some of that day.
func TestAStateOfOneDayIsUnstable(t *testing.T) {
	v, _ := examinePlanted(t, leftAndRight, func(_, day int) [3]float32 {
		if day == 9 {
			return [3]float32{-1, 0, 0}
		}
		return [3]float32{1, 0, 0}
	})
	if v.AgreementLow > 0.1 || v.Same == 0 {
		t.Errorf("%+v", v)
	}
}

func TestRangesHoldThePipelinesOwnFigures(t *testing.T) {
	needs := regimetest.Needs(t, regimetest.Market(t, 1, 42, 14, synthetic.Trend{}))
	needs["pca"] = regimetest.Run(t, pca.Run, regimetest.Job(t, pipeline.Params{Recipe: regimetest.PCA(), Test: params.Test}, needs))
	var own pipeline.Values
	var v Values
	if err := needs["pca"].Values(&own); err != nil {
		t.Fatal(err)
	}
	if err := regimetest.Run(t, Run, regimetest.Job(t, params, needs)).Values(&v); err != nil {
		t.Fatal(err)
	}
	for name, figure := range map[string][3]step.Number{
		"silhouette":     {v.SilhouetteLow, own.Silhouette, v.SilhouetteHigh},
		"persistence":    {v.PersistenceLow, own.Persistence, v.PersistenceHigh},
		"volatility ARI": {v.VolatilityARILow, own.VolatilityARI, v.VolatilityARIHigh},
		"η²":             {v.Eta2Low, own.Eta2, v.Eta2High},
	} {
		if !(figure[0] < figure[1] && figure[1] < figure[2]) {
			t.Errorf("%s: low, own and high are %v", name, figure)
		}
	}
}
