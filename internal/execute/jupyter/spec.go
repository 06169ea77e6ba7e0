package jupyter

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// connectionMark stands in a kernel's command for the file that names its sockets.
const connectionMark = "{connection_file}"

// spec is the kernel.json of an installed kernel.
type spec struct {
	Argv     []string          `json:"argv"`
	Env      map[string]string `json:"env"`
	Language string            `json:"language"`

	name, dir    string
	environments []string // in which its command is sought
}

// installedSpecs returns the kernels of some Pythons' environments, of the user and of the system, in that order.
func installedSpecs(pythons []string) (specs []spec) {
	var environments, folders []string
	for _, python := range pythons {
		if python != "" {
			environments = append(environments, software.PrefixOf(python))
		}
	}
	environments = append(environments, os.Getenv("CONDA_PREFIX")) // it may hold no Python
	for _, environment := range environments {
		if environment != "/usr" && environment != "/usr/local" { // these are the system's
			folders = append(folders, filepath.Join(environment, "share", "jupyter"))
		}
	}
	for _, folder := range slices.Concat(folders, filepath.SplitList(os.Getenv("JUPYTER_PATH")), sharedFolders()) {
		if filepath.IsAbs(folder) {
			specs = append(specs, specsIn(folder, environments)...)
		}
	}
	return specs
}

// sharedFolders returns Jupyter's folders of the user and of the system.
func sharedFolders() []string {
	home, _ := os.UserHomeDir() // without one, the user has no kernels
	user := filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share")), "jupyter")
	system := []string{"/usr/local/share/jupyter", "/usr/share/jupyter"}
	switch runtime.GOOS {
	case "darwin":
		user = filepath.Join(home, "Library", "Jupyter")
	case "windows":
		user, system = filepath.Join(os.Getenv("APPDATA"), "jupyter"), []string{filepath.Join(os.Getenv("PROGRAMDATA"), "jupyter")}
	}
	return append([]string{cmp.Or(os.Getenv("JUPYTER_DATA_DIR"), user)}, system...)
}

// specsIn passes over what it cannot read, as Jupyter does. Of julia-1.9 and julia-1.10, the later comes first.
func specsIn(folder string, environments []string) (specs []spec) {
	entries, _ := os.ReadDir(filepath.Join(folder, "kernels"))
	for _, entry := range entries {
		s := spec{name: strings.ToLower(entry.Name()), dir: filepath.Join(folder, "kernels", entry.Name())}
		s.environments = append([]string{filepath.Dir(filepath.Dir(folder))}, environments...)
		file := filepath.Join(s.dir, "kernel.json")
		if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if data, err := os.ReadFile(file); err == nil && json.Unmarshal(data, &s) == nil && len(s.Argv) > 0 {
			specs = append(specs, s)
		}
	}
	slices.SortStableFunc(specs, func(a, b spec) int {
		stemA, stemB := strings.TrimRight(a.name, "0123456789."), strings.TrimRight(b.name, "0123456789.")
		return cmp.Or(cmp.Compare(stemA, stemB), semver.Compare("v"+b.name[len(stemB):], "v"+a.name[len(stemA):]))
	})
	return specs
}

func (s spec) speaks(language string) bool { return strings.EqualFold(s.Language, language) }

func (s spec) program(dir string) (cellrun.Program, error) {
	argv := replaced(s.Argv, "{resource_dir}", s.dir)
	if argv[0] = software.Program(argv[0], dir, s.environments...); argv[0] == "" {
		return cellrun.Program{}, fmt.Errorf("the Jupyter kernel in %s starts %s, which is not there; install the kernel again, or remove that folder", s.dir, s.Argv[0])
	}
	env := software.Activation(argv[0])
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		env = append(env, name+"="+os.ExpandEnv(s.Env[name]))
	}
	return cellrun.Program{Argv: argv, Env: env}, nil
}

func replaced(words []string, mark, value string) (filled []string) {
	for _, word := range words {
		filled = append(filled, strings.ReplaceAll(word, mark, value))
	}
	return filled
}
