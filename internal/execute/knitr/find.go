package knitr

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// ownEnvironments are where a project keeps a conda environment of its own.
var ownEnvironments = []string{".pixi/envs/default", ".conda", ".venv", ".env", "env", "envs"}

// Find returns what would run the cells. It starts no program, and its error says what to install.
func Find(_ *cells.Script, place inputs.Place) (cellrun.Program, error) {
	for _, name := range ownEnvironments {
		environment := filepath.Join(place.Dir, filepath.FromSlash(name))
		if rscript := rscriptIn(environment); rscript != "" {
			path := filepath.Dir(rscript) + string(filepath.ListSeparator) + os.Getenv("PATH")
			return cellrun.Program{Argv: []string{rscript}, Env: []string{"CONDA_PREFIX=" + environment, "PATH=" + path}}, nil
		}
	}
	// QUARTO_R names a program or its folder.
	chosen := os.Getenv("QUARTO_R")
	for _, dir := range []string{os.Getenv("CONDA_PREFIX"), chosen, filepath.Dir(chosen)} {
		if rscript := rscriptIn(dir); rscript != "" {
			return cellrun.Program{Argv: []string{rscript}}, nil
		}
	}
	rscript, err := exec.LookPath("Rscript")
	if err != nil {
		return cellrun.Program{}, errors.New(`needs R, and Rscript is not on the PATH; install R, and in it run install.packages("knitr")`)
	}
	return cellrun.Program{Argv: []string{rscript}}, nil
}

// rscriptIn returns the Rscript of an installation or a folder of programs, or "".
func rscriptIn(dir string) string {
	for _, folder := range []string{"bin", "Scripts", "."} {
		if rscript, err := exec.LookPath(filepath.Join(dir, folder, "Rscript")); err == nil && filepath.IsAbs(rscript) {
			return rscript
		}
	}
	return ""
}
