// Package stability asks how much of a picture pipeline's result is owed to the days that it happened
// to see, and to the solution at which k-means happened to stop.
package stability

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	_ "github.com/reprint-reports/reprint/compute/regimes/latent/autoencoder" // so that a saved network can be read
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/resample"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	resample.Plan
	Windows           int            `json:"windows"`            // the sample of fit windows from which all else draws
	RefitWindows      int            `json:"refit_windows"`      // the most that one refit sees
	SilhouetteWindows int            `json:"silhouette_windows"` // of those
	Restarts          int            `json:"restarts"`           // of a refit's k-means
	Test              states.Testing `json:"test"`
}

// leastWindows is more than any k that is worth trying.
const leastWindows = 100

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Plan.Validate(), p.Test.Validate(),
		param.AtLeast("windows", p.Windows, leastWindows), param.AtLeast("refit_windows", p.RefitWindows, leastWindows),
		param.AtLeast("silhouette_windows", p.SilhouetteWindows, leastWindows), param.AtLeast("restarts", p.Restarts, 1))
}

// Values are the step's values. Each low and high is the least and the greatest among the refits.
type Values struct {
	resample.Agreements
	Runs              int         `json:"runs"` // of days, in the fit period
	SilhouetteLow     step.Number `json:"silhouette_low"`
	SilhouetteHigh    step.Number `json:"silhouette_high"`
	PersistenceLow    step.Number `json:"persistence_low"`
	PersistenceHigh   step.Number `json:"persistence_high"`
	VolatilityARILow  step.Number `json:"volatility_ari_low"`
	VolatilityARIHigh step.Number `json:"volatility_ari_high"`
	Eta2Low           step.Number `json:"eta2_low"`
	Eta2High          step.Number `json:"eta2_high"`

	// Of the other solutions that are as good as the pipeline's own, the one least like it.
	Rival            bool        `json:"rival"`
	RivalARI         step.Number `json:"rival_ari"`
	RivalExcess      step.Number `json:"rival_excess"`
	RivalPersistence step.Number `json:"rival_persistence"`
}

// subject is the pipeline under examination.
type subject struct {
	Params
	model  clustered.Model
	own    states.Labelling
	codes  kernel.Matrix // of the hours
	starts []int         // of a sample of fit windows
	points kernel.Matrix // their codes, at unit length
	runs   [][]int       // their indices, by run of days
}

// Run is the step regimes/stability.
func Run(job *step.Job) error {
	s, err := load(job)
	if err != nil {
		return err
	}
	draws, solutions, err := s.examine(job)
	if err != nil {
		return err
	}
	return errors.Join(job.WriteValues(s.summarise(draws, solutions)), job.WriteTable("draws", table.Of(draws)), job.WriteTable("solutions", table.Of(solutions)))
}

func (s *subject) examine(job *step.Job) ([]draw, []solution, error) {
	solutions, err := s.solutions(job)
	if err != nil {
		return nil, nil, err
	}
	draws := make([]draw, s.Refits)
	for i := range draws {
		job.Progress("refitting on resampled days", i, len(draws))
		if draws[i], err = s.refit(job, i+1); err != nil {
			return nil, nil, err
		}
		solutions[nearest(solutions, draws[i].labels)].Refits++
	}
	return draws, solutions, nil
}

func load(job *step.Job) (*subject, error) {
	var s subject
	bars, err := series.Begin(job, &s.Params)
	if err != nil {
		return nil, err
	}
	var results step.Results
	if s.model, results, err = clustered.Needed(job); err != nil {
		return nil, err
	}
	if s.codes, err = s.model.CodesFrom(results, bars); err != nil {
		return nil, err
	}
	s.own = states.Labelling{Series: bars, Hours: bars.Hours(series.Cut{}), Labels: s.model.Assign(s.codes), K: s.model.Centres.Rows}
	s.starts = subset.Sample(bars.Windows(series.Cut{}, series.Fit), s.Windows, job.Rand("windows"))
	s.runs = resample.Runs(bars, s.starts, s.RunDays)
	s.points, err = clustered.Points(s.model.Space, bars, s.starts)
	return &s, err
}

func (s *subject) summarise(draws []draw, solutions []solution) Values {
	none := step.Number(math.NaN())
	v := Values{Runs: len(s.runs), RivalARI: none, RivalExcess: none, RivalPersistence: none}
	v.Agreements = resample.Agree(s.Plan, draws, func(d draw) float64 { return d.Agreement })
	v.SilhouetteLow, _, v.SilhouetteHigh = resample.Spread(draws, func(d draw) float64 { return d.Silhouette })
	v.PersistenceLow, _, v.PersistenceHigh = resample.Spread(draws, func(d draw) float64 { return d.Persistence })
	v.VolatilityARILow, _, v.VolatilityARIHigh = resample.Spread(draws, func(d draw) float64 { return d.VolatilityARI })
	v.Eta2Low, _, v.Eta2High = resample.Spread(draws, func(d draw) float64 { return d.Eta2 })
	if rivals := subset.Where(solutions, func(other solution) bool { return other.Rival }); len(rivals) > 0 {
		rival := slices.MinFunc(subset.Pick(solutions, rivals), func(a, b solution) int { return cmp.Compare(a.Agreement, b.Agreement) })
		v.Rival, v.RivalARI = true, step.Number(rival.Agreement)
		v.RivalExcess, v.RivalPersistence = step.Number(rival.Excess), step.Number(rival.Persistence)
	}
	return v
}
