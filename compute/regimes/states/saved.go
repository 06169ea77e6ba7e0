package states

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// The outputs that hold a pipeline's model, and its codes of the hours.
const (
	ModelFile = step.CacheDir + "model.gob"
	codesFile = step.CacheDir + "codes.gob"
)

type savedCodes struct {
	Fingerprint string // of the series
	Hours       series.Hours
	Codes       kernel.Matrix
}

// Save writes the model for the steps downstream, and an autoencoder's codes of the hours of
// the series that it was fitted on, which are slow to make again.
func (f *Fitted) Save(job *step.Job, s *series.Series) error {
	if err := series.Put(job, ModelFile, f.Model); err != nil || f.Space.Net == nil {
		return err
	}
	return series.Put(job, codesFile, savedCodes{s.Fingerprint(), f.Hours, f.codes})
}

// Saved is the model of a needed step.
type Saved struct {
	Step string
	Model
	results step.Results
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

// Codes returns the codes of all hours of a series: the saved ones, if they are of that series.
func (m Saved) Codes(s *series.Series) (kernel.Matrix, error) {
	hours := s.Hours(m.Space.Cut)
	if m.results[codesFile] != "" {
		saved, err := series.Get[savedCodes](m.results, codesFile)
		if err != nil || saved.Fingerprint == s.Fingerprint() && slices.Equal(saved.Hours, hours) {
			return saved.Codes, err
		}
	}
	return m.Space.Encode(s, hours.Starts())
}
