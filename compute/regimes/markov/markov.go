// Package markov is Pipeline 3: a few numbers an hour, a hidden Markov model fitted on the
// fit period, states from forward filtering, and the tests of what those say of the next hour.
package markov

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/hmm"
	"github.com/reprint-reports/reprint/compute/regimes/added"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// mostStates keeps a slip in the grid from running for hours.
const mostStates = 64

// Recipe is the whole pipeline, as a step's parameters give it.
type Recipe struct {
	Grid          []int       `json:"k"`
	Starts        int         `json:"starts"`
	TrailingHours int         `json:"trailing_hours"`
	Draws         int         `json:"draws"` // from each null
	Mark          states.Mark `json:"mark"`

	Features []string `json:"features,omitempty"` // that an author's steps add
	added    []added.Column
}

// ReadFeatures takes the added features of a series from the needed steps. It comes before Fit.
func (r *Recipe) ReadFeatures(job *step.Job, s *series.Series) (err error) {
	r.added, err = added.Features(job, s, r.Features)
	return err
}

// Validate describes what is wrong with the recipe.
func (r Recipe) Validate() error {
	var err error
	if len(r.Grid) == 0 || slices.Min(r.Grid) < 2 || slices.Max(r.Grid) > mostStates {
		err = fmt.Errorf("k must list numbers of states from 2 to %d, but is %v", mostStates, r.Grid)
	}
	return errors.Join(err, param.AtLeast("starts", r.Starts, 1), param.AtLeast("trailing_hours", r.TrailingHours, 1),
		param.AtLeast("draws", r.Draws, 1), r.Mark.Validate())
}

// Scale is how a feature was standardised.
type Scale struct {
	Feature         string
	Mean, Deviation float64
}

// Candidate is one K of the grid. Its likelihoods are logarithms, an hour.
type Candidate struct {
	K       int     `json:"k"`
	BIC     float64 `json:"bic"`
	Fit     float64 `json:"fit_likelihood"`
	HeldOut float64 `json:"held_out_likelihood"` // of the score period, which has no say in the choice
	Chosen  bool    `json:"chosen"`
}

// Fitted is the model of least BIC, with its states numbered calmest first, and the state of every hour.
type Fitted struct {
	states.Labelling
	Model      *hmm.Model
	Scales     []Scale // of the model's features
	Candidates []Candidate

	Probabilities [][]float64  // filtered, by hour and state
	Rows          hmm.Sequence // the standardised features, by hour
}

// Fit fits a model at each K on the fit period, and filters all hours with the best.
func (r Recipe) Fit(s *series.Series, rng *rand.Rand) (*Fitted, error) {
	hours := s.Hours(series.Cut{})
	features := Features(s, hours, r.TrailingHours)
	for _, column := range r.added {
		features = append(features, Feature{column.Name, added.At[float64](column, added.Starts(s, hours))})
	}
	rows, scales := standardise(hours, features)
	fitRows := series.In(hours, series.Fit, rows)
	fitted, models, labels := &Fitted{Scales: scales, Rows: rows}, map[int]*hmm.Model{}, map[int][]int{}
	for _, k := range slices.Compact(slices.Sorted(slices.Values(r.Grid))) {
		model, err := hmm.Fit([]hmm.Sequence{fitRows}, k, r.Starts, rng)
		if err != nil {
			return nil, err
		}
		filtered := model.Filter(rows)
		mean := func(period series.Period) float64 {
			return stat.Mean(series.In(hours, period, filtered.LogLikelihoods), nil)
		}
		models[k], labels[k] = model, filtered.States
		fitted.Candidates = append(fitted.Candidates, Candidate{K: k, BIC: model.BIC(fitRows), Fit: mean(series.Fit), HeldOut: mean(series.Score)})
	}
	k := slices.MinFunc(fitted.Candidates, func(a, b Candidate) int { return cmp.Compare(a.BIC, b.BIC) }).K
	for i, candidate := range fitted.Candidates {
		fitted.Candidates[i].Chosen = candidate.K == k
	}
	fitted.Model = renumbered(models[k], states.CalmestFirst(hours, labels[k], k))
	filtered := fitted.Model.Filter(rows)
	fitted.Probabilities = filtered.Probabilities
	fitted.Labelling = states.Labelling{Pipeline: "hmm", Series: s, Hours: hours, Labels: filtered.States, K: k}
	return fitted, nil
}

// standardise returns a row for each hour, on the fit period's scale. It leaves out a feature that is constant there.
func standardise(hours series.Hours, features []Feature) (hmm.Sequence, []Scale) {
	rows := make(hmm.Sequence, len(hours))
	var scales []Scale
	for _, feature := range features {
		fit := series.In(hours, series.Fit, feature.Values)
		if !slices.ContainsFunc(fit, func(value float64) bool { return value != fit[0] }) {
			continue
		}
		mean, deviation := stat.PopMeanStdDev(fit, nil)
		scales = append(scales, Scale{feature.Name, mean, deviation})
		for i, value := range feature.Values {
			rows[i] = append(rows[i], stat.StdScore(value, mean, deviation))
		}
	}
	return rows, scales
}

func renumbered(m *hmm.Model, order []int) *hmm.Model {
	transition := subset.Pick(m.Transition, order)
	for i, row := range transition {
		transition[i] = subset.Pick(row, order)
	}
	return &hmm.Model{Start: subset.Pick(m.Start, order), Transition: transition, Means: subset.Pick(m.Means, order), Variances: subset.Pick(m.Variances, order)}
}
