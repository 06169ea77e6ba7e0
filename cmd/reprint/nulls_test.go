package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
)

// A count of false alarms means something only if its small studies can ring at all.
func TestTheNullMarketsRaiseAnAlarmOnceSomethingIsPlanted(t *testing.T) {
	t.Parallel()
	settings, err := reprint.Studies.ReadFile("content/nulls.yaml")
	if err != nil {
		t.Fatal(err)
	}
	planted := strings.NewReplacer(
		"markets: 200", "markets: 1",
		"step: 0.25}", "step: 0.25, trend: {share: 0.3, strength: 0.5, hours: 6}}",
		"planted: 0", "planted: 3",
	).Replace(string(settings))
	var project struct {
		Steps map[string]struct {
			Uses   string
			Params json.RawMessage
		}
	}
	if err := yaml.UnmarshalWithOptions([]byte(planted), &project, yaml.UseJSONUnmarshaler()); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]string{
		"regimes_nulls": "Pipeline 3 foretells a trend",
		"timing_nulls":  "The times improve the forecast of variance",
	} {
		job := &step.Job{Params: project.Steps[name].Params, Seed: 1, Out: t.TempDir()}
		if err := builtinSteps()[project.Steps[name].Uses](job); err != nil {
			t.Fatal(err)
		}
		rates, err := step.Results(fixture.Files(t, job.Out)).Table("rates")
		if err != nil {
			t.Fatal(err)
		}
		tests, _ := rates.Column("test")
		alarms, _ := rates.Column("alarms")
		if got := alarms.Numbers[slices.Index(tests.Texts, test)]; got != 1 {
			t.Errorf("%s: %v alarms on a market that holds it, want 1", test, got)
		}
	}
}
