// Package states turns a latent space into numbered states, and scores any numbering
// of hours: what it says of volatility, of the next hour, and of the returns that follow.
// A state is a label from 0, the calmest; tables count states from 1.
package states

import (
	"cmp"
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Recipe is a whole pipeline, as a step's parameters give it.
type Recipe struct {
	latent.Recipe
	Clustering Clustering `json:"clustering"`
}

// Validate describes what is wrong with the recipe.
func (r Recipe) Validate() error { return errors.Join(r.Recipe.Validate(), r.Clustering.validate()) }

// Recipes are the parameters of a step that refits both pipelines.
type Recipes struct {
	PCA Recipe `json:"pca"`
	CAE Recipe `json:"cae"`
}

// Both returns the two recipes, PCA's first.
func (r Recipes) Both() []Recipe { return []Recipe{r.PCA, r.CAE} }

// Validate describes what is wrong with the recipes.
func (r Recipes) Validate() error {
	if r.PCA.Autoencoder != nil || r.CAE.Autoencoder == nil {
		return errors.New("pipelines must have a pca with components and a cae with an autoencoder")
	}
	return errors.Join(r.PCA.Validate(), r.CAE.Validate())
}

// Model gives any window its state.
type Model struct {
	Space   *latent.Space
	Centres kernel.Matrix // of unit-length codes, calmest first
}

// Fitted is a model, with what its fit found.
type Fitted struct {
	Model
	Choice
	Hours  series.Hours // all of the series'
	Labels []int        // their states
	codes  kernel.Matrix
}

// Fit runs a pipeline on the fit period and labels every hour. The name is as for latent.Fit.
func Fit(job *step.Job, name string, s *series.Series, cut series.Cut, recipe Recipe) (*Fitted, error) {
	if err := recipe.Validate(); err != nil {
		return nil, err
	}
	space, err := latent.Fit(job, name, s, cut, recipe.Recipe)
	if err != nil {
		return nil, err
	}
	starts := s.Windows(cut, series.Fit)
	if most := recipe.Clustering.Windows; most > 0 {
		starts = subset.Sample(starts, most, job.Rand(name+"/windows"))
	}
	fitted := &Fitted{Model: Model{Space: space}, Hours: s.Hours(cut)}
	points, err := Points(space, s, starts)
	if err != nil {
		return nil, err
	}
	if fitted.Centres, fitted.Choice, err = recipe.Clustering.choose(points, job.Rand(name+"/clustering")); err != nil {
		return nil, err
	}
	if fitted.codes, err = space.Encode(s, fitted.Hours.Starts()); err != nil {
		return nil, err
	}
	fitted.Centres = kernel.Pick(fitted.Centres, CalmestFirst(fitted.Hours, fitted.Assign(fitted.codes), fitted.K))
	fitted.Labels = fitted.Assign(fitted.codes)
	return fitted, nil
}

// CalmestFirst lists k labels by the median volatility of their fit hours.
func CalmestFirst(hours series.Hours, labels []int, k int) []int {
	medians := make([]float64, k)
	for label, rv := range byLabel(hours.In(series.Fit).RV(), series.In(hours, series.Fit, labels), k) {
		medians[label] = stats.Median(rv)
	}
	order := subset.All(k)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(medians[a], medians[b]) })
	return order
}

// Points returns windows' codes at unit length, as they are clustered.
func Points(space *latent.Space, s *series.Series, starts []int) (kernel.Matrix, error) {
	codes, err := space.Encode(s, starts)
	cluster.UnitRows(codes)
	return codes, err
}

// Assign returns the state of each code.
func (m Model) Assign(codes kernel.Matrix) []int {
	points := kernel.NewMatrix(codes.Rows, codes.Cols)
	kernel.Copy(points, codes)
	cluster.UnitRows(points)
	return cluster.Assign(points, m.Centres)
}

func byLabel[T any](values []T, labels []int, k int) [][]T {
	groups := make([][]T, k)
	for i, label := range labels {
		groups[label] = append(groups[label], values[i])
	}
	return groups
}
