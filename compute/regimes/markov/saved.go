package markov

import (
	"github.com/reprint-reports/reprint/compute/hmm"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

const savedFile = step.CacheDir + "markov.gob"

// Saved is what another step needs to fit the same model again.
type Saved struct {
	Recipe Recipe
	Model  *hmm.Model
	Rows   hmm.Sequence
}

// Save writes the fit for the steps downstream.
func (s Saved) Save(job *step.Job) error { return series.Put(job, savedFile, s) }

// Needed returns the fit of the one needed step that saved one.
func Needed(job *step.Job) (Saved, error) {
	results, err := job.NeedWith(savedFile)
	if err != nil {
		return Saved{}, err
	}
	return series.Get[Saved](results, savedFile)
}
