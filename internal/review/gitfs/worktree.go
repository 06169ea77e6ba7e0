package gitfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// WorkTree is a folder in a repository, as it is now.
type WorkTree struct {
	dir     string
	tracked map[string]bool // files and submodules

	submodules []string
}

// OpenWorkTree returns nil if there is no git, or if git knows no work tree that holds dir.
func OpenWorkTree(dir string) *WorkTree {
	listing, gitErr := git(dir, "ls-files", "--stage", "-z")
	dir, err := filepath.EvalSymlinks(dir)
	if gitErr != nil || err != nil {
		return nil
	}
	w := &WorkTree{dir: dir, tracked: map[string]bool{}}
	for line := range strings.SplitSeq(listing, "\x00") {
		about, name, ok := strings.Cut(line, "\t") // "MODE OBJECT STAGE", and a path
		if ok && !strings.HasPrefix(about, linkMode) {
			w.tracked[name] = true
		}
		if strings.HasPrefix(about, submoduleMode) {
			w.submodules = append(w.submodules, name)
		}
	}
	return w
}

// Tracks reports whether git has a name, or a submodule that holds it.
func (w *WorkTree) Tracks(name string) bool {
	return w.tracked[name] || name != "." && w.Tracks(path.Dir(name))
}

// Vacant returns the submodules that are not checked out.
func (w *WorkTree) Vacant() (gaps []Gap) {
	for _, name := range w.submodules {
		if isVacant(os.DirFS(w.dir), name) {
			gaps = append(gaps, Gap{Name: name, IsSubmodule: true})
		}
	}
	return gaps
}

// IsLeftOut reports whether the whole folder is ignored, and so is no part of the repository around it.
func (w *WorkTree) IsLeftOut() bool {
	if prefix, _ := git(w.dir, "rev-parse", "--show-prefix"); prefix == "" || len(w.tracked) > 0 {
		return false
	}
	_, err := git(w.dir, "check-ignore", "--quiet", ".")
	return err == nil
}

// Rule is a line of a .gitignore, or of any other file from which git takes such lines.
type Rule struct{ File, Line, Pattern string }

func (r Rule) String() string { return fmt.Sprintf("%s at %s:%s", r.Pattern, r.File, r.Line) }

// Ignored returns the rule for each of the names that git add would pass over. A name behind a link is judged by the file that it leads to.
func (w *WorkTree) Ignored(names []string) (map[string]Rule, error) {
	standsFor := map[string][]string{}
	var questions strings.Builder
	for _, name := range names {
		if target, isInside := w.withoutLinks(name); isInside && !w.Tracks(target) {
			standsFor["./"+target] = append(standsFor["./"+target], name)
			questions.WriteString("./" + target + "\x00") // no name is then taken for a pathspec's magic
		}
	}
	if len(standsFor) == 0 {
		return nil, nil
	}
	command := gitCommand(w.dir, "check-ignore", "--no-index", "--verbose", "-z", "--stdin")
	command.Stdin = strings.NewReader(questions.String())
	answers, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && failure.ExitCode() != 1 { // 1 says that none is ignored
		return nil, fmt.Errorf("git cannot say which files it ignores: %s", strings.TrimSpace(string(failure.Stderr)))
	} else if !ok && err != nil {
		return nil, err
	}
	ignored := map[string]Rule{}
	for answer := range slices.Chunk(strings.Split(string(answers), "\x00"), 4) { // FILE, LINE, PATTERN, NAME
		if len(answer) < 4 || strings.HasPrefix(answer[2], "!") {
			continue
		}
		for _, name := range standsFor[answer[3]] {
			ignored[name] = Rule{answer[0], answer[1], answer[2]}
		}
	}
	return ignored, nil
}

func (w *WorkTree) withoutLinks(name string) (target string, isInside bool) {
	if w.tracked[name] {
		return name, true
	}
	resolved, err := filepath.EvalSymlinks(filepath.Join(w.dir, name))
	if errors.Is(err, fs.ErrNotExist) && filepath.IsLocal(name) && name != "." { // a clone lacks what is ignored
		folder, isInside := w.withoutLinks(path.Dir(name))
		return path.Join(folder, path.Base(name)), isInside
	} else if err != nil {
		return name, false
	}
	target, err = filepath.Rel(w.dir, resolved)
	return filepath.ToSlash(target), err == nil && filepath.IsLocal(target)
}
