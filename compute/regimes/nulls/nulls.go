// Package nulls is the step that counts the regime study's false verdicts, on markets whose returns cannot be forecast.
package nulls

import (
	"github.com/reprint-reports/reprint/compute/alarms"
	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/compute/regimes/cae"
	"github.com/reprint-reports/reprint/compute/regimes/markov/observed"
	"github.com/reprint-reports/reprint/compute/regimes/opening"
	"github.com/reprint-reports/reprint/compute/regimes/pca"
	"github.com/reprint-reports/reprint/compute/regimes/readout"
	"github.com/reprint-reports/reprint/compute/regimes/recut"
	"github.com/reprint-reports/reprint/compute/regimes/recut/family"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/thirds"
	"github.com/reprint-reports/reprint/compute/step"
)

var (
	needsBars = []string{"regimes_bars"}
	needsBoth = []string{"regimes_bars", "pca_fixed", "cae_fixed"}
)

var stages = []alarms.Stage{
	{Name: "regimes_bars", Run: bars.Run},
	{Name: "rv_thirds", Run: thirds.Run, Needs: needsBars},
	{Name: "pca_fixed", Run: pca.Run, Needs: needsBars},
	{Name: "cae_fixed", Run: cae.Run, Needs: needsBars},
	{Name: "opening_hour", Run: opening.Run, Needs: needsBoth},
	{Name: "variant_session", Run: recut.Run, Needs: needsBars},
	{Name: "variant_first_hour", Run: recut.Run, Needs: needsBars},
	{Name: "variant_30", Run: recut.Run, Needs: needsBars},
	{Name: "variant_120", Run: recut.Run, Needs: needsBars},
	{
		Name: "variants", Run: family.Run,
		Needs: []string{"pca_fixed", "cae_fixed", "variant_session", "variant_first_hour", "variant_30", "variant_120"},
	},
	{Name: "hmm", Run: observed.Run, Needs: needsBars},
	{Name: "readout", Run: readout.Run, Needs: needsBoth},
	{Name: "readout_signed", Run: readout.Signed, Needs: []string{"regimes_bars", "pca_fixed"}},
}

// Run is the step regimes/nulls.
func Run(job *step.Job) error {
	var tests []alarms.Test
	add := func(name string, role alarms.Role, stage string, read alarms.Reader) {
		tests = append(tests, alarms.Test{Name: name, Role: role, Step: stage, Read: read})
	}
	scored := alarms.Where{"period": "score"}
	nextReturn := alarms.AnyBelow("scores", "p", scored)
	endpoint := func(name, period, column string) alarms.Reader {
		return alarms.AnyBelow("endpoints", column, alarms.Where{"endpoint": name, "period": period})
	}

	add("Thirds of volatility: next return", alarms.PValue, "rv_thirds", nextReturn)
	add("Pipeline 1: next return", alarms.PValue, "pca_fixed", nextReturn)
	add("Pipeline 2: next return", alarms.PValue, "cae_fixed", nextReturn)
	add("Opening hour: any test", alarms.PValue, "opening_hour", alarms.AnyBelow("tests", "adjusted_p", scored))
	add("Variants: any test", alarms.PValue, "variants", alarms.AnyBelow("tests", "adjusted_p", scored))
	add("Pipeline 3: trend, fit period", alarms.PValue, "hmm", endpoint("trend", "fit", "p"))
	add("Pipeline 3: trend, score period", alarms.PValue, "hmm", endpoint("trend", "score", "p"))
	add("Pipeline 3: direction, fit period", alarms.PValue, "hmm", endpoint("direction", "fit", "p"))
	add("Pipeline 3: direction, score period", alarms.PValue, "hmm", endpoint("direction", "score", "p"))
	add("Test C: any reading of the sign", alarms.PValue, "readout",
		alarms.AnyBelow("readings", "adjusted_p", alarms.Where{"target": "sign"}))
	add("Test C, extended: any reading of the sign", alarms.PValue, "readout_signed",
		alarms.AnyBelow("readings", "adjusted_p", alarms.Where{"target": "sign"}))

	anyPassed := alarms.OfValues(func(v states.Tally) alarms.Outcome { return alarms.If(v.Passed > 0) })
	add("The opening hour foretells a return", alarms.Mark, "opening_hour", anyPassed)
	add("Some variant foretells a return", alarms.Mark, "variants", anyPassed)
	add("Pipeline 3 foretells a trend", alarms.Mark, "hmm",
		alarms.OfValues(func(v observed.Values) alarms.Outcome { return alarms.If(v.TrendPassed) }))
	add("Pipeline 3 foretells a direction", alarms.Mark, "hmm",
		alarms.OfValues(func(v observed.Values) alarms.Outcome { return alarms.If(v.DirectionPassed) }))
	add("A code tells the next sign", alarms.Mark, "readout",
		alarms.OfValues(func(v readout.Values) alarms.Outcome { return alarms.If(v.SignPassed > 0) }))
	add("A code that keeps the sign tells the next sign", alarms.Mark, "readout_signed",
		alarms.OfValues(func(v readout.SignedValues) alarms.Outcome { return alarms.If(v.SignPassed > 0) }))

	add("Pipeline 1: next return, by shifts", alarms.Comparison, "pca_fixed", alarms.AnyBelow("scores", "shift_p", scored))
	add("Pipeline 3: direction, by shifts", alarms.Comparison, "hmm", endpoint("direction", "score", "shift_p"))
	return alarms.Study{Stages: stages, Tests: tests}.Run(job)
}
