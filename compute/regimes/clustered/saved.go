package clustered

import (
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/export"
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

// Save writes the model for the steps downstream, and its codes of the hours of the series that it was fitted
// on: for an author's steps, and an autoencoder's also exactly for ours, as they are slow to make again.
func (f *Fitted) Save(job *step.Job, s *series.Series) error {
	err := errors.Join(series.Put(job, ModelFile, f.Model), export.Hourly(job, "codes", "code", s, f.Hours, f.codes.Row))
	if err != nil || f.Space.Net == nil {
		return err
	}
	return series.Put(job, codesFile, savedCodes{s.Fingerprint(), f.Hours, f.codes})
}

// CodesFrom returns the codes of all hours of a series: the saved ones, if they are of that series.
func (m Model) CodesFrom(results step.Results, s *series.Series) (kernel.Matrix, error) {
	hours := s.Hours(m.Space.Cut)
	if results[codesFile] != "" {
		saved, err := series.Get[savedCodes](results, codesFile)
		if err != nil || saved.Fingerprint == s.Fingerprint() && slices.Equal(saved.Hours, hours) {
			return saved.Codes, err
		}
	}
	return m.Space.Encode(s, hours.Starts())
}
