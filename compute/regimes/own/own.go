// Package own is the step that gives an author's own states the study's tests and tables.
package own

import (
	"errors"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/regimes/added"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// mostStates tells states from a measurement that was given by mistake.
const mostStates = 64

type values struct {
	states.Headline
	Horizon         int         `json:"horizon"`
	Alpha           step.Number `json:"alpha"`
	Unlabelled      int         `json:"unlabelled"`     // hours
	VolatilityARI   step.Number `json:"volatility_ari"` // over the hours of both periods
	TrendPassed     bool        `json:"trend_passed"`
	DirectionPassed bool        `json:"direction_passed"`
}

// Run is the step regimes/states.
func Run(job *step.Job) error {
	params := states.Judging{Test: states.Testing{Horizon: states.ShortHorizon, Draws: 1000}, Mark: states.Mark{Alpha: 0.05, Eta2: 0.005}}
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	given, err := added.States(job, s)
	if err != nil {
		return err
	}
	labelling, names, err := number(s, given)
	if err != nil {
		return err
	}
	tests, err := markov.Recipe{Draws: params.Test.Draws, Mark: params.Mark}.Test(labelling, job.Rand("endpoints"))
	if err != nil {
		return err
	}
	scores := labelling.Scores(params.Test, job.Rand)
	return errors.Join(
		job.WriteValues(values{
			scores[series.Score].Headline(), params.Test.Horizon, step.Number(params.Mark.Alpha), len(given) - len(labelling.Hours),
			step.Number(labelling.VolatilityARI()), tests.Passed(markov.Trend), tests.Passed(markov.Direction),
		}),
		labelling.Write(job), states.WriteScores(job, scores),
		job.WriteTable("endpoints", table.Of(slices.Concat(tests[series.Fit][:], tests[series.Score][:]))),
		job.WriteTable("names", table.New(states.Column(subset.All(labelling.K)), table.Texts("name", names))),
	)
}

// number labels the hours that have a state, calmest first as in every pipeline. It also returns what the author calls each label.
func number(s *series.Series, given []string) (states.Labelling, []string, error) {
	known := subset.Where(given, func(name string) bool { return name != "" })
	hours, given := series.Hours(subset.Pick(s.Hours(series.Cut{}), known)), subset.Pick(given, known)
	names := distinct(given)
	if len(names) < 2 || len(names) > mostStates {
		return states.Labelling{}, nil, fmt.Errorf("the column state must hold from 2 to %d different states, but holds %d", mostStates, len(names))
	}
	fitNames := distinct(series.In(hours, series.Fit, given))
	late := slices.DeleteFunc(names, func(name string) bool { return slices.Contains(fitNames, name) })
	order := states.CalmestFirst(hours.In(series.Fit), labelsOf(series.In(hours, series.Fit, given), fitNames), len(fitNames))
	names = append(subset.Pick(fitNames, order), late...)
	return states.Labelling{Pipeline: "own", Series: s, Hours: hours, Labels: labelsOf(given, names), K: len(names)}, names, nil
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

func labelsOf(given, names []string) []int {
	labels := make([]int, len(given))
	for i, name := range given {
		labels[i] = slices.Index(names, name)
	}
	return labels
}
