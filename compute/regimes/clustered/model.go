// Package clustered turns a latent space into numbered states, by k-means.
package clustered

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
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

// Fit runs a pipeline on the fit period and labels every hour. The name is as for a latent.Fitter.
func Fit(
	job *step.Job, name string, s *series.Series, cut series.Cut, recipe Recipe, fitSpace latent.Fitter,
) (*Fitted, error) {
	if err := recipe.Validate(); err != nil {
		return nil, err
	}
	if len(recipe.Added) == 0 {
		if err := recipe.ReadChannels(job, s); err != nil {
			return nil, err
		}
	}
	space, err := fitSpace(job, name, s, cut, recipe.Recipe)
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
	fitted.Centres = kernel.Pick(fitted.Centres, states.CalmestFirst(fitted.Hours, fitted.Assign(fitted.codes), fitted.K))
	fitted.Labels = fitted.Assign(fitted.codes)
	return fitted, nil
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

// Labelling returns the fit's states of the series that it was fitted on.
func (f *Fitted) Labelling(s *series.Series) states.Labelling {
	return states.Labelling{Pipeline: f.Space.Recipe.Pipeline(), Series: s, Hours: f.Hours, Labels: f.Labels, K: f.K}
}

// Labelling returns the model's states of any hours.
func (m Model) Labelling(s *series.Series, hours series.Hours) (states.Labelling, error) {
	codes, err := m.Space.Encode(s, hours.Starts())
	if err != nil {
		return states.Labelling{}, err
	}
	return states.Labelling{
		Pipeline: m.Space.Recipe.Pipeline(), Series: s, Hours: hours, Labels: m.Assign(codes), K: m.Centres.Rows,
	}, nil
}
