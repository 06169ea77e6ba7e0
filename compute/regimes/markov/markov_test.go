package markov

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/subset"
)

var recipe = Recipe{Grid: []int{2, 4}, Starts: 1, TrailingHours: 24, Draws: 99, Mark: states.Mark{Alpha: 0.05, Eta2: 0.005}}

func fit(t *testing.T, s *series.Series) (*Fitted, Tests) {
	t.Helper()
	fitted := regimetest.Must(recipe.Fit(s, rand.New(rand.NewPCG(1, 0))))(t)
	return fitted, regimetest.Must(recipe.Test(fitted.Labelling, rand.New(rand.NewPCG(2, 0))))(t)
}

func TestFeaturesByHand(t *testing.T) {
	// About their mean of 1 these are 2, -2, 2, -2.
	returns := []float64{3, -1, 3, -1}
	fixture.AllNear(t, "shape", []float64{autocorrelation(returns, 1), autocorrelation(returns, 2), efficiency(returns)}, []float64{-0.75, 0.5, 0.5}, 1e-12)

	hours := make(series.Hours, 4)
	for i, rv := range []float64{6, 8, 0, 2} {
		hours[i] = series.Hour{Stretch: series.Stretch{End: 2, Period: series.Period(i / 3)}, RV: rv}
	}
	features := Volatility(hours, 2)
	fixture.AllNear(t, "log RV", features[0].Values, []float64{math.Log(6), math.Log(8), math.Log(6), math.Log(2)}, 1e-12)
	fixture.AllNear(t, "log trailing", features[1].Values, []float64{math.Log(18) / 2, math.Log(5), math.Log(4), 0}, 1e-12)
}

func TestLaterBarsMoveNoFitAndNoEarlierState(t *testing.T) {
	s, other := regimetest.Market(t, 1, 14, 10, synthetic.Trend{}), regimetest.Market(t, 2, 14, 12, synthetic.Trend{})
	original, tests := fit(t, s)
	for _, from := range []series.Date{s.ScoreFrom, s.ScoreFrom + 3*series.Day} {
		changed, changedTests := fit(t, s.With(regimetest.Splice(s.Bars, other.Slice(0, other.Index(int64(s.SealedFrom))), from)))
		if !reflect.DeepEqual(changed.Model, original.Model) || !slices.Equal(changed.Scales, original.Scales) || changedTests[series.Fit] != tests[series.Fit] {
			t.Errorf("bars from %s moved the fit", from)
		}
		before := len(subset.Where(original.Hours, func(h series.Hour) bool { return s.Time[h.End-1] < int64(from) }))
		for j, feature := range Features(changed.Series, changed.Hours, recipe.TrailingHours) {
			if !slices.Equal(feature.Values[:before], Features(s, original.Hours, recipe.TrailingHours)[j].Values[:before]) {
				t.Errorf("bars from %s moved an earlier %s", from, feature.Name)
			}
		}
		if !slices.Equal(changed.Labels[:before], original.Labels[:before]) || slices.Equal(changed.Labels, original.Labels) {
			t.Errorf("bars from %s must move later states, and only those", from)
		}
	}
}

func TestFlatHoursAndConstantVolumeAreFitted(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 1, synthetic.Trend{})
	for i := range s.Len() {
		if s.Volume[i] = 1; i < 600 {
			s.Open[i], s.High[i], s.Low[i], s.Close[i] = s.Open[600], s.Open[600], s.Open[600], s.Open[600]
		}
	}
	fitted, tests := fit(t, s.With(s.Bars))
	if len(fitted.Scales) != 5 || tests[series.Fit][Trend].Tested == 0 {
		t.Errorf("features %v, tests %+v", fitted.Scales, tests)
	}
	if test := tests[series.Score][Trend]; test.Verdict != states.Untestable || tests.Passed(Trend) {
		t.Errorf("a single day has too few hours to regress, but gives %+v", test)
	}
}

func TestWhatTheClockAndVolatilityExplainIsRegressedOut(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 1, synthetic.Trend{})
	hours := s.Hours(series.Cut{})
	logRV := logs(hours, hours.RV())
	outcomes := series.Each(hours, func(h series.Hour) float64 {
		return math.Sin(float64(s.Local(h.Start).Hour())) + math.Sqrt(float64(s.Local(h.Start).Weekday())) + 3*math.Log(h.RV)
	})
	outcomes[0] = math.NaN()
	if err := regressOut(outcomes, s, hours, logRV); err != nil || !math.IsNaN(outcomes[0]) {
		t.Fatalf("an unknown outcome became %v: %v", outcomes[0], err)
	}
	fixture.AllNear(t, "residuals", outcomes[1:], make([]float64, len(hours)-1), 1e-9)
}

func TestMarketsWithOnlyVolatilityStatesAreRejectedAtTheStatedRate(t *testing.T) {
	const markets, alpha = 80, 0.1
	recipe := recipe
	recipe.Grid = []int{4}
	p := make([][3][]float64, markets)
	parallel.For(markets, func(_, i int) {
		rng := rand.New(rand.NewPCG(uint64(i), 1))
		fitted, err := recipe.Fit(regimetest.Market(t, uint64(i), 19, 19, synthetic.Trend{}), rng)
		if err != nil {
			t.Error(err)
			return
		}
		tests, err := recipe.Test(fitted.Labelling, rng)
		if err != nil {
			t.Error(err)
		}
		for _, period := range series.Unsealed {
			next15 := fitted.Score(period, states.Testing{Horizon: states.ShortHorizon, Draws: recipe.Draws}, rng)
			for j, value := range []float64{tests[period][Trend].P, tests[period][Direction].P, next15.P} {
				p[i][j] = append(p[i][j], value)
			}
		}
	})
	for j, name := range []string{"trend", "direction", "next 15 minutes"} {
		rejected := 0
		for _, market := range p {
			rejected += len(subset.Where(market[j], func(p float64) bool { return p <= alpha }))
		}
		fixture.Near(t, name, float64(rejected)/(2*markets), alpha, 3*math.Sqrt(alpha*(1-alpha)/(2*markets)))
	}
}
