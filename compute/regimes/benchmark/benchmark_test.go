package benchmark

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/regimes/probe"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/step"
)

var params = Params{Points: 20, Components: 16, Restarts: 3, Draws: 99, Alpha: 0.05, Probe: probe.Linear{C: 10, Iterations: 50}}

func run(t *testing.T, params Params, inputs []step.File) (values Values) {
	t.Helper()
	job := regimetest.Job(t, params, nil)
	job.Inputs = inputs
	if err := regimetest.Run(t, Run, job).Values(&values); err != nil {
		t.Fatal(err)
	}
	return values
}

func TestSyntheticClassesAreFoundUnlessNoiseDrownsThem(t *testing.T) {
	params := params
	params.Synthetic = Synthetic{Train: 45, Test: 90, Length: 60, Noise: 0.2}
	if v := run(t, params, nil); !v.Synthetic || v.Sets != 3 || v.Significant != 3 || v.RawSignificant != 3 || v.MeanAccuracy < 0.85 {
		t.Errorf("with little noise: %+v", v)
	}
	params.Synthetic.Noise = 100
	if v := run(t, params, nil); v.Significant > 1 || v.MeanARI > 0.05 || v.MeanAccuracy > 0.45 {
		t.Errorf("with only noise: %+v", v)
	}
}

func TestASetOfTheArchive(t *testing.T) {
	var files []step.File
	for _, name := range []string{"ECG200_TEST.tsv", "ECG200_TRAIN.tsv"} {
		files = append(files, step.File{Name: "external/ucr/" + name, Path: fixture.Shared(t, "data/ucr/"+name)})
	}
	// The archive lists 100 and 100 series of 96 values. Their labels are -1 and 1.
	if s := regimetest.Must(readSets(files))(t)[0]; s.name != "ECG200" || s.train != 100 || len(s.labels) != 200 || s.length != 96 || slices.Max(s.labels) != 1 {
		t.Errorf("%s has %d series of %d values, %d to train on", s.name, len(s.labels), s.length, s.train)
	}
	if v := run(t, params, files); v.Synthetic || v.Sets != 1 || v.MeanAccuracy < 0.7 {
		t.Errorf("%+v", v)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	const good = "1\t0.1\t0.2\t0.3\n2\t0.3\t0.2\t0.1\n"
	for want, contents := range map[string]map[string]string{
		"named as in the UCR archive":      {"a.csv": good},
		"lacks its file A_TEST.tsv":        {"A_TRAIN.tsv": good},
		"A_TEST.tsv: its series have 2":    {"A_TRAIN.tsv": good, "A_TEST.tsv": "1\t0.1\t0.2\n2\t0.3\t0.2\n"},
		`series 2 has the label "3"`:       {"A_TRAIN.tsv": good, "A_TEST.tsv": strings.Replace(good, "\n2", "\n3", 1)},
		"series 2 lacks value 3":           {"A_TRAIN.tsv": good, "A_TEST.tsv": strings.Replace(good, "0.1\n", "NaN\n", 1)},
		"A_TRAIN.tsv: it needs at least 2": {"A_TRAIN.tsv": strings.Replace(good, "\n2", "\n1", 1), "A_TEST.tsv": good},
		"two sets are named A":             {"A_TRAIN.tsv": good, "A_TEST.tsv": good, "old/A_TEST.tsv": good},
	} {
		var files []step.File
		for _, name := range slices.Sorted(maps.Keys(contents)) {
			files = append(files, step.File{Name: name, Path: filepath.Join(t.TempDir(), "set.tsv")})
			if err := os.WriteFile(files[len(files)-1].Path, []byte(contents[name]), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if err := Check(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSetsAreNamedAfterTheirFilesOnlyOnRequest(t *testing.T) {
	var rows strings.Builder
	for i := range 12 {
		fmt.Fprintf(&rows, "%d\t0\t%d\t%d\t1\t7\n", i%2, i, i*i%5)
	}
	path := filepath.Join(t.TempDir(), "set.tsv")
	if err := os.WriteFile(path, []byte(rows.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	for show, want := range map[bool]string{false: "Set 1", true: "Private"} {
		params := params
		params.Components, params.ShowNames = 2, show
		job := regimetest.Job(t, params, nil)
		job.Inputs = []step.File{{Name: "external/ucr/Private_TEST.tsv", Path: path}, {Name: "external/ucr/Private_TRAIN.tsv", Path: path}}
		sets, _ := regimetest.Must(regimetest.Run(t, Run, job).Table("results"))(t).Column("set")
		if !slices.Equal(sets.Texts, []string{want, want}) {
			t.Errorf("with show_names %v the sets are %q", show, sets.Texts)
		}
	}
}
