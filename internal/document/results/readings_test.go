package results_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

func judge(t *testing.T, mark string) results.Mark {
	t.Helper()
	p, err := project.Load(fstest.MapFS{
		"reprint.yaml": {Data: []byte("data: {fit: fit.json, runs: runs.csv}\nmarks:\n  m: " + mark)},
		"fit.json":     {Data: []byte(`{"r2": 0.31416, "near": 0.199996, "n": 1234, "word": "no", "ok": false, "gone": null}`)},
		"runs.csv":     {Data: []byte("p,kind,share\n0.01,a,45%\n0.07,b,10%\n")},
		"content/a.md": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	return results.Open(p).Marks()[0]
}

func TestAMarkShowsWhatItMeasured(t *testing.T) {
	for test, want := range map[string]string{
		`fit.r2 >= 0.2`:                    `passed: 0.314, needs at least 0.2`,
		`0.5 < fit.r2`:                     `failed: 0.314, needs more than 0.5`,
		`fit.near >= 0.2`:                  `failed: 0.199996, needs at least 0.2`,
		`!(fit.n > 2000)`:                  `passed: 1234, needs at most 2000`,
		`fit.word == "yes"`:                `failed: “no”, needs “yes”`,
		`fit.ok`:                           `failed: false, needs true`,
		`(fit.gone ?? 0) >= 0.2`:           `failed: n/a, needs at least 0.2`,
		`runs[0].share < 0.5`:              `passed: 45%, needs less than 0.5`,
		`let least = 0.4; least <= fit.r2`: `failed: 0.314, needs at least 0.4`,
		`fit.ok ? fit.n > 1 : fit.r2 > 1`:  `failed: 0.314, needs more than 1`,
		`all(runs, .p < 0.05)`:             `failed: 0.07, needs less than 0.05`,
		`any(runs, .p < 0.05)`:             `passed: 0.01, needs less than 0.05`,
		`none(runs.p, # > 0.05)`:           `failed: 0.07, needs at most 0.05`,
		`!any(runs, 0.001 > .p)`:           `passed: 0.01, needs at least 0.001`,
		`all(runs, .kind == "a")`:          `failed: 1, needs 2`,
		`0.1 + 0.2 <= 0.3`:                 `failed: 0.30000000000000004, needs at most 0.3`,
		`fit.r2 > 0.5 || fit.n > 10`:       `passed: fit.r2: 0.314, needs more than 0.5; or fit.n: 1234, needs more than 10`,
		`fit.n > 1 && (fit.ok || fit.r2 > 1)`: `failed: fit.n: 1234, needs more than 1; ` +
			`and (fit.ok: false, needs true; or fit.r2: 0.314, needs more than 1)`,
		`!missing(fit.gone) && fit.gone > 1`: `failed: missing(fit.gone): true, needs false; ` +
			`and fit.gone: n/a, needs more than 1`,
	} {
		mark := judge(t, fmt.Sprintf("{test: %q}", test))
		if got := string(mark.Outcome()) + ": " + mark.Account(); got != want || mark.Err != nil {
			t.Errorf("%s\n got %s (%v)\nwant %s", test, got, mark.Err, want)
		}
	}
}

func TestMeasuresSpellATestOut(t *testing.T) {
	mark := judge(t, `{test: fit.ok, measures: {Explained share: fit.r2 > 0.2, p: fit.gone < 0.05}}`)
	want := "Explained share: 0.314, needs more than 0.2; p: n/a, needs less than 0.05"
	if mark.Account() != want || mark.Outcome() != results.Failed {
		t.Errorf("it is %s (%v), with %s", mark.Outcome(), mark.Err, mark.Account())
	}
	for measure, fault := range map[string]string{
		"fit.r2 > 0.2": "its test is false, but its measures say otherwise (R²: 0.314, needs more than 0.2)",
		"fit.r3 > 0.2": "r3",
	} {
		mark := judge(t, fmt.Sprintf("{test: fit.ok, measures: {R²: %s}}", measure))
		if mark.Err == nil || !strings.Contains(mark.Err.Error(), fault) {
			t.Errorf("%s gave %v", measure, mark.Err)
		}
	}
}
