//go:build unix

package software

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// newMachine makes files under a temporary root that is home, with the project in repo/report and the commands in system/bin.
func newMachine(t *testing.T, files map[string]string) (root string, place inputs.Place) {
	t.Helper()
	root = inputs.WithoutLinks(t.TempDir())
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	for _, variable := range append([]string{"PYTHONPATH", "PYENV_VERSION", "VIRTUAL_ENV", "CONDA_PREFIX", "UV_PROJECT", "R_LIBS", "R_LIBS_USER", "R_LIBS_SITE"}, toolVariables...) {
		t.Setenv(variable, "")
	}
	t.Setenv("HOME", root)
	t.Setenv("PATH", root+"/system/bin")
	return root, inputs.Place{Dir: root + "/repo/report", Repository: root + "/repo"}
}

func TestSort(t *testing.T) {
	newMachine(t, nil)
	t.Setenv("HOME", "/home/ann")
	t.Setenv("PATH", "/home/ann/tools:/usr/bin")
	place := inputs.Place{Dir: "/home/ann/repo/report", Repository: "/home/ann/repo"}
	programs := []string{"/opt/lab/convert", "/srv/gis/bin/warp", "/home/ann/repo/bin/run", "/usr/local/golang/bin/go"}
	sorter := SurroundingsOf(place).Sorter(programs, []string{"/mnt/bin/prices.csv"}, nil)
	for kind, paths := range map[Kind][]string{
		Data: {
			"/opt/data/x.txt", "/opt/lab/prices.csv", "/srv/x.json", "/srv/gis/data/x.txt", "/mnt/bin/prices.csv", "/mnt/share/x.txt", "/var/data/x.txt",
			"/var/lib/app/x.csv", "/tmp/x.txt", "/library/x.txt", "/run/media/ann/disk/x.txt", "/dev/shm/x", "/usr/data/x.parquet",
			"/home/ann/.private/x.csv.gz", "/home/ann/.local/share/app/x.csv", "/home/ann/tools/x.csv", "/home/ann/repo/share/x.txt",
		},
		Doubtful: {
			"/opt/lab/prices.txt", "/srv/gis/share/zones.csv", "/srv/gis/lib/helper.py", "/var/lib/app/x.txt", "/usr/share/app/x.csv", "/usr/local/share/x.json",
			"/home/ann/.cache/x.csv", "/home/ann/.local/share/app/x.json", "/home/ann/tools/x.txt",
		},
		Setting: {"/home/ann/.Rprofile", "/home/ann/.private/x.txt", "/home/ann/helpers/x.py", "/home/ann/repo/lib/x.py", "/home/ann/repo/uv.lock"},
		Installed: {
			"/etc/hosts", "/tmp/uv-22465de0.lock", "/usr/share/zoneinfo/UTC", "/lib64/x", "/anywhere/libx.so.1", "/apps/lib/python3.12/os.py", "/usr/local/golang/src/fmt/print.go",
			"/home/ann/.cache/matplotlib/fonts.json", "/home/ann/.config/go/telemetry/x.count", "/home/ann/R/x86_64-pc-linux-gnu-library/4.5",
		},
	} {
		for _, path := range paths {
			if got := sorter.Sort(path); got != kind {
				t.Errorf("%s is of kind %d, want %d", path, got, kind)
			}
		}
	}
}

func TestFoldersAreKnownByWhatTheyHold(t *testing.T) {
	root, place := newMachine(t, map[string]string{
		"library/tiny/Meta/package.rds": "", "mixed/tiny/Meta/package.rds": "", "mixed/x.txt": "",
		"target/a-1.dist-info/RECORD": "", "target/a/x.txt": "", "stray/a-1.dist-info/RECORD": "", "stray/x.txt": "",
		"src/lab/__init__.py": "", "data/fetch.py": "", "data/x.csv": "",
	})
	sorter := SurroundingsOf(place).Sorter(nil, nil, []string{root + "/target"})
	for name, want := range map[string]Kind{"library/other": Installed, "mixed/tiny/x.txt": Installed, "mixed/x.txt": Data, "target/a/x.txt": Installed, "stray/x.txt": Data} {
		if got := sorter.Sort(filepath.Join(root, name)); got != want {
			t.Errorf("%s is of kind %d, want %d", name, got, want)
		}
	}
	if !sorter.HoldsCode(root+"/src") || sorter.HoldsCode(root+"/data") {
		t.Error("src/ holds code, and data/ does not")
	}
}

func TestInterpreters(t *testing.T) {
	root, place := newMachine(t, map[string]string{
		"system/bin/python": "", "system/bin/Rscript": "", "repo/.venv/bin/python": "", "repo/report/sub/.venv/bin/python": "",
		"repo/.pixi/envs/default/bin/python": "", "repo/.pixi/envs/gpu/bin/python": "", "envs/lab/bin/python": "",
		".pyenv/shims/python3": "", ".pyenv/versions/3.12.1/bin/python3": "", "repo/.python-version": "3.12\r\n3.11\r\n", ".conda/x": "",
	})
	if err := os.WriteFile(root+"/.conda/environments.txt", []byte(root+"/envs/lab\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", root+"/system/bin:"+root+"/.pyenv/shims")
	for command, want := range map[string]string{
		"python fit.py":                           "system/bin/python",
		"python3 fit.py":                          ".pyenv/versions/3.12.1/bin/python3",
		"../.venv/bin/python fit.py":              "repo/.venv/bin/python",
		". ../.venv/bin/activate python fit.py":   "repo/.venv/bin/python",
		"uv run fit.py":                           "repo/.venv/bin/python",
		"uv run python fit.py":                    "repo/.venv/bin/python",
		"cd sub uv run fit.py":                    "repo/report/sub/.venv/bin/python",
		"uv run Rscript fit.R":                    "system/bin/Rscript",
		"pixi run python fit.py":                  "repo/.pixi/envs/default/bin/python",
		"pixi run -e gpu python fit.py":           "repo/.pixi/envs/gpu/bin/python",
		"conda run -n lab python fit.py":          "envs/lab/bin/python",
		"micromamba run -p ../../envs/lab python": "envs/lab/bin/python",
		"conda run -n other python fit.py":        "",
		"make":                                    "",
	} {
		found := slices.Collect(maps.Values(Interpreters(strings.Fields(command), place)))
		if got := strings.TrimPrefix(strings.Join(found, " "), root+"/"); got != want {
			t.Errorf("%s starts %q, want %q", command, got, want)
		}
	}
}

func TestVersion(t *testing.T) {
	root, _ := newMachine(t, map[string]string{
		"a/include/python3.12/patchlevel.h": `#define PY_VERSION   "3.12.4"`, "b/pyvenv.cfg": "version_info = 3.10.2\n",
		"c/lib/R/library/base/DESCRIPTION": "Package: base\nVersion: 4.4.1\n", "d/VERSION": "go1.26.8\n",
	})
	for program, want := range map[string]string{"a/bin/python3.12": "3.12.4", "b/bin/python": "3.10.2", "c/bin/Rscript": "4.4.1", "d/bin/go": "1.26.8", "e/bin/python3.9": "3.9", "e/bin/node": ""} {
		if got := Version(filepath.Join(root, program)); got != want {
			t.Errorf("%s has version %q, want %q", program, got, want)
		}
	}
}

func TestTakeNamesWhatTheStepLoaded(t *testing.T) {
	const site, tools = "env/lib/python3.12/site-packages/", "tools/lib/python3.9/site-packages/"
	root, _ := newMachine(t, map[string]string{
		"env/pyvenv.cfg":                         "",
		site + "PyYAML-6.0.dist-info/RECORD":     "yaml/__init__.py,,\n",
		site + "proto_a-1.dist-info/RECORD":      "google/a/__init__.py,,\n",
		site + "proto_b-2.dist-info/RECORD":      "google/b/__init__.py,,\n",
		site + "six-1.16.egg-info/top_level.txt": "six\n",
		site + "setuptools-70.dist-info/RECORD":  "_distutils_hack/__init__.py,,\n",
		tools + "poetry-2.dist-info/RECORD":      "poetry/__init__.py,,\n",
		"target/loose-9.0.dist-info/RECORD":      "loose.py,,\n",
		"target/loose-10.0.dist-info/RECORD":     "loose.py,,\n",
	})
	if err := os.Chtimes(root+"/target/loose-9.0.dist-info", time.Time{}, time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	var read []string
	for _, name := range []string{
		site + "yaml/__pycache__/__init__.cpython-312.pyc", site + "google/b/__init__.py", site + "__pycache__/six.cpython-312.pyc", site + "lone.py",
		site + "_distutils_hack/__init__.py", tools + "poetry/__init__.py", "target/loose.py",
	} {
		read = append(read, filepath.Join(root, name))
	}
	own := root + "/env/bin/python3.12"
	survey := Take([]string{own, root + "/tools/bin/python3.9"}, read, []string{own})
	python := survey.Languages[inputs.Python]
	if want := map[string]string{"pyyaml": "6.0", "proto-b": "2", "six": "1.16", "loose": "10.0"}; python.Version != "3.12" || !maps.Equal(python.Packages, want) {
		t.Errorf("got %v, want 3.12 with %v", python, want)
	}
	if !slices.Contains(survey.Files, filepath.Join(root, site, "lone.py")) {
		t.Errorf("a module of no package is not followed: %v", survey.Files)
	}
}

func TestManagePointsAtTheRealProject(t *testing.T) {
	root, place := newMachine(t, map[string]string{"repo/pyproject.toml": "[tool.pixi.workspace]", "repo/report/sub/pyproject.toml": ""})
	for command, want := range map[string]string{
		"sh run.sh":          "UV_PROJECT=" + root + "/repo",
		"pixi run fit":       "PIXI_PROJECT_MANIFEST=" + root + "/repo/pyproject.toml",
		"cd sub uv run f.py": "UV_PROJECT=" + root + "/repo/report/sub",
	} {
		if got := Manage(strings.Fields(command), place).Variables; !slices.Contains(got, want) {
			t.Errorf("%s gets %v, want %s", command, got, want)
		}
	}
	if got := Manage(strings.Fields("uv run --project sub f.py"), place).Words["sub"]; got != place.Dir+"/sub" {
		t.Errorf("--project is given %q", got)
	}
	if got := Manage(strings.Fields("julia --project sub f.jl"), place).Words; len(got) > 0 {
		t.Errorf("another program's option is rewritten: %v", got)
	}
}

func TestPoetryEnvironment(t *testing.T) {
	const project, name = "/srv/lab", "lab-j1J2UAL0" // as poetry's generate_env_name has it
	root, _ := newMachine(t, map[string]string{name + "-py3.11/pyvenv.cfg": "", "lab-AAAAAAAA-py3.11/pyvenv.cfg": ""})
	t.Setenv("POETRY_VIRTUALENVS_PATH", root)
	want := filepath.Join(root, name+"-py3.11")
	if got := poetryEnvironment(project); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	t.Setenv("VIRTUAL_ENV", "/elsewhere")
	if got := poetryEnvironment(project); got != "" {
		t.Errorf("got %q, though poetry takes the active environment", got)
	}
	if err := os.WriteFile(root+"/envs.toml", []byte("["+name+"]\nminor = \"3.11\"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if got := poetryEnvironment(project); got != want {
		t.Errorf("got %q, want the one that poetry env use chose", got)
	}
}

func TestRLibrariesComeInRsOrder(t *testing.T) {
	root, place := newMachine(t, map[string]string{
		"r/lib/R/library/base/DESCRIPTION": "Version: 4.4.1\n", ".Renviron": "R_LIBS_USER=\"~/mine/%v\"\n", "repo/report/renv/library/linux/R-4.4/x86/a": "",
	})
	t.Setenv("R_LIBS", "first")
	want := []string{place.Dir + "/renv/library/linux/R-4.4/x86", place.Dir + "/first", root + "/mine/4.4", root + "/r/lib/R/site-library", root + "/r/lib/R/library"}
	if got := Libraries(root+"/r/bin/Rscript", place.Dir); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
