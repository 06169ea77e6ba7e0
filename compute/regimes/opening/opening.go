// Package opening is experiment 4: does the state of the session's first hour say anything of what follows it?
package opening

import (
	"errors"
	"math"

	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

type test struct {
	Pipeline string `json:"pipeline"`
	Outcome  string `json:"outcome"`
	Period   string `json:"period"`
	States   int    `json:"states"` // that occur
	states.Effect
	states.Judgement
}

type share struct {
	Pipeline string  `json:"pipeline"`
	Period   string  `json:"period"`
	State    int     `json:"state"`
	Days     int     `json:"days"`
	Share    float64 `json:"share"`
}

// Run is the step regimes/opening. The tests of one period are a family.
func Run(job *step.Job) error {
	var params states.Judging
	s, saved, err := models.Begin(job, &params)
	if err != nil {
		return err
	}
	hours := s.Hours(series.Cut{Span: series.FirstHour})
	var labellings []states.Labelling
	for _, model := range saved {
		labelling, err := model.Labelling(s, hours)
		if err != nil {
			return err
		}
		labellings = append(labellings, labelling)
	}
	values := struct {
		states.Tally
		Days int `json:"days"`
	}{Days: len(hours)}
	var tests []test
	var shares []share
	for _, period := range series.Unsealed {
		var family []test
		for _, labelling := range labellings {
			own, ownShares := examine(job, labelling.In(period), period.String(), params.Test)
			family, shares = append(family, own...), append(shares, ownShares...)
		}
		tally := states.JudgeRows(params.Mark, family, func(t *test) (states.Effect, *states.Judgement) { return t.Effect, &t.Judgement })
		if period == series.Score {
			values.Tally = tally
		}
		tests = append(tests, family...)
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("tests", table.Of(tests)), job.WriteTable("shares", table.Of(shares)))
}

func examine(job *step.Job, l states.Labelling, period string, testing states.Testing) (tests []test, shares []share) {
	days, occurring := make([]int, l.K), 0
	for _, label := range l.Labels {
		days[label]++
	}
	for label, count := range days {
		shares = append(shares, share{l.Pipeline, period, label + 1, count, float64(count) / float64(len(l.Hours))})
		occurring += min(count, 1)
	}
	add := func(outcome string, returns []float64) {
		effect := states.Signed(returns, l.Labels, testing.Draws, job.Rand(l.Pipeline+period+outcome))
		tests = append(tests, test{Pipeline: l.Pipeline, Outcome: outcome, Period: period, States: occurring, Effect: effect})
	}
	add("next bars", l.Series.Forwards(l.Hours, testing.Horizon))
	add("rest of session", restOfSession(l.Series, l.Hours))
	return tests, shares
}

// restOfSession gives the return from each first hour's close to the session's, or to a break that comes sooner.
func restOfSession(s *series.Series, hours series.Hours) []float64 {
	ends := map[int]int{}
	for _, session := range s.Within(series.Cut{Span: series.SessionOnly}) {
		ends[session.Start] = session.End
	}
	return series.Each(hours, func(h series.Hour) float64 {
		if ends[h.Start] <= h.End {
			return math.NaN()
		}
		return s.Forward(h, ends[h.Start]-h.End)
	})
}
