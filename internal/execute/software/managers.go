package software

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// Managed is what keeps uv and its kin at the project's own environment.
// They know one by the path of its project, and would make or spoil one for a step's mirror.
type Managed struct {
	Variables []string
	Words     map[string]string // of the command, with what is to stand in their place
}

// Manage returns the Managed of a command that runs in a mirror of the project.
func Manage(words []string, place inputs.Place) Managed {
	// renv would read every file of the project at each start, only to print a notice.
	m := Managed{Variables: []string{"RENV_CONFIG_SYNCHRONIZED_CHECK=FALSE"}, Words: map[string]string{}}
	start := startOf(words, place.Dir)
	point := func(variable, path string) {
		if path != "" && os.Getenv(variable) == "" {
			m.Variables = append(m.Variables, variable+"="+path)
		}
	}
	if file := nearest(start, place, "pyproject.toml"); file != "" {
		point("UV_PROJECT", filepath.Dir(file))
		if environment := poetryEnvironment(filepath.Dir(file)); environment != "" {
			m.Variables = append(m.Variables, "VIRTUAL_ENV="+environment, "CONDA_DEFAULT_ENV=") // poetry heeds none while conda's base is active
		}
	}
	point("PIXI_PROJECT_MANIFEST", pixiManifest(start, place))
	point("PIPENV_PIPFILE", nearest(start, place, "Pipfile"))
	for _, option := range []string{"--project", "--manifest-path"} {
		if value := valueOf(words, option); value != "" && slices.ContainsFunc(words, isManager) {
			m.Words[value], m.Words[option+"="+value] = inputs.Locate(place.Dir, value), option+"="+inputs.Locate(place.Dir, value)
		}
	}
	return m
}

func isManager(word string) bool {
	return slices.Contains([]string{"uv", "poetry", "pipenv", "pdm", "hatch", "pixi", "conda", "mamba", "micromamba"}, programName(word))
}

// valueOf returns what follows the first of some options among a command's words, or "".
func valueOf(words []string, options ...string) string {
	for i := 1; i < len(words); i++ {
		if option, _, _ := strings.Cut(words[i-1], "="); slices.Contains(options, option) {
			return words[i]
		}
	}
	return ""
}

// startOf returns the folder from which a command's manager looks for its project.
func startOf(words []string, dir string) string {
	if !slices.ContainsFunc(words, isManager) {
		return dir
	}
	return inputs.Locate(dir, cmp.Or(valueOf(words, "cd", "--directory", "--project", "--manifest-path", "-C", "-P"), "."))
}

// nearest finds a name in a folder or above it in the repository, or returns "".
func nearest(dir string, place inputs.Place, name string) string {
	for ; place.InRepository(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, name)) {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

func pixiManifest(dir string, place inputs.Place) string {
	if shared := nearest(dir, place, "pyproject.toml"); strings.Contains(readText(shared), "[tool.pixi") {
		return shared
	}
	return nearest(dir, place, "pixi.toml")
}

// managedEnvironment returns the one in which a manager would run its arguments, or "" if that is not known.
func managedEnvironment(manager string, words []string, place inputs.Place) string {
	start := startOf(words, place.Dir)
	switch programName(manager) {
	case "uv", "pdm", "pipenv":
		return nearest(start, place, cmp.Or(os.Getenv("UV_PROJECT_ENVIRONMENT"), ".venv"))
	case "poetry":
		project := filepath.Dir(nearest(start, place, "pyproject.toml"))
		return cmp.Or(poetryEnvironment(project), activeEnvironment(), nearest(start, place, ".venv"))
	case "pixi":
		return nearest(start, place, filepath.Join(".pixi", "envs", cmp.Or(valueOf(words, "-e", "--environment"), "default")))
	}
	if prefix := valueOf(words, "-p", "--prefix"); prefix != "" {
		return inputs.Locate(place.Dir, prefix)
	}
	name := valueOf(words, "-n", "--name")
	for line := range strings.Lines(readText(inputs.Locate(place.Dir, "~/.conda/environments.txt"))) {
		if environment := strings.TrimSpace(line); filepath.Base(environment) == name {
			return environment
		}
	}
	return ""
}

func activeEnvironment() string {
	if os.Getenv("CONDA_DEFAULT_ENV") == "base" {
		return ""
	}
	return cmp.Or(os.Getenv("VIRTUAL_ENV"), os.Getenv("CONDA_PREFIX"))
}

// poetryEnvironment returns the one that poetry keeps for a project away from it, or "" if it would use another.
func poetryEnvironment(project string) string {
	if exists(filepath.Join(project, ".venv")) {
		return ""
	}
	hashed := project
	if runtime.GOOS == "windows" {
		hashed = strings.ToLower(project)
	}
	sum := sha256.Sum256([]byte(hashed))
	key, shelf := base64.URLEncoding.EncodeToString(sum[:])[:8], poetryShelf(project)
	chosen := firstMatch(regexp.MustCompile(key+`"?\]\s+minor = "([\d.]+)"`), filepath.Join(shelf, "envs.toml")) // by poetry env use
	found := glob(shelf, "*-"+key+"-py"+cmp.Or(chosen, "*"))
	if len(found) == 0 || chosen == "" && activeEnvironment() != "" {
		return ""
	}
	return slices.MaxFunc(found, byAge)
}

var (
	poetryPath  = regexp.MustCompile(`(?m)^path = ["'](.+)["']`)
	poetryCache = regexp.MustCompile(`(?m)^cache-dir = ["'](.+)["']`)
)

// poetryShelf returns the folder of poetry's environments.
func poetryShelf(project string) string {
	caches, _ := os.UserCacheDir() // without these, nothing is found
	configs, _ := os.UserConfigDir()
	usual := filepath.Join(caches, "pypoetry")
	if runtime.GOOS == "windows" {
		usual = filepath.Join(usual, "Cache")
	}
	settings := []string{filepath.Join(project, "poetry.toml"), filepath.Join(cmp.Or(os.Getenv("POETRY_CONFIG_DIR"), filepath.Join(configs, "pypoetry")), "config.toml")}
	cache := cmp.Or(os.Getenv("POETRY_CACHE_DIR"), firstMatch(poetryCache, settings...), usual)
	shelf := cmp.Or(os.Getenv("POETRY_VIRTUALENVS_PATH"), firstMatch(poetryPath, settings...), "{cache-dir}/virtualenvs")
	return inputs.Locate(project, strings.ReplaceAll(shelf, "{cache-dir}", cache))
}
