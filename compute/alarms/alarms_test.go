package alarms_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/alarms"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// draw writes p-values of three kinds: uniform, four times too small, and missing.
func draw(job *step.Job) error {
	p := job.Rand("p").Float64()
	return job.WriteTable("tests", table.New(
		table.Texts("kind", []string{"honest", "eager", "missing"}),
		table.Numbers("p", []float64{p, p / 4, math.NaN()}),
	))
}

func study(run step.Func, kinds ...string) alarms.Study {
	s := alarms.Study{Stages: []alarms.Stage{{Name: "draw", Run: run}}}
	for _, kind := range kinds {
		read := alarms.AnyBelow("tests", "p", alarms.Where{"kind": kind})
		s.Tests = append(s.Tests, alarms.Test{Name: kind, Role: alarms.Mark, Step: "draw", Read: read})
	}
	return s
}

func TestATestThatExceedsItsLevelIsToldFromOneThatHoldsIt(t *testing.T) {
	job := &step.Job{Params: json.RawMessage(`{"markets": 300, "steps": {"draw": {}}}`), Seed: 1, Out: t.TempDir()}
	if err := study(draw, "honest", "eager", "missing").Run(job); err != nil {
		t.Fatal(err)
	}
	results, _ := step.ResultsIn(job.Out)
	rates, err := results.Table("rates")
	if err != nil {
		t.Fatal(err)
	}
	column := func(name string) table.Column {
		found, _ := rates.Column(name)
		return found
	}
	for row, truth := range []float64{0.05, 0.2} {
		if low, high := column("low").Numbers[row], column("high").Numbers[row]; truth < low || truth > high || high-low > 0.1 {
			t.Errorf("a true rate of %v got the interval %v to %v", truth, low, high)
		}
	}
	for row, want := range []string{"false", "true", "false"} {
		if got := column("exceeds").Cell(row); got != want {
			t.Errorf("%s: exceeds is %s, want %s", column("test").Cell(row), got, want)
		}
	}
	if made := column("markets").Numbers; made[0] != 300 || made[2] != 0 {
		t.Errorf("the tests were made on %v markets, want 300, 300 and 0", made)
	}
	var values struct {
		Exceeding int
		AnyMark   float64 `json:"any_mark"`
	}
	// The eager test raises an alarm whenever the honest one does.
	if err := results.Values(&values); err != nil || values.Exceeding != 1 || values.AnyMark != column("alarms").Numbers[1] {
		t.Errorf("got %+v and %v", values, err)
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	fail := func(*step.Job) error { return errors.New("too few hours") }
	for _, c := range []struct {
		study        alarms.Study
		params, want string
	}{
		{study(draw, "honest"), `{"markets": 0}`, "markets must be from 1 to 100000, not 0"},
		{study(draw, "honest"), `{"level": 5}`, "level must lie between 0 and 1"},
		{study(draw, "honest"), `{"steps": {"drew": {}}}`, `no step "drew"`},
		{study(draw, "honest"), `{}`, "steps must name a step that makes a test"},
		{study(draw, "renamed"), `{"steps": {"draw": {}}}`, "the table tests has no p where map[kind:renamed]"},
		{study(fail, "honest"), `{"steps": {"draw": {}}}`, "draw, on market 1: too few hours"},
	} {
		err := c.study.Run(&step.Job{Params: json.RawMessage(c.params), Out: t.TempDir()})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.params, err, c.want)
		}
	}
}
