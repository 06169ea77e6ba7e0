package judge

import (
	"math"

	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/metrics"
)

// detectableErrors is how many standard errors a gain must be for a test at 5% to find it four times in five.
const detectableErrors = 2.8

// The verdicts on a gain.
const (
	Helps      = "helps"
	Hurts      = "hurts"
	NotFound   = "no gain found"
	CannotTell = "cannot tell"
)

// gain is a difference in a metric, signed so that more is better.
type gain struct {
	metrics.Interval
	Detectable step.Number `json:"detectable"`
	P          step.Number `json:"p"`
	Verdict    string      `json:"verdict"`
}

// addition is a step from one feature set to a larger one.
type addition struct {
	name     string
	from, to timing.FeatureSet
}

var (
	addingTimes  = addition{"times", timing.NoTiming, timing.Full}
	addingOthers = addition{"other features", timing.Basic, timing.NoTiming}
	addingBoth   = addition{"both", timing.Basic, timing.Full}
)

func (a addition) gain(model int, m metrics.Metric) func(board) float64 {
	return func(b board) float64 { return m.Gain(b[model][a.from][m], b[model][a.to][m]) }
}

// judge gives a verdict on an estimate from one of the fields.
func (p params) judge(f *field, e stats.Estimate) gain {
	g := gain{metrics.IntervalOf(e), step.Number(detectableErrors * e.Error), step.Number(e.P), Hurts}
	switch {
	case f.outcomes.Blocks < p.MinBlocks || math.IsNaN(e.P):
		g.Verdict = CannotTell
	case e.P >= p.Level:
		g.Verdict = NotFound
	case e.Value > 0:
		g.Verdict = Helps
	}
	return g
}

// comparison says which rows of a board a row of a table is about.
type comparison struct {
	Period string `json:"period"`
	Model  string `json:"model"`
	named
}

func (f *field) eachComparison(visit func(c comparison, model int, m metrics.Metric)) {
	for m := range metrics.Count {
		for model := range f.observed {
			visit(comparison{f.period.String(), f.modelName(model), nameOf(m)}, model, m)
		}
	}
}

type gainRow struct {
	comparison
	Adding string `json:"adding"`
	gain
}

// gains has every difference between feature sets. Its p-values are not corrected for their number.
func (p params) gains(f *field) (rows []gainRow) {
	f.eachComparison(func(c comparison, model int, m metrics.Metric) {
		for _, a := range []addition{addingTimes, addingOthers, addingBoth} {
			rows = append(rows, gainRow{c, a.name, p.judge(f, f.estimate(a.gain(model, m)))})
		}
	})
	return rows
}

type shareRow struct {
	comparison
	metrics.Interval // missing when the share is undetermined
}

// shares gives the part of the change from basic to full that the times bring, where that change is clearly not zero.
func (p params) shares(f *field) (rows []shareRow) {
	f.eachComparison(func(c comparison, model int, m metrics.Metric) {
		share := stats.NewEstimate(math.NaN(), nil)
		whole := f.estimate(addingBoth.gain(model, m))
		if f.outcomes.Blocks >= p.MinBlocks && (whole.Low > 0 || whole.High < 0) {
			share = f.estimate(func(b board) float64 {
				sets := &b[model]
				return timing.Share(sets[timing.Basic][m], sets[timing.NoTiming][m], sets[timing.Full][m])
			})
		}
		rows = append(rows, shareRow{c, metrics.IntervalOf(share)})
	})
	return rows
}
