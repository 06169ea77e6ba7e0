// Package thirds is the plainest definition of states, against which the others are held:
// the calm, middle and wild third of hours by realised volatility.
package thirds

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
)

// Params are the parameters of Run.
type Params struct {
	Test states.Testing `json:"test"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error { return p.Test.Validate() }

// Run is the step regimes/thirds.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	hours := s.Hours(series.Cut{})
	labels, edges := states.Thirds(hours)
	labelling := states.Labelling{Pipeline: "thirds", Series: s, Hours: hours, Labels: labels, K: len(edges) + 1}
	scores := labelling.Scores(params.Test, job.Rand)
	values := struct {
		states.Headline
		LowEdge  step.Number `json:"low_edge"`
		HighEdge step.Number `json:"high_edge"`
	}{scores[series.Score].Headline(), step.Number(edges[0]), step.Number(edges[1])}
	return errors.Join(job.WriteValues(values), labelling.Write(job), states.WriteScores(job, scores))
}
