package alarms

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// rate is how often one test raised an alarm.
type rate struct {
	Test    string  `json:"test"`
	Role    string  `json:"role"`
	Markets int     `json:"markets"` // on which it could be made
	Alarms  int     `json:"alarms"`
	Rate    float64 `json:"rate"`
	Low     float64 `json:"low"` // the exact 95% interval
	High    float64 `json:"high"`
	P       float64 `json:"p"` // of so many alarms or more from a test that holds its level, after Holm's correction
	Exceeds bool    `json:"exceeds"`
}

type values struct {
	Markets   int `json:"markets"`
	Tests     int `json:"tests"`     // by which the study decides
	Exceeding int `json:"exceeding"` // of those
	AnyMark   int `json:"any_mark"`  // the markets on which some mark was met
}

func writeRates(job *step.Job, tests []Test, markets [][]Outcome, level float64) error {
	rates, p := make([]rate, len(tests)), make([]float64, len(tests))
	for i, test := range tests {
		rates[i] = count(test, i, markets)
		p[i] = rates[i].chanceAt(level)
	}
	v := values{Markets: len(markets), AnyMark: withAnyMark(tests, markets)}
	for i, corrected := range stats.Holm(p) {
		rates[i].P, rates[i].Exceeds = corrected, corrected < level
		if tests[i].Role == Comparison {
			continue
		}
		v.Tests++
		if rates[i].Exceeds {
			v.Exceeding++
		}
	}
	return errors.Join(job.WriteValues(v), job.WriteTable("rates", table.Of(rates)))
}

func count(test Test, index int, markets [][]Outcome) rate {
	r := rate{Test: test.Name, Role: string(test.Role), High: 1}
	for _, outcomes := range markets {
		if outcomes[index] != Untested {
			r.Markets++
		}
		if outcomes[index] == Alarm {
			r.Alarms++
		}
	}
	alarms, quiet := float64(r.Alarms), float64(r.Markets-r.Alarms)
	r.Rate = alarms / float64(r.Markets)
	// Clopper and Pearson's interval.
	if alarms > 0 {
		r.Low = distuv.Beta{Alpha: alarms, Beta: quiet + 1}.Quantile(0.025)
	}
	if quiet > 0 {
		r.High = distuv.Beta{Alpha: alarms + 1, Beta: quiet}.Quantile(0.975)
	}
	return r
}

func (r rate) chanceAt(level float64) float64 {
	if r.Markets == 0 {
		return math.NaN()
	}
	return distuv.Binomial{N: float64(r.Markets), P: level}.Survival(float64(r.Alarms - 1))
}

func withAnyMark(tests []Test, markets [][]Outcome) (met int) {
	for _, outcomes := range markets {
		for i, outcome := range outcomes {
			if outcome == Alarm && tests[i].Role == Mark {
				met++
				break
			}
		}
	}
	return met
}
