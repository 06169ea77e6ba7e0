// Package states turns a latent space into numbered states, and scores any numbering
// of hours: what it says of volatility, of the next hour, and of the returns that follow.
// A state is a label from 0, the calmest; tables count states from 1.
package states

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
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
	pictures, starts := space.Pictures(s), s.Windows(cut, series.Fit)
	if most := recipe.Clustering.Windows; most > 0 {
		starts = subset.Sample(starts, most, job.Rand(name+"/windows"))
	}
	codes, err := space.Encode(pictures, starts)
	if err != nil {
		return nil, err
	}
	cluster.UnitRows(codes)
	fitted := &Fitted{Model: Model{Space: space}, Hours: s.Hours(cut)}
	if fitted.Centres, fitted.Choice, err = recipe.Clustering.choose(codes, job.Rand(name+"/clustering")); err != nil {
		return nil, err
	}
	if codes, err = space.Encode(pictures, fitted.Hours.Starts()); err != nil {
		return nil, err
	}
	cluster.UnitRows(codes)
	order := CalmestFirst(fitted.Hours, cluster.Assign(codes, fitted.Centres), fitted.K)
	fitted.Centres = kernel.Pick(fitted.Centres, order)
	fitted.Labels = cluster.Assign(codes, fitted.Centres)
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

// Points returns the hours' codes at unit length, as the model clusters them.
func (m Model) Points(s *series.Series, hours series.Hours) (kernel.Matrix, error) {
	codes, err := m.Space.Encode(m.Space.Pictures(s), hours.Starts())
	cluster.UnitRows(codes)
	return codes, err
}

// Label returns the hours' states.
func (m Model) Label(s *series.Series, hours series.Hours) ([]int, error) {
	points, err := m.Points(s, hours)
	if err != nil {
		return nil, err
	}
	return cluster.Assign(points, m.Centres), nil
}

// ModelFile is the output that holds a pipeline's model.
const ModelFile = step.CacheDir + "model.gob"

// Saved is the model of a needed step.
type Saved struct {
	Step string
	Model
}

// Load returns the models of all needed steps that saved one: PCA's first, then by name.
func Load(job *step.Job) ([]Saved, error) {
	var saved []Saved
	for _, name := range slices.Sorted(maps.Keys(job.Needs)) {
		if job.Needs[name][ModelFile] == "" {
			continue
		}
		model, err := series.Get[Model](job.Needs[name], ModelFile)
		if err != nil {
			return nil, fmt.Errorf("reading the model of %s: %w", name, err)
		}
		saved = append(saved, Saved{name, model})
	}
	if len(saved) == 0 {
		return nil, errors.New("needs must name a step that uses regimes/pca or regimes/cae")
	}
	slices.SortStableFunc(saved, func(a, b Saved) int { return cmp.Compare(b.Space.Recipe.Pipeline(), a.Space.Recipe.Pipeline()) })
	return saved, nil
}

func byLabel[T any](values []T, labels []int, k int) [][]T {
	groups := make([][]T, k)
	for i, label := range labels {
		groups[label] = append(groups[label], values[i])
	}
	return groups
}
