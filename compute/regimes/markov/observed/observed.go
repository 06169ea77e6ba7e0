// Package observed is the step that runs Pipeline 3 on the market as it is.
package observed

import (
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/regimes/export"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Values are the step's values.
type Values struct {
	states.Headline
	AtEdge          bool        `json:"at_edge"`
	Features        int         `json:"features"`
	AddedFeatures   []string    `json:"added_features"`
	FitHours        int         `json:"fit_hours"`
	ScoreHours      int         `json:"score_hours"`
	VolatilityARI   step.Number `json:"volatility_ari"` // over the hours of both periods
	TrendEta2       step.Number `json:"trend_eta2"`
	DirectionEta2   step.Number `json:"direction_eta2"`
	TrendPassed     bool        `json:"trend_passed"`
	DirectionPassed bool        `json:"direction_passed"`
}

// Run is the step regimes/hmm.
func Run(job *step.Job) error {
	var recipe markov.Recipe
	s, err := series.Begin(job, &recipe)
	if err != nil {
		return err
	}
	if err := recipe.ReadFeatures(job, s); err != nil {
		return err
	}
	fitted, err := recipe.Fit(s, job.Rand("starts"))
	if err != nil {
		return err
	}
	tests, err := recipe.Test(fitted.Labelling, job.Rand("endpoints"))
	if err != nil {
		return err
	}
	scores := fitted.Scores(states.Testing{Horizon: states.ShortHorizon, Draws: recipe.Draws}, job.Rand)
	least, most := slices.Min(recipe.Grid), slices.Max(recipe.Grid)
	values := Values{
		Headline: scores[series.Score].Headline(), AtEdge: least < most && (fitted.K == least || fitted.K == most),
		Features: len(fitted.Scales), FitHours: scores[series.Fit].Hours, ScoreHours: scores[series.Score].Hours,
		AddedFeatures: append([]string{}, recipe.Features...), VolatilityARI: step.Number(fitted.VolatilityARI()),
		TrendEta2: step.Number(tests[series.Score][markov.Trend].Eta2), TrendPassed: tests.Passed(markov.Trend),
		DirectionEta2: step.Number(tests[series.Score][markov.Direction].Eta2), DirectionPassed: tests.Passed(markov.Direction),
	}
	return errors.Join(
		job.WriteValues(values), fitted.Write(job), states.WriteScores(job, scores),
		markov.Saved{Recipe: recipe, Model: fitted.Model, Rows: fitted.Rows}.Save(job),
		job.WriteTable("candidates", table.Of(fitted.Candidates)),
		job.WriteTable("endpoints", table.Of(slices.Concat(tests[series.Fit][:], tests[series.Score][:]))),
		job.WriteTable("profiles", profiles(fitted)), job.WriteTable("transitions", transitions(fitted)), job.WriteTable("summary", summary(fitted)),
		export.Hourly(job, "probabilities", "state", s, fitted.Hours, func(hour int) []float64 { return fitted.Probabilities[hour] }),
	)
}

func profiles(fitted *markov.Fitted) *table.Table {
	type row struct {
		State   int     `json:"state"`
		Feature string  `json:"feature"`
		Z       float64 `json:"z"`
		Mean    float64 `json:"mean"`
	}
	var rows []row
	for label, means := range fitted.Model.Means {
		for j, scale := range fitted.Scales {
			rows = append(rows, row{label + 1, scale.Feature, means[j], scale.Mean + means[j]*scale.Deviation})
		}
	}
	return table.Of(rows)
}

// probabilityPlaces drops the digits of a transition that are only the noise of the arithmetic.
const probabilityPlaces = 4

func transitions(fitted *markov.Fitted) *table.Table {
	var from, to []int
	for i := range fitted.K * fitted.K {
		from, to = append(from, i/fitted.K+1), append(to, i%fitted.K+1)
	}
	probability := table.Numbers("probability", slices.Concat(fitted.Model.Transition...))
	return table.New(table.Numbers("from", from), table.Numbers("to", to), probability.Rounded(probabilityPlaces))
}

func summary(fitted *markov.Fitted) *table.Table {
	type row struct {
		State      int     `json:"state"`
		FitHours   int     `json:"fit_hours"`
		ScoreHours int     `json:"score_hours"`
		RVMedian   float64 `json:"rv_median"`
		Stay       float64 `json:"stay"`     // the model's probability
		MeanRun    float64 `json:"mean_run"` // in hours, as filtered in the fit period
	}
	rows, runs := make([]row, fitted.K), make([]float64, fitted.K)
	for _, label := range slices.Compact(slices.Clone(fitted.In(series.Fit).Labels)) {
		runs[label]++
	}
	for label := range rows {
		hours := series.Hours(subset.Pick(fitted.Hours, subset.Where(fitted.Labels, func(l int) bool { return l == label })))
		fit, stay := hours.In(series.Fit), fitted.Model.Transition[label][label]
		rows[label] = row{label + 1, len(fit), len(hours.In(series.Score)), stats.Median(fit.RV()), stay, float64(len(fit)) / runs[label]}
	}
	return table.Of(rows)
}
