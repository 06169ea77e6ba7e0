package regimes

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/regimes/markov"
	"github.com/reprint-reports/reprint/compute/regimes/markov/controls"
	"github.com/reprint-reports/reprint/compute/regimes/markov/observed"
	"github.com/reprint-reports/reprint/compute/regimes/markov/recovery"
	"github.com/reprint-reports/reprint/compute/regimes/markov/sweep"
	"github.com/reprint-reports/reprint/compute/regimes/plant"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

var (
	markovRecipe = markov.Recipe{Grid: []int{4, 8}, Starts: 2, TrailingHours: 24, Draws: 499, Mark: states.Mark{Alpha: 0.05, Eta2: 0.005}}
	design       = recovery.Design{Pipeline: markovRecipe, RunHours: 6, F1: 0.5}
)

func valuesOf[Values any](t *testing.T, results step.Results) (values Values) {
	t.Helper()
	if err := results.Values(&values); err != nil {
		t.Fatal(err)
	}
	return values
}

// cells spells a column of a frozen table.
func cells(t *testing.T, results step.Results, table, name string) []string {
	t.Helper()
	column, _ := regimetest.Must(results.Table(table))(t).Column(name)
	spelled := make([]string, column.Len())
	for row := range spelled {
		spelled[row] = column.Cell(row)
	}
	return spelled
}

func TestTheHMMSeesARealTrendRegimeAndOnlyThat(t *testing.T) {
	for _, trend := range []synthetic.Trend{{}, {Share: 0.25, Strength: 0.6, Hours: 8}} {
		results := regimetest.Run(t, observed.Run, regimetest.Job(t, markovRecipe, regimetest.Needs(t, regimetest.Market(t, 1, 90, 60, trend))))
		values := valuesOf[observed.Values](t, results)
		if values.TrendPassed != (trend.Share > 0) || values.DirectionPassed || !values.AtEdge || values.Features != 6 {
			t.Errorf("with the trend %+v: %+v", trend, values)
		}
		medians, _ := regimetest.Must(results.Table("summary"))(t).Column("rv_median")
		if len(medians.Numbers) != values.K || !slices.IsSorted(medians.Numbers) {
			t.Errorf("the %d states are not calmest first: %v", values.K, medians.Numbers)
		}
	}
}

func TestPlantedRegimesAreRecoveredAndLabelsAloneAreNot(t *testing.T) {
	needs := regimetest.Needs(t, regimetest.Market(t, 1, 90, 60, synthetic.Trend{}))
	wave := plant.Signal{Sine: plant.Sine{Share: 0.2, Period: 20, Amplitude: 1.5}, Drift: 0.5, DriftBars: 15}
	results := regimetest.Run(t, controls.Run, regimetest.Job(t, controls.Params{Design: design, Strength: 0.7, Rare: 0.1, Common: 0.25, Wave: wave, Negative: 0.2}, needs))
	for _, name := range []string{"recovered", "detected"} {
		if got := cells(t, results, "controls", name); !slices.Equal(got, []string{"true", "true", "true", "false"}) {
			t.Errorf("%s: %v", name, got)
		}
	}

	results = regimetest.Run(t, sweep.Run, regimetest.Job(t, sweep.Params{Design: design, Strengths: []float64{0.02, 0.7}, Shares: []float64{0.0001, 0.25}, Repeats: 1}, needs))
	if got := cells(t, results, "grid", "outcome"); !slices.Equal(got, []string{"missed", "missed", "missed", "found"}) {
		t.Errorf("outcomes: %v", got)
	}
	if frontier, _ := regimetest.Must(results.Table("frontier"))(t).Column("strength"); !math.IsNaN(frontier.Numbers[0]) || frontier.Numbers[1] != 0.7 {
		t.Errorf("frontier: %v", frontier.Numbers)
	}
}

func TestASweepRefusesWhatItCannotPlant(t *testing.T) {
	err := sweep.Params{Design: design, Strengths: []float64{0.5, 0.2}, Shares: []float64{0.9}}.Validate()
	for _, want := range []string{"strengths must be a rising list", "shares must lie between", "repeats must be at least 1"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
