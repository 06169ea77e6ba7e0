package models

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Saved is the model of a needed step.
type Saved struct {
	Step string
	clustered.Model
	results step.Results
}

// Begin is series.Begin, and then Load.
func Begin(job *step.Job, params interface{ Validate() error }) (*series.Series, []Saved, error) {
	s, err := series.Begin(job, params)
	if err != nil {
		return nil, nil, err
	}
	saved, err := Load(job)
	return s, saved, err
}

// Load returns the models of all needed steps that saved one: PCA's first, then by name.
func Load(job *step.Job) ([]Saved, error) {
	var saved []Saved
	for _, name := range slices.Sorted(maps.Keys(job.Needs)) {
		if job.Needs[name][clustered.ModelFile] == "" {
			continue
		}
		model, err := series.Get[clustered.Model](job.Needs[name], clustered.ModelFile)
		if err != nil {
			return nil, fmt.Errorf("reading the model of %s: %w", name, err)
		}
		saved = append(saved, Saved{name, model, job.Needs[name]})
	}
	if len(saved) == 0 {
		return nil, errors.New("needs must name a step that uses regimes/pca or regimes/cae")
	}
	slices.SortStableFunc(saved, func(a, b Saved) int { return cmp.Compare(b.Space.Recipe.Pipeline(), a.Space.Recipe.Pipeline()) })
	return saved, nil
}

// IsPair reports whether loaded models are one of each pipeline.
func IsPair(saved []Saved) bool {
	return len(saved) == 2 && saved[0].Space.PCA != nil && saved[1].Space.Net != nil
}

// Codes returns the codes of all hours of a series.
func (m Saved) Codes(s *series.Series) (kernel.Matrix, error) { return m.CodesFrom(m.results, s) }
