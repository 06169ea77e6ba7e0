package gitfs

import (
	"path/filepath"
	"slices"
)

// repository is the one that holds dir, or else that of a submodule, which need not be checked out.
type repository struct {
	dir    string
	gitDir string // of a submodule
}

// with returns the arguments that make git work on this repository.
func (r repository) with(args ...string) []string {
	if r.gitDir == "" {
		return args
	}
	return slices.Concat([]string{"--git-dir", r.gitDir, "--work-tree", "."}, args)
}

func (r repository) git(args ...string) (string, error) { return git(r.dir, r.with(args...)...) }

// folder returns the path that an option of rev-parse gives, or "".
func (r repository) folder(option string) string {
	name, err := r.git("rev-parse", "--path-format=absolute", option)
	if err != nil {
		return ""
	}
	return filepath.FromSlash(name)
}
