package step

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestACommandGetsTheJobOfABuiltIn(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"params.json": {Data: []byte(`{"k": 3}`)}, "needs/fit/cache/rows.csv": {Data: []byte("x\n1\n2\n")},
		"external/bars/2020/b.csv": {}, "external/bars/a.csv": {}, "data/c.csv": {}, "data/unnamed.csv": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	variables := map[string]string{"REPRINT_OUT": "out", "REPRINT_PARAMS": "params.json", "REPRINT_SEED": "7", "REPRINT_NEEDS": "needs"}
	variable := func(name string) string { return variables[name] }
	job, err := commandJob(variable, []string{"external/bars", filepath.FromSlash("./data/c.csv"), "external/bars/a.csv"})
	if err != nil {
		t.Fatal(err)
	}
	var params struct{ K int }
	if err := job.ReadParams(&params); err != nil || params.K != 3 || job.Seed != 7 {
		t.Errorf("k is %d and the seed %d: %v", params.K, job.Seed, err)
	}
	if rows, err := job.Needs["fit"].Table("cache/rows"); err != nil || rows.Len() != 2 {
		t.Errorf("the need's table is %v: %v", rows, err)
	}
	var names []string
	for _, file := range job.Inputs {
		names = append(names, file.Name)
	}
	if want := []string{"data/c.csv", "external/bars/2020/b.csv", "external/bars/a.csv"}; !slices.Equal(names, want) {
		t.Errorf("the inputs are %v, not %v", names, want)
	}

	if _, err := commandJob(variable, []string{"absent.csv"}); err == nil || !strings.Contains(err.Error(), "absent.csv") {
		t.Errorf("an absent input gives %v", err)
	}
	if _, err := commandJob(func(string) string { return "" }, nil); err == nil || !strings.Contains(err.Error(), "reprint build") {
		t.Errorf("a start by hand gives %v", err)
	}
}
