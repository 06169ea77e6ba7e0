package execute

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

var (
	notFound = regexp.MustCompile(`(?im)^.*(no such|not found|no module|cannot|can't|could not|does not exist|ENOENT).*$`)
	pathLike = regexp.MustCompile(`'[^']+'|"[^"]+"|[\pL\pN_./\\-]+`)
)

// hint looks in a failed step's last lines for a file or folder that the project has and the step was not given.
func (e *Engine) hint(n *node, tail string) string {
	if n.step.Run == "" {
		return ""
	}
	dirs := []string{"."}
	for name := range n.recipe.Inputs {
		dirs = append(dirs, path.Dir(name))
	}
	slices.Sort(dirs)
	dirs = slices.Compact(dirs)
	for _, line := range slices.Backward(notFound.FindAllString(tail, -1)) {
		words := pathLike.FindAllString(line, -1)
		for i, word := range slices.Backward(words) {
			isLast := i == len(words)-1 // elsewhere in a sentence, a word such as "data" is seldom a folder
			for _, name := range candidates(strings.Trim(word, `'"`), dirs) {
				if info, err := fs.Stat(e.project.FS, name); err == nil && (isLast || !info.IsDir()) && !n.wasGiven(name) {
					return fmt.Sprintf("a step sees only its declared inputs: add %s to inputs", name)
				}
			}
		}
	}
	return ""
}

// wasGiven reports whether the step's scratch folder had a file or folder.
func (n *node) wasGiven(name string) bool {
	return name == "." || slices.ContainsFunc(n.recipe.Inputs.Names(), func(input string) bool { return strings.HasPrefix(input+"/", name+"/") })
}

// candidates lists the files that a word could mean, as a path or as the name of a module.
func candidates(word string, dirs []string) (names []string) {
	module := strings.ReplaceAll(word, ".", "/")
	for _, dir := range dirs {
		for _, guess := range []string{word, module + ".py", module + "/__init__.py", word + ".js"} {
			if name, err := project.CleanPath(path.Join(dir, guess)); err == nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// misplaced returns values or a table that the step wrote into dir, the folder that it ran in.
func misplaced(n *node, dir string) (found string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error { // what cannot be read gives no hint
		if frozen.HoldsResults(path.Base(name)) && n.recipe.Inputs[name] == "" {
			found = name
			return fs.SkipAll
		}
		return nil
	})
	return found
}
