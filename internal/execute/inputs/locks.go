package inputs

import (
	"maps"
	"slices"
)

// The languages that have lock files, as manifests name them.
const (
	Python = "Python"
	R      = "R"
	Julia  = "Julia"
	Node   = "Node.js"
	Rust   = "Rust"
	Go     = "Go"
)

var condaLocks = []string{"pixi.lock", "conda-lock.yml", "environment.yml"}

// locks stand for the installed packages, on machines that have none of them too.
var locks = map[string][]string{
	Python: append([]string{"uv.lock", "requirements.txt", "poetry.lock", "Pipfile.lock", "pdm.lock", "pylock.toml"}, condaLocks...),
	R:      append([]string{"renv.lock"}, condaLocks...),
	Julia:  {"Manifest.toml"},
	Node:   {"package-lock.json", "pnpm-lock.yaml", "yarn.lock"},
	Rust:   {"Cargo.lock"},
	Go:     {"go.sum"},
}

// AllLocks are those of every language.
var AllLocks = Locks(slices.Collect(maps.Keys(locks)))

// Locks returns the names of the languages' lock files.
func Locks(languages []string) (names []string) {
	for _, language := range languages {
		names = append(names, locks[language]...)
	}
	return names
}

// IsLock reports whether a name is that of a lock file at the project's top.
func IsLock(name string) bool { return slices.Contains(AllLocks, name) }
