package readout

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// SignedParams are the parameters of Signed.
type SignedParams struct {
	Design
	Probe probe.Settings `json:"probe"`
}

// Validate describes what is wrong with the parameters.
func (p SignedParams) Validate() error { return errors.Join(p.validate(), p.Probe.Validate()) }

// SignedValues are the values of Signed. Ranges and counts are over the readers of the code.
type SignedValues struct {
	SignLow        step.Number `json:"sign_low"`
	SignHigh       step.Number `json:"sign_high"`
	SignPassed     int         `json:"sign_passed"`
	SignDetectable int         `json:"sign_detectable"`
	SignRaw        step.Number `json:"sign_raw"`
	Control        step.Number `json:"control"`
	ControlRaw     step.Number `json:"control_raw"`
	ControlRead    bool        `json:"control_read"`
	Bound          bool        `json:"bound"` // the planted sign was read, and the market's own was tested and was not
}

// Signed is the step regimes/signed. It extends Test C to a code that keeps the sign:
// that of Pipeline 1, with each channel scaled to [0, 1] in place of [-1, 1].
func Signed(job *step.Job) error {
	var params SignedParams
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	model, _, err := clustered.NeededFixedPCA(job)
	if err != nil {
		return err
	}
	market, err := params.readSigns(job, s, model.Space.Recipe)
	if err != nil {
		return err
	}
	control, err := params.readSigns(job, params.planted(job, s), model.Space.Recipe)
	if err != nil {
		return err
	}
	code, raw := source{name: signedName}, source{name: rawName}
	sign, planted := market.of(code), control.of(code)
	values := SignedValues{
		SignLow: sign.low, SignHigh: sign.high, SignPassed: sign.Passed, SignDetectable: sign.Detectable, SignRaw: market.of(raw).high,
		Control: planted.high, ControlRaw: control.of(raw).high, ControlRead: planted.Passed > 0,
		Bound: planted.Passed > 0 && sign.Passed == 0 && sign.Untestable == 0,
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("readings", table.Of(market)), job.WriteTable("control_readings", table.Of(control)))
}

// The names of two sources in the tables.
const (
	signedName = "signed"
	rawName    = "raw"
)

// readSigns fits the code on a market's fit period, and reads the next sign from it and from the raw channels.
func (p SignedParams) readSigns(job *step.Job, s *series.Series, recipe latent.Recipe) (family, error) {
	space, windows, err := latent.Scale(s, series.Cut{}, recipe)
	if err != nil {
		return nil, err
	}
	pictures := oneSided(space.Pictures(s))
	components, err := gasf.FitPCA(pictures, windows, recipe.Components)
	if err != nil {
		return nil, err
	}
	hours := s.Hours(series.Cut{}).Starts()
	code, raw := source{signedName, components.Scores(pictures, hours)}, source{rawName, probe.Scaled(pictures, hours)}
	return p.read(job, p.Probe, "sign", p.nextSigns(s), []source{code}, raw)
}

// oneSided maps each fixed range to [0, 1]. No scaled path then has a mirror image, so its picture determines it.
func oneSided(pictures gasf.Series) gasf.Series {
	channels, ranges := make([][]float32, len(pictures.Channels)), make([]gasf.Range, len(pictures.Ranges))
	for c, r := range pictures.Ranges {
		channels[c] = make([]float32, len(pictures.Channels[c]))
		for i, value := range pictures.Channels[c] {
			channels[c][i] = max(value, r.Low)
		}
		ranges[c] = gasf.Range{Low: r.Low - (r.High - r.Low), High: r.High}
	}
	pictures.Channels, pictures.Ranges = channels, ranges
	return pictures
}
