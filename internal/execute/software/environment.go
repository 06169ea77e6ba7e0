package software

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// OwnPython returns the interpreter of the project's environment that is nearest to a folder of it, or "".
func OwnPython(dir string, place inputs.Place) string { return OwnProgram("python", dir, place) }

// OwnProgram is OwnPython for any program.
func OwnProgram(program, dir string, place inputs.Place) string {
	names := []string{".venv", "venv", "env", ".conda", filepath.Join(".pixi", "envs", "default")}
	for ; place.InRepository(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, name := range names {
			if found := within(filepath.Join(dir, name), program); found != "" {
				return found
			}
		}
		if exists(filepath.Join(dir, "pyproject.toml")) {
			if found := within(poetryEnvironment(dir), program); found != "" {
				return found
			}
		}
	}
	return ""
}

// ChosenPythons returns the interpreters that the user's variables point to, in the order in which they count.
func ChosenPythons(dir string) []string {
	active := cmp.Or(os.Getenv("VIRTUAL_ENV"), activeEnvironment())
	return present(within(active, "python"), Program(os.Getenv("QUARTO_PYTHON"), dir), within(os.Getenv("QUARTO_PYTHON"), "python"))
}

// ChosenR returns the Rscript that the user's variables point to, or "". QUARTO_R names a program or its folder.
func ChosenR() string {
	chosen := os.Getenv("QUARTO_R")
	if info, err := os.Stat(chosen); err == nil && !info.IsDir() {
		chosen = filepath.Dir(chosen)
	}
	return cmp.Or(within(activeEnvironment(), "Rscript"), within(chosen, "Rscript"))
}

// PathPythons returns the interpreters that the PATH gives.
func PathPythons(dir string) []string {
	return present(Program("python3", dir), Program("python", dir))
}

func present(programs ...string) []string {
	return slices.DeleteFunc(programs, func(program string) bool { return program == "" })
}

// Program returns what a word starts in a folder, or "". Some environments are searched before the PATH.
func Program(word, dir string, environments ...string) string {
	if word == "" {
		return ""
	}
	for _, environment := range environments {
		if program := within(environment, word); program != "" && filepath.Base(word) == word {
			return program
		}
	}
	return find(word, dir)
}

// Activation returns the variables that make a program's environment the active one, if it lies in one.
func Activation(program string) []string {
	prefix := PrefixOf(program)
	folders := []string{filepath.Dir(program)}
	if libraries := filepath.Join(prefix, "Library", "bin"); exists(libraries) { // conda's, on Windows
		folders = append(folders, libraries, filepath.Join(prefix, "Scripts"))
	}
	path := "PATH=" + strings.Join(append(folders, os.Getenv("PATH")), string(filepath.ListSeparator))
	switch {
	case exists(filepath.Join(prefix, "pyvenv.cfg")):
		return []string{path, "VIRTUAL_ENV=" + prefix}
	case exists(filepath.Join(prefix, "conda-meta")):
		return []string{path, "CONDA_PREFIX=" + prefix}
	}
	return nil
}
