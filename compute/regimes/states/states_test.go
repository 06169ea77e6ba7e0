package states_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
)

var test = states.Testing{Horizon: 15, Draws: 99}

func TestBothPipelinesFindVolatilityAndNumberByIt(t *testing.T) {
	s := regimetest.Market(t, 1, 14, 7, synthetic.Trend{})
	for _, recipe := range []clustered.Recipe{regimetest.PCA(), regimetest.CAE()} {
		job := &step.Job{Seed: 1}
		fitted := regimetest.Must(models.Fit(job, "fit", s, series.Cut{}, recipe))(t)
		score := fitted.Labelling(s).Scores(test, job.Rand)[series.Score]
		if score.VolatilityARI < 0.2 || score.Persistence < score.Chance+0.1 {
			t.Errorf("%s missed the volatility states: %+v", recipe.Pipeline(), score)
		}
		if order := states.CalmestFirst(fitted.Hours, fitted.Labels, fitted.K); !slices.IsSorted(order) {
			t.Errorf("%s's states are %v from calm to wild", recipe.Pipeline(), order)
		}
		if again := regimetest.Must(fitted.Model.Labelling(s, fitted.Hours))(t); !slices.Equal(again.Labels, fitted.Labels) {
			t.Errorf("%s's model labels the hours otherwise than its fit did", recipe.Pipeline())
		}
	}
}

func TestMarketsWithOnlyVolatilityStatesAreRejectedAtTheStatedRate(t *testing.T) {
	const markets, alpha = 100, 0.1
	recipe := regimetest.PCA()
	recipe.Points, recipe.Clustering.Grid, recipe.Clustering.Seeds = 4, []int{3}, 0
	var rejected, tested float64
	for seed := range uint64(markets) {
		s, job := regimetest.Market(t, seed, 2, 9, synthetic.Trend{}), &step.Job{Seed: seed}
		for _, score := range regimetest.Must(models.Fit(job, "fit", s, series.Cut{}, recipe))(t).Labelling(s).Scores(test, job.Rand) {
			if tested++; score.P <= alpha {
				rejected++
			}
		}
	}
	fixture.Near(t, "share rejected", rejected/tested, alpha, 3*math.Sqrt(alpha*(1-alpha)/tested))
}

func TestAStateThatForetellsADriftMeetsTheMark(t *testing.T) {
	s, rng := regimetest.Market(t, 1, 7, 14, synthetic.Trend{}), rand.New(rand.NewPCG(1, 1))
	hours, bed := s.Hours(series.Cut{}), plant.In(s)
	labels := plant.Scattered(len(hours), 0.5, rng)
	for i, hour := range hours {
		bed.Drift(hour, 15, 0.4*float64(labels[i]))
	}
	score := states.Labelling{Series: bed.Series(), Hours: hours, Labels: labels, K: 2}.Score(series.Score, test, rng)
	if verdict := (states.Mark{Alpha: 0.05, Eta2: 0.06}).Judge([]states.Effect{score.Effect})[0].Verdict; verdict != states.Passes {
		t.Errorf("%+v is judged %q", score, verdict)
	}
	fixture.Near(t, "persistence of random labels", score.Persistence, score.Chance, 0.1)
}

func TestVerdicts(t *testing.T) {
	family := []states.Effect{{Eta2: 0.07, P: 0.001}, {Eta2: 0.01, P: 0.002}, {Eta2: 0.2, P: 0.04}, states.Untested()}
	judgements := states.Mark{Alpha: 0.05, Eta2: 0.06}.Judge(family)
	for i, want := range []string{states.Passes, states.Detectable, states.Null, states.Untestable} {
		if judgements[i].Verdict != want {
			t.Errorf("%+v is judged %+v, want %q", family[i], judgements[i], want)
		}
	}
	if got := states.Count(judgements); got != (states.Tally{Size: 4, Passed: 1, Detectable: 1, Untestable: 1}) {
		t.Errorf("tally = %+v", got)
	}
}

func TestThirdsAreThoseOfTheFitPeriod(t *testing.T) {
	hours := regimetest.Market(t, 1, 7, 7, synthetic.Trend{}).Hours(series.Cut{})
	labels, _ := states.Thirds(hours)
	if counts := stats.Counts(series.In(hours, series.Fit, labels)); len(counts) != 3 || slices.Max(counts)-slices.Min(counts) > 1 {
		t.Errorf("the fit hours' thirds hold %v", counts)
	}
}

func TestSavedCodesServeOnlyTheSeriesThatTheyAreOf(t *testing.T) {
	s, other := regimetest.Market(t, 1, 4, 2, synthetic.Trend{}), regimetest.Market(t, 2, 4, 2, synthetic.Trend{})
	fitted := regimetest.Must(models.Fit(&step.Job{Seed: 1}, "fit", s, series.Cut{}, regimetest.CAE()))(t)
	save := func(job *step.Job) error { return fitted.Save(job, s) }
	needs := map[string]step.Results{"cae": regimetest.Run(t, save, &step.Job{Out: t.TempDir()})}
	saved := regimetest.Must(models.Load(&step.Job{Needs: needs}))(t)[0]
	sameHours := s.Bars
	sameHours.High = slices.Clone(s.High)
	floats.Scale(1.001, sameHours.High)
	for _, market := range []*series.Series{s, other, s.With(sameHours)} {
		want := regimetest.Must(fitted.Space.Encode(market, market.Hours(series.Cut{}).Starts()))(t)
		fixture.AllNear(t, "codes", regimetest.Must(saved.Codes(market))(t).Data, want.Data, 0)
	}
}
