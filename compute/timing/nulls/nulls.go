// Package nulls is the step that counts the timing study's false verdicts, on markets where the times add nothing.
package nulls

import (
	"github.com/reprint-reports/reprint/compute/alarms"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing/bars"
	"github.com/reprint-reports/reprint/compute/timing/features"
	"github.com/reprint-reports/reprint/compute/timing/judge"
	"github.com/reprint-reports/reprint/compute/timing/overlap"
	"github.com/reprint-reports/reprint/compute/timing/synthetic"
	"github.com/reprint-reports/reprint/compute/timing/train"
)

var stages = []alarms.Stage{
	{Name: "timing_trades", Run: synthetic.Run},
	{Name: "timing_bars", Run: bars.Run, Needs: []string{"timing_trades"}},
	{Name: "timing_features", Run: features.Run, Needs: []string{"timing_bars"}},
	{Name: "timing_mlp", Run: train.Run, Needs: []string{"timing_features"}},
	{Name: "timing_gru", Run: train.Run, Needs: []string{"timing_features"}},
	{Name: "timing_transformer", Run: train.Run, Needs: []string{"timing_features"}},
	{Name: "timing_overlap", Run: overlap.Run, Needs: []string{"timing_bars"}},
	{
		Name: "timing_scores", Run: judge.Run,
		Needs: []string{"timing_bars", "timing_overlap", "timing_mlp", "timing_gru", "timing_transformer"},
	},
}

type gain struct{ Verdict string }

type gains struct{ Variance, Direction, NLL gain }

// Run is the step timing/nulls.
func Run(job *step.Job) error {
	test := func(name string, role alarms.Role, of func(gains) gain) alarms.Test {
		read := alarms.OfValues(func(g gains) alarms.Outcome {
			if of(g).Verdict == judge.CannotTell {
				return alarms.Untested
			}
			return alarms.If(of(g).Verdict == judge.Helps)
		})
		return alarms.Test{Name: name, Role: role, Step: "timing_scores", Read: read}
	}
	return alarms.Study{Stages: stages, Tests: []alarms.Test{
		test("The times improve the likelihood", alarms.PValue, func(g gains) gain { return g.NLL }),
		test("The times improve the forecast of variance", alarms.Mark, func(g gains) gain { return g.Variance }),
		test("The times improve the forecast of direction", alarms.Mark, func(g gains) gain { return g.Direction }),
	}}.Run(job)
}
