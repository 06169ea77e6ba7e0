// Package confirm repeats the pipelines' main test on the sealed period, with the models as they were fitted.
package confirm

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

type values struct {
	Ran   bool `json:"ran"`
	Hours int  `json:"hours"`
	states.Tally
}

type test struct {
	Step string `json:"step"`
	states.Score
	states.Judgement
}

// Run is the step regimes/confirm. It is handed the sealed bars only if it has
// unseal, and until then its results say that it has not run.
func Run(job *step.Job) error {
	var params states.Judging
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	results, err := job.NeedWith(series.File)
	if err != nil {
		return err
	}
	if results[series.SealedFile] == "" {
		return write(job, values{}, nil)
	}
	sealed, err := series.Get[ohlc.Bars](results, series.SealedFile)
	if err != nil {
		return err
	}
	s = s.With(s.Then(sealed))
	hours := s.Hours(series.Cut{})
	if len(hours.In(series.Sealed)) == 0 {
		return errors.New("there is nothing to confirm on: no whole hour lies after sealed_from")
	}
	saved, err := models.Load(job)
	if err != nil {
		return err
	}
	tests := make([]test, len(saved))
	for i, model := range saved {
		if err := model.Space.Recipe.ReadChannels(job, s); err != nil {
			return err
		}
		labelling, err := model.Labelling(s, hours)
		if err != nil {
			return err
		}
		tests[i] = test{Step: model.Step, Score: labelling.Score(series.Sealed, params.Test, job.Rand(model.Step))}
	}
	tally := states.JudgeRows(params.Mark, tests, func(t *test) (states.Effect, *states.Judgement) { return t.Effect, &t.Judgement })
	return write(job, values{true, len(hours.In(series.Sealed)), tally}, tests)
}

func write(job *step.Job, v values, tests []test) error {
	return errors.Join(job.WriteValues(v), job.WriteTable("tests", table.Of(tests)))
}
