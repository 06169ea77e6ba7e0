// Package readout is Test C: it skips the clustering, and reads the size and the sign of the next move straight from each latent.
package readout

import (
	"errors"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/plant/refit"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Design is what Test C and its extension have in common.
type Design struct {
	Horizon    int           `json:"horizon"` // bars after an hour's last close
	Neighbours int           `json:"neighbours"`
	MLP        probe.Network `json:"mlp"`
	Control    plant.Signal  `json:"control"`
}

func (d Design) validate() error {
	return errors.Join(d.MLP.Validate(), d.Control.Validate(), param.AtLeast("horizon", d.Horizon, 1), param.AtLeast("neighbours", d.Neighbours, 1))
}

// planted returns the control: a market where a wave's sign foretells that of the next move.
func (d Design) planted(job *step.Job, s *series.Series) *series.Series {
	coin := job.Rand("signs")
	signal := func(bed *plant.Bed, h series.Hour) { bed.Signal(h, d.Control, float64(2*coin.IntN(2)-1)) }
	s, _ = refit.Scatter(s, d.Control.Share, signal, job.Rand("planting"))
	return s
}

// nextSigns is the task of calling the sign of the move after each hour.
func (d Design) nextSigns(s *series.Series) probe.Task {
	hours := s.Hours(series.Cut{})
	return probe.NewTask(hours, signs(s.Forwards(hours, d.Horizon)))
}

// Params are the parameters of Run.
type Params struct {
	refit.Params
	Design
	TrailingHours int `json:"trailing_hours"` // of the baseline's second number
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(p.Params.Validate(), p.validate(), param.AtLeast("trailing_hours", p.TrailingHours, 1))
}

// Values are the step's values. Ranges and counts are over the latents and their readers.
type Values struct {
	Median         step.Number `json:"median_bp"`
	SizeLow        step.Number `json:"size_low"`
	SizeHigh       step.Number `json:"size_high"`
	SizePassed     int         `json:"size_passed"`
	SignLow        step.Number `json:"sign_low"`
	SignHigh       step.Number `json:"sign_high"`
	SignPassed     int         `json:"sign_passed"`
	SignDetectable int         `json:"sign_detectable"`
	BaselineSize   step.Number `json:"baseline_size"`
	BaselineSign   step.Number `json:"baseline_sign"`
	ControlPCA     step.Number `json:"control_pca"`
	ControlCAE     step.Number `json:"control_cae"`
	ControlRaw     step.Number `json:"control_raw"`
	ControlPCARead bool        `json:"control_pca_read"`
	ControlCAERead bool        `json:"control_cae_read"`
}

// Run is the step regimes/readout.
func Run(job *step.Job) error {
	var params Params
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	hours := s.Hours(series.Cut{})
	latents, err := savedLatents(job, s)
	if err != nil {
		return err
	}
	baseline, moves := source{"volatility", volatility(hours, params.TrailingHours)}, s.Forwards(hours, params.Horizon)
	large, median := sizes(hours, moves)
	size, err := params.read(job, params.Probe, "size", probe.NewTask(hours, large), latents, baseline)
	if err != nil {
		return err
	}
	sign, err := params.read(job, params.Probe, "sign", params.nextSigns(s), latents, baseline)
	if err != nil {
		return err
	}
	control, err := params.control(job, s)
	if err != nil {
		return err
	}
	ofSize, ofSign := size.of(latents...), sign.of(latents...)
	pca, cae := control.of(source{name: "pca"}), control.of(source{name: "cae"})
	values := Values{
		Median: step.Number(median), SizeLow: ofSize.low, SizeHigh: ofSize.high, SizePassed: ofSize.Passed,
		SignLow: ofSign.low, SignHigh: ofSign.high, SignPassed: ofSign.Passed, SignDetectable: ofSign.Detectable,
		BaselineSize: size.of(baseline).high, BaselineSign: sign.of(baseline).high,
		ControlPCA: pca.high, ControlCAE: cae.high, ControlRaw: control.of(source{name: rawName}).high, ControlPCARead: pca.Passed > 0, ControlCAERead: cae.Passed > 0,
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("readings", table.Of(slices.Concat(size, sign))), job.WriteTable("control", table.Of(control)))
}

// control reads the sign of the next move in a market where a wave's sign foretells it.
// The raw channels are read too: they show that the pattern is there, whatever the pictures keep of it.
func (p Params) control(job *step.Job, s *series.Series) (family, error) {
	s = p.planted(job, s)
	views, err := p.Both(job, s)
	if err != nil {
		return nil, err
	}
	var latents []source
	for _, view := range views {
		latents = append(latents, source{view.Pipeline, view.Codes})
	}
	raw := source{rawName, probe.Scaled(views[0].Space.Pictures(s), s.Hours(series.Cut{}).Starts())}
	return p.read(job, p.Probe, "sign", p.nextSigns(s), latents, raw)
}

func savedLatents(job *step.Job, s *series.Series) ([]source, error) {
	saved, err := models.Load(job)
	if err != nil {
		return nil, err
	}
	latents := make([]source, len(saved))
	for i, model := range saved {
		codes, err := model.Codes(s)
		if err != nil {
			return nil, err
		}
		latents[i] = source{model.Step, codes}
	}
	return latents, nil
}

func volatility(hours series.Hours, trailingHours int) kernel.Matrix {
	features := markov.Volatility(hours, trailingHours)
	x := kernel.NewMatrix(len(hours), len(features))
	for j, feature := range features {
		for i, value := range feature.Values {
			x.Row(i)[j] = float32(value)
		}
	}
	return x
}

// sizes labels a move 1 if it is larger than the median of the fit period, which it also returns.
func sizes(hours series.Hours, moves []float64) (labels []int, median float64) {
	lengths := make([]float64, len(moves))
	for i, move := range moves {
		lengths[i] = math.Abs(move)
	}
	median = stats.Median(series.In(hours, series.Fit, lengths))
	return without(stats.Bins(lengths, []float64{median}), subset.Where(moves, math.IsNaN)), median
}

// signs labels a rise 1 and a fall 0.
func signs(moves []float64) []int {
	return without(stats.Bins(moves, []float64{0}), subset.Where(moves, func(move float64) bool { return move == 0 || math.IsNaN(move) }))
}

func without(labels, unknown []int) []int {
	for _, i := range unknown {
		labels[i] = probe.Unknown
	}
	return labels
}
