package jupyter

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// Find returns what would run the cells. It starts no program, and its error says what to install.
func Find(script *cells.Script, place inputs.Place) (cellrun.Program, error) {
	dir := place.Path(path.Dir(script.Page))
	own := software.OwnPython(dir, place)
	chosen, usual := software.ChosenPythons(dir), software.PathPythons(dir)
	specs := installedSpecs(slices.Concat([]string{own}, chosen, usual))

	// Every ipykernel calls itself python3, so that name chooses none.
	if name := strings.ToLower(script.Kernel); name != "python3" && name != "python" {
		if i := slices.IndexFunc(specs, func(s spec) bool { return s.name == name }); i >= 0 {
			return specs[i].program(dir)
		}
	}
	language := cmp.Or(script.Language, "python")
	i := slices.IndexFunc(specs, func(s spec) bool { return s.speaks(language) })
	if language != "python" {
		if i < 0 {
			return cellrun.Program{}, lacksKernel(language, script.Kernel)
		}
		return specs[i].program(dir)
	}

	canRun := func(python string) bool { return hasIPyKernel(python, dir) }
	switch {
	case own != "" && !canRun(own):
		return cellrun.Program{}, lacksIPyKernel(own)
	case own != "":
		return ipykernelOf(own), nil
	case len(chosen) > 0:
		return ipykernelOf(firstThat(canRun, chosen)), nil
	case i >= 0 && !slices.ContainsFunc(usual, canRun):
		return specs[i].program(dir)
	case len(usual) > 0:
		return ipykernelOf(firstThat(canRun, usual)), nil
	}
	setUp := "python3 -m venv .venv && .venv/bin/pip install ipykernel"
	if runtime.GOOS == "windows" {
		setUp = `py -m venv .venv, and .venv\Scripts\pip install ipykernel`
	}
	return cellrun.Program{}, fmt.Errorf("found no Python to run the cells; install it, and then in %s: %s", place.Dir, setUp)
}

// firstThat settles for the first of all, as a Python may find packages in ways that its files do not show.
func firstThat(canRun func(string) bool, pythons []string) string {
	return pythons[max(0, slices.IndexFunc(pythons, canRun))]
}

func ipykernelOf(python string) cellrun.Program {
	return cellrun.Program{Argv: []string{python, "-m", "ipykernel_launcher", "-f", connectionMark}, Env: software.Activation(python)}
}

func hasIPyKernel(python, dir string) bool {
	return slices.ContainsFunc(software.Libraries(python, dir), func(library string) bool { return exists(library, "ipykernel") })
}

func exists(parts ...string) bool {
	_, err := os.Stat(filepath.Join(parts...))
	return err == nil
}

func lacksIPyKernel(python string) error {
	prefix := software.PrefixOf(python)
	settings, _ := os.ReadFile(filepath.Join(prefix, "pyvenv.cfg")) // only a virtual environment has it
	command := python + " -m pip install ipykernel"
	switch {
	case strings.Contains(filepath.ToSlash(prefix), "/.pixi/"):
		command = "pixi add ipykernel"
	case exists(prefix, "conda-meta"):
		command = "conda install --prefix " + prefix + " ipykernel"
	case exists(filepath.Dir(prefix), "uv.lock"):
		command = "uv add --dev ipykernel"
	case exists(filepath.Dir(prefix), "poetry.lock") || strings.Contains(prefix, "pypoetry"):
		command = "poetry add --group dev ipykernel"
	case strings.Contains(string(settings), "\nuv = "):
		command = "uv pip install --python " + python + " ipykernel"
	}
	return fmt.Errorf("the Python of %s lacks ipykernel, which runs the cells; install it there with: %s", prefix, command)
}

var installations = map[string]string{
	"julia": `julia -e 'using Pkg; Pkg.add("IJulia")'`,
	"r":     `Rscript -e 'install.packages("IRkernel"); IRkernel::installspec()'`,
	"bash":  "python3 -m pip install bash_kernel && python3 -m bash_kernel.install",
}

func lacksKernel(language, name string) error {
	sought := "for " + language
	if name != "" {
		sought = fmt.Sprintf("named %q, nor another for %s", name, language)
	}
	if command, isKnown := installations[language]; isKnown {
		return fmt.Errorf("found no Jupyter kernel %s; install one with: %s", sought, command)
	}
	return fmt.Errorf("found no Jupyter kernel %s; install one, so that jupyter kernelspec list shows it", sought)
}
