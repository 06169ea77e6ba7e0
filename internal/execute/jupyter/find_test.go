//go:build unix

package jupyter

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// machine is a folder of made-up installations.
type machine struct {
	t   *testing.T
	top string
}

func newMachine(t *testing.T) machine {
	t.Helper()
	m := machine{t, inputs.WithoutLinks(t.TempDir())}
	for _, name := range []string{"VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "QUARTO_PYTHON", "JUPYTER_PATH", "PYTHONPATH"} {
		t.Setenv(name, "")
	}
	m.point("HOME", "home")
	m.point("JUPYTER_DATA_DIR", "home/jupyter")
	m.point("PATH", "system/bin")
	return m
}

func (m machine) point(variable, name string) { m.t.Setenv(variable, filepath.Join(m.top, name)) }

func (m machine) write(name, text string) {
	m.t.Helper()
	file := filepath.Join(m.top, name)
	must(m.t, os.MkdirAll(filepath.Dir(file), 0o777))
	must(m.t, os.WriteFile(file, []byte(strings.ReplaceAll(text, "TOP", m.top)), 0o777))
}

func (m machine) python(environment, module string) {
	m.write(environment+"/bin/python", "")
	m.write(environment+"/pyvenv.cfg", "home = /")
	m.write(environment+"/lib/python3.12/site-packages/"+module+"/__init__.py", "")
}

func (m machine) kernel(folder, name, language, program string) {
	m.write(folder+"/kernels/"+name+"/kernel.json", `{"argv":["`+program+`","{resource_dir}"],"language":"`+language+`","env":{"A":"${HOME}"}}`)
}

// finds expects a part of the command with its variables, or of the error.
func (m machine) finds(language, kernel, want string) {
	m.t.Helper()
	place := inputs.Place{Dir: filepath.Join(m.top, "repo", "project"), Repository: filepath.Join(m.top, "repo")}
	program, err := Find(&cells.Script{Language: language, Kernel: kernel, Page: "posts/a.qmd"}, place)
	got := strings.Join(append(program.Argv, program.Env...), " ")
	if err != nil {
		got = "error: " + err.Error()
	}
	if got = strings.ReplaceAll(got, m.top, "TOP"); !strings.Contains(got, want) {
		m.t.Errorf("for %s and %q: got %s, want %s", language, kernel, got, want)
	}
}

func TestFindPrefersTheProjectsOwnPython(t *testing.T) {
	m := newMachine(t)
	m.python(".venv", "ipykernel") // above the repository
	for _, step := range []struct{ environment, variable, value string }{
		{"system", "", ""}, {"quarto", "QUARTO_PYTHON", "quarto/bin/python"}, {"conda", "CONDA_PREFIX", "conda"}, {"active", "VIRTUAL_ENV", "active"},
		{"repo/venv", "", ""}, {"repo/project/.pixi/envs/default", "", ""}, {"repo/project/.venv", "", ""},
	} {
		m.python(step.environment, "ipykernel")
		if step.variable != "" {
			m.point(step.variable, step.value)
		}
		for _, kernel := range []string{"", "python3", "conda-env-foo-py"} {
			m.finds("python", kernel, "TOP/"+step.environment+"/bin/python -m ipykernel_launcher")
		}
	}
	m.finds("python", "", "PATH=TOP/repo/project/.venv/bin:TOP/system/bin VIRTUAL_ENV=TOP/repo/project/.venv")
}

func TestFindSaysWhatToInstall(t *testing.T) {
	m := newMachine(t)
	m.python("system", "ipykernel")
	m.python("repo/project/.venv", "numpy")
	m.finds("python", "", "install it there with: TOP/repo/project/.venv/bin/python -m pip install ipykernel")
	m.write("repo/project/uv.lock", "")
	m.finds("python", "", "install it there with: uv add --dev ipykernel")
	m.finds("made-up", "other", `error: found no Jupyter kernel named "other", nor another for made-up`)
	m.kernel("home/jupyter", "old", "made-up", "TOP/gone")
	m.finds("made-up", "", "error: the Jupyter kernel in TOP/home/jupyter/kernels/old starts TOP/gone, which is not there")
}

func TestFindTakesAKernelByNameOrElseByLanguage(t *testing.T) {
	m := newMachine(t)
	m.python("repo/.venv", "ipykernel")
	m.python("other", "ipykernel")
	m.write("system/bin/julia", "")
	m.kernel("home/jupyter", "julia-1.9", "julia", "julia")
	m.kernel("home/jupyter", "julia-1.10", "Julia", "julia")
	m.kernel("home/jupyter", "Mine", "python", "TOP/other/bin/python")
	m.kernel("home/jupyter", "python3", "python", "TOP/other/bin/python")
	m.kernel("home/jupyter", "bash", "bash", "julia")
	m.kernel("repo/.venv/share/jupyter", "bash", "bash", "python")
	m.finds("julia", "julia-1.9", "TOP/system/bin/julia TOP/home/jupyter/kernels/julia-1.9 A=TOP/home")
	m.finds("julia", "julia-1.6", "kernels/julia-1.10")
	m.finds("python", "mine", "TOP/other/bin/python")
	m.finds("python", "python3", "TOP/repo/.venv/bin/python -m")
	m.finds("bash", "", "TOP/repo/.venv/bin/python TOP/repo/.venv/share/jupyter/kernels/bash")
}
