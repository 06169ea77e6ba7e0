package knitr

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// pythonVariable names the Python that reticulate takes if the author has chosen none. Without it, reticulate downloads one.
const pythonVariable = "RETICULATE_PYTHON_FALLBACK"

// Find returns what would run the cells. It starts no program, and its error says what to install.
func Find(script *cells.Script, place inputs.Place) (cellrun.Program, error) {
	dir := place.Path(script.Dir)
	own := software.OwnProgram("Rscript", dir, place)
	rscript := cmp.Or(own, software.ChosenR(), software.Program("Rscript", dir))
	if rscript == "" {
		return cellrun.Program{}, errors.New(`needs R, and Rscript is not on the PATH; install R, and in it run install.packages("knitr")`)
	}
	program := cellrun.Program{Argv: []string{rscript}}
	if own != "" {
		program.Env = software.Activation(own)
	}
	if python := pythonFor(rscript, dir, place); python != "" && os.Getenv(pythonVariable) == "" {
		program.Env = append(program.Env, pythonVariable+"="+python)
	}
	return program, nil
}

// pythonFor returns the project's own Python, or else that of an environment which the user has chosen, or "".
func pythonFor(rscript, dir string, place inputs.Place) string {
	if own := software.OwnPython(dir, place); own != "" {
		return own
	}
	if exists(inputs.Locate(dir, "~/.virtualenvs/r-reticulate")) {
		return ""
	}
	pythons := software.ChosenPythons(dir)
	if software.Activation(rscript) != nil {
		pythons = append(pythons, software.Program(filepath.Join(filepath.Dir(rscript), "python"), dir))
	}
	return cmp.Or(pythons...)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// variables returns those that R has, beyond the step's.
func variables(job *cellrun.Job) []string {
	set := append(job.Variables(),
		// Text sorts as at the author's console, since the order of a factor's levels decides a model's coefficients.
		"LC_COLLATE="+os.Getenv("LANG"), "R_ICU_LOCALE=en_US",
	)
	asksForDownload := func(cell cells.Cell) bool { return strings.Contains(cell.Code, "py_require(") }
	if slices.ContainsFunc(job.Script.Cells, asksForDownload) {
		return slices.DeleteFunc(set, func(variable string) bool { return strings.HasPrefix(variable, pythonVariable) })
	}
	return set
}

// startDir returns the nearest folder with an .Rprofile, which R reads where it starts, and which activates renv.
func startDir(job *cellrun.Job) string {
	dir := job.Dir
	for len(dir) > len(job.Top) && !exists(filepath.Join(dir, ".Rprofile")) {
		dir = filepath.Dir(dir)
	}
	return dir
}
