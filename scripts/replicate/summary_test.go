package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func TestCommittedSummariesHoldNothingFiner(t *testing.T) {
	folder := filepath.Join(fixture.Root(t), "replication")
	entries, err := os.ReadDir(folder)
	if err != nil || len(entries) != len(runs) {
		t.Fatalf("there are %d files for %d runs: %v", len(entries), len(runs), err)
	}
	for _, r := range runs {
		text, err := os.ReadFile(filepath.Join(folder, r.name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		if err := checkCoarse(text); err != nil {
			t.Errorf("%s: %v", r.name, err)
		}
		var summary struct {
			Data []struct{ File, SHA256, Credit string }
		}
		if err := json.Unmarshal(text, &summary); err != nil || len(summary.Data) == 0 {
			t.Errorf("%s names no data: %v", r.name, err)
		}
		for _, file := range summary.Data {
			if len(file.SHA256) != 64 || file.Credit == "" {
				t.Errorf("%s has no hash or no credit for %s", r.name, file.File)
			}
		}
	}
}

// The showcase has the same steps, and its market is free to publish.
func TestTheStudiesFinerResultsAreRefused(t *testing.T) {
	showcase := os.DirFS(fixture.Root(t))
	summarise := func(step, table string) error {
		_, err := run{only: []string{step}, kept: []kept{{step, []string{table}}}}.summarise(showcase, nil)
		return err
	}
	if err := summarise("compare_fixed", "rescored"); err != nil {
		t.Error(err)
	}
	for result, fault := range map[string]string{
		"pca_fixed.states":              "too long",
		"regimes_bars.daily":            "rows",
		"regimes_explorer.example_bars": "column",
		"timing_bars.examples":          "column",
		"timing_bars.minutes":           "column",
		"timing_bars.paths":             "rows",
	} {
		step, table, _ := strings.Cut(result, ".")
		if err := summarise(step, table); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s gave %v", result, err)
		}
	}
}

func TestMomentsAndPathsAreRefused(t *testing.T) {
	for _, finer := range []string{`"2019-06-12T20:20Z"`, `[{"at": 1560370800}]`, `"/home/data"`, `"read ../data"`, `"C:\\data"`} {
		if checkCoarse([]byte(`{"a": `+finer+`}`)) == nil {
			t.Errorf("%s passed", finer)
		}
	}
}

func TestDataIsHashedUnderItsOwnName(t *testing.T) {
	r := run{inputs: []input{taiex}}
	sources, err := r.sources(fstest.MapFS{"ticks/taiex-futures/a.csv": {Data: []byte("abc")}, "other.csv": {}})
	const ofABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" // from FIPS 180
	if err != nil || len(sources) != 1 || sources[0] != (source{"ticks/taiex-futures/a.csv", ofABC, taiex.credit}) {
		t.Errorf("got %v, %v", sources, err)
	}
	if _, err := r.sources(fstest.MapFS{}); err == nil || !strings.Contains(err.Error(), "ticks/taiex-futures") {
		t.Errorf("without data, got %v", err)
	}
}
