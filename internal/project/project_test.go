package project

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

func load(source string) (*Project, error) {
	p, err := Load(fstest.MapFS{FileName: {Data: []byte(source)}, "more.yaml": {Data: []byte("steps:\n  extra: {run: x}\n")}})
	return p, diag.Join(err, p.Check())
}

func TestLoad(t *testing.T) {
	p, err := load(`title: 1.10
include: more.yaml
data:
  cities: data/cities.csv
external:
  survey: [a, b]
steps:
  clean:
    run: python3 clean.py
    params: &common {small: 1e-3, id: 007, whole: 1.0, day: 2020-01-02, n: 200_000, quoted: "5"}
  fit:
    uses: x/y
    needs: clean
    timeout: 2m
    memory: 1.5GB
    cpus: "4"
    params: {<<: *common, n: 3}
pdf:
  summary.pdf: [summary.md]
`)
	if err != nil {
		t.Fatal(err)
	}
	fit := p.Step("fit")
	got := fmt.Sprint(p.Title, Names(p.Steps), p.Data[0].File, p.External[0].Paths, fit.Needs, p.PDFs[0].Pages[0].Text)
	if want := "1.10[clean fit extra]data/cities.csv[a b] [{clean reprint.yaml:13}]summary.md"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if fit.Timeout != 2*time.Minute || fit.Memory != 3<<29 || fit.CPUs != 4 {
		t.Errorf("timeout %v, memory %v, cpus %v", fit.Timeout, fit.Memory, fit.CPUs)
	}
	params := strings.Join(strings.Fields(string(fit.ParamsJSON())), " ")
	if want := `{ "day": "2020-01-02", "id": "007", "n": 3, "quoted": "5", "small": 0.001, "whole": 1.0 }`; params != want {
		t.Errorf("got  %s\nwant %s", params, want)
	}
}

func TestEveryFaultIsReportedAtItsLine(t *testing.T) {
	_, err := load(`titel: x
seed: 1.5
paper: b9
include: [gone.yaml]
steps:
  a: {run: x, needs: [b], input: [y]}
  b: {run: x, needs: [a, c1]}
  mean: {run: x}
  my-step: {inputs: [../x, external/y, public/z]}
marks:
  m: {test: a.x >}
`)
	for _, want := range []string{
		`:1: unknown key "titel"; did you mean "title"?`, `:2: seed: expected a whole number, not "1.5"`, ":3: paper is",
		":4: gone.yaml does not exist", `:6: unknown key "input"; did you mean "inputs"?`, ":7: steps need each other in a cycle: a -> b -> a",
		`:7: step b needs the unknown step "c1"`, `:8: "mean" cannot be a name`, `:9: "my-step" cannot be a name`, ":9: step my-step needs either",
		":9: ../x lies outside", `:9: "y" is not declared`, ":9: public/z is written by the build", ":11: test of mark m",
	} {
		if err == nil || !strings.Contains(err.Error(), FileName+want) {
			t.Errorf("missing %q in:\n%v", want, err)
		}
	}
}

func TestBrokenYAML(t *testing.T) {
	bomb := "steps:\n  s:\n    run: x\n    params:\n      a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("      a%d: &a%d [%s x]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for source, want := range map[string]string{
		"title: a\ntitle: b\n":       ":2: ",
		"steps:\n\ta: {run: x}\n":    ":2: this line is indented with a tab",
		"title: [a\n":                ":1: ",
		"title: a\n---\nseed: 1\n":   ":3: a second YAML document",
		"steps:\n  - run: x\n":       ":1: steps: expected one entry a line",
		"external:\n  a: *.csv\n":    ":2: YAML reads *.csv as an alias",
		"steps: &a\n  <<: *a\n":      "nests them",
		"steps:\n  a: python a.py\n": ":2: a: expected keys with values",
		bomb:                         "holds more than",
	} {
		if _, err := load(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestYAMLPastALimitIsRefused(t *testing.T) {
	var keys strings.Builder
	for i := range mostKeys + 1 {
		fmt.Fprintf(&keys, "k%d:\n", i)
	}
	aliases := "author: [&a " + strings.Repeat("x", 1<<20) + strings.Repeat(", *a", 300) + "]"
	for _, c := range []struct{ name, source, want string }{
		{"brackets", "title: " + strings.Repeat("[", 100_000), "more than 100 deep"},
		{"dashes", strings.Repeat("- ", 100_000), "more than 100 deep"},
		{"keys", keys.String(), ":100001: this mapping has more than 100000 keys"},
		{"a long key", strings.Repeat("k", longestKey+1) + ": 1", "more than 1024 bytes"},
		{"aliases of a long text", aliases, "more than 1000000 values"},
	} {
		if _, err := load(c.source); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %.200v, want %q", c.name, err, c.want)
		}
	}
}

func TestSpacesPastedFromAPage(t *testing.T) {
	p, err := load("steps:\n\u00a0 fit:\n\u00a0 \u00a0 run:\u00a0echo 5\u00a0km\n")
	if err != nil || p.Step("fit").Run != "echo 5\u00a0km" {
		t.Errorf("got %v, %v", p.Steps, err)
	}
}
