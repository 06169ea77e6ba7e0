// Package recut refits the pipelines on windows that are cut another way, for experiment 5.
package recut

import (
	"errors"
	"math"

	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
)

// Params are the parameters of Run.
type Params struct {
	series.Cut
	Pipelines models.Recipes `json:"pipelines"`
	Test      states.Testing `json:"test"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Cut.Validate(), p.Pipelines.Validate(), p.Test.Validate())
}

// Run is the step regimes/variant. A cut that leaves too few windows, as a session in which
// the market is shut does, gives tests without figures instead of an error.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	var scores []states.Score
	for _, recipe := range params.Pipelines.Both() {
		switch fitted, err := models.Fit(job, recipe.Pipeline(), s, params.Cut, recipe); {
		case errors.Is(err, latent.ErrTooFew):
			job.Logf("%s: %v", recipe.Pipeline(), err)
			scores = append(scores, unscored(recipe.Pipeline(), s.Hours(params.Cut))...)
		case err != nil:
			return err
		default:
			scores = append(scores, fitted.Labelling(s).Scores(params.Test, job.Rand)...)
		}
	}
	return states.WriteScores(job, scores)
}

func unscored(pipeline string, hours series.Hours) []states.Score {
	var scores []states.Score
	for _, period := range series.Unsealed {
		scores = append(scores, states.Score{
			Pipeline: pipeline, Period: period.String(), Hours: len(hours.In(period)),
			Persistence: math.NaN(), Chance: math.NaN(), VolatilityARI: math.NaN(), Effect: states.Untested(),
		})
	}
	return scores
}
