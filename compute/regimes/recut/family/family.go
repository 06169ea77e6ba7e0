// Package family judges the tests of experiment 5 as one corrected family in each period.
package family

import (
	"errors"
	"fmt"
	"math"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	Family []Variant   `json:"family"`
	Mark   states.Mark `json:"mark"`
}

// Variant names the needed steps whose scores make up one variant.
type Variant struct {
	Name  string   `json:"name"`
	Steps []string `json:"steps"`
}

type test struct {
	Variant string `json:"variant"`
	states.Score
	states.Judgement
}

// Run is the step regimes/variants.
func Run(job *step.Job) error {
	var params Params
	if err := job.ReadParams(&params); err != nil {
		return err
	}
	if err := params.Mark.Validate(); err != nil {
		return err
	}
	families, err := gather(job, params.Family)
	if err != nil {
		return err
	}
	var rows []test
	var values struct {
		states.Tally
		Largest step.Number `json:"largest_eta2"`
	}
	for _, period := range series.Unsealed {
		family := families[period.String()]
		tally := states.JudgeRows(params.Mark, family, func(t *test) (states.Effect, *states.Judgement) { return t.Effect, &t.Judgement })
		if period == series.Score {
			values.Tally, values.Largest = tally, step.Number(largestEta2(family))
		}
		rows = append(rows, family...)
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("tests", table.Of(rows)))
}

// largestEta2 passes over the tests that could not be made.
func largestEta2(family []test) float64 {
	largest := math.Inf(-1)
	for _, member := range family {
		if member.Eta2 > largest {
			largest = member.Eta2
		}
	}
	return largest
}

// gather returns the tests by period.
func gather(job *step.Job, variants []Variant) (map[string][]test, error) {
	families := map[string][]test{}
	for _, variant := range variants {
		for _, name := range variant.Steps {
			results, err := job.Need(name)
			if err != nil {
				return nil, err
			}
			scores, err := states.ReadScores(results)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			for _, score := range scores {
				families[score.Period] = append(families[score.Period], test{Variant: variant.Name, Score: score})
			}
		}
	}
	return families, nil
}
