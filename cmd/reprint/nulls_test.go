package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project"
)

// A count of false alarms means something only if its small studies can ring at all.
func TestTheNullMarketsRaiseAnAlarmOnceSomethingIsPlanted(t *testing.T) {
	t.Parallel()
	settings, err := reprint.Studies.ReadFile("content/nulls.yaml")
	if err != nil {
		t.Fatal(err)
	}
	planted := strings.NewReplacer(
		"markets: 200", "markets: 2",
		"step: 0.25}", "step: 0.25, trend: {share: 0.3, strength: 0.5, hours: 6}}",
		"planted: 0", "planted: 3",
	).Replace(string(settings))
	p, err := project.Load(fstest.MapFS{project.FileName: {Data: []byte(planted)}})
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]string{
		"regimes_nulls": "Pipeline 3 foretells a trend",
		"timing_nulls":  "The times improve the forecast of variance",
	} {
		job := &step.Job{Params: p.Step(name).ParamsJSON(), Seed: 1, Out: t.TempDir()}
		if err := builtinSteps()[p.Step(name).Uses](job); err != nil {
			t.Fatal(err)
		}
		rates, err := step.Results(fixture.Files(t, job.Out)).Table("rates")
		if err != nil {
			t.Fatal(err)
		}
		tests, _ := rates.Column("test")
		alarms, _ := rates.Column("alarms")
		if alarms.Numbers[slices.Index(tests.Texts, test)] == 0 {
			t.Errorf("%s: no alarm on markets that hold it", test)
		}
	}
}
