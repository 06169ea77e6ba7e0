//go:build unix

package knitr

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

func TestTheNearestRIsFound(t *testing.T) {
	top := inputs.WithoutLinks(t.TempDir())
	for _, name := range []string{"VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "QUARTO_PYTHON", "QUARTO_R", pythonVariable} {
		t.Setenv(name, "")
	}
	t.Setenv("HOME", top)
	place := inputs.Place{Dir: top + "/project", Repository: top + "/project"}
	// Each installation counts for more than those before it.
	for _, c := range []struct{ file, variable, value, want string }{
		{"system/bin/other", "PATH", "system/bin", `…install.packages("knitr")`},
		{"system/bin/Rscript", "", "", "/system/bin/Rscript"},
		{"chosen/Rscript", "QUARTO_R", "chosen/Rscript", "/chosen/Rscript"},
		{"conda/bin/Rscript", "CONDA_PREFIX", "conda", "/conda/bin/Rscript"},
		{"conda/bin/python", "", "", "/conda/bin/Rscript " + pythonVariable + "=/conda/bin/python"},
		{".virtualenvs/r-reticulate/bin/python", "", "", "/conda/bin/Rscript"},
		{"project/.venv/bin/python", "", "", "/conda/bin/Rscript …=/project/.venv/bin/python"},
		{"project/.pixi/envs/default/bin/Rscript", "", "", "/project/.pixi/envs/default/bin/Rscript …"},
	} {
		write(t, top, c.file, "")
		if c.variable != "" {
			t.Setenv(c.variable, filepath.Join(top, c.value))
		}
		program, err := Find(&cells.Script{Dir: "posts"}, place)
		got := strings.ReplaceAll(strings.Join(slices.Concat(program.Argv, program.Env), " "), top, "")
		if err != nil {
			got = err.Error()
		}
		if !matches(got, c.want) {
			t.Errorf("with %s, got %s, want %s", c.file, got, c.want)
		}
	}
}

func TestRStartsAtTheNearestProfile(t *testing.T) {
	job := newJob(t)
	job.Dir = job.Top + "/study/posts"
	for _, dir := range []string{job.Top, job.Top + "/study", job.Dir} {
		write(t, dir, ".Rprofile", "")
		if got := startDir(job); got != dir {
			t.Errorf("R starts in %s, want %s", got, dir)
		}
	}
}
