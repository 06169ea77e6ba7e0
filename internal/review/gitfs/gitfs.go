// Package gitfs shows a folder as it was at a git revision, without touching the work tree, and asks git what it ignores.
// It reads only what the clone has, also of LFS and submodules, as a stranger's change can name any server for those.
package gitfs

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// gitCommand never takes dir itself for a repository: a stranger's change could add a config there, which can name programs to run.
func gitCommand(dir string, args ...string) *exec.Cmd {
	command := exec.Command("git", append([]string{"-c", "safe.bareRepository=explicit"}, args...)...)
	command.Dir = dir
	return command
}

// git runs a command in dir, and returns what it prints.
func git(dir string, args ...string) (string, error) {
	output, err := gitCommand(dir, args...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New(strings.TrimPrefix(strings.TrimSpace(string(failure.Stderr)), "fatal: "))
	}
	return strings.TrimSuffix(string(output), "\n"), err
}

// commit returns the commit that a name such as HEAD~1 stands for.
func commit(dir, name string) (string, error) {
	shallow, err := git(dir, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return "", fmt.Errorf("a diff compares git revisions, and git says: %w", err)
	}
	id, err := git(dir, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
	switch {
	case err == nil:
		return id, nil
	case shallow == "true":
		return "", fmt.Errorf("%s is not in this clone, which is shallow; run git fetch --unshallow, or in a workflow set fetch-depth: 0", name)
	case name == "HEAD":
		return "", errors.New("nothing is committed yet, so there is nothing to compare with")
	}
	return "", fmt.Errorf("git knows no revision %s; check its spelling, or fetch it", name)
}

// Fork returns the commit at which two revisions parted.
func Fork(dir, a, b string) (string, error) {
	first, firstErr := commit(dir, a)
	second, secondErr := commit(dir, b)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return "", err
	}
	fork, err := git(dir, "merge-base", first, second)
	if err != nil {
		return "", fmt.Errorf("%s and %s have no commit in common here; if the clone is shallow, run git fetch --unshallow", a, b)
	}
	return git(dir, "rev-parse", "--short", fork)
}
