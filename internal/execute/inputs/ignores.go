package inputs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/reprint-reports/reprint/internal/project"
)

// ignores knows what git ignores. It runs no git, so it works before git init and in an unpacked archive.
type ignores struct {
	place Place

	mutex    sync.Mutex
	byFolder map[string][]gitignore.Pattern
}

func newIgnores(place Place) *ignores {
	return &ignores{place: place, byFolder: map[string][]gitignore.Pattern{}}
}

func (i *ignores) match(name string, isFolder bool) bool {
	inRepository, ok := Under(i.place.Repository, i.place.Path(name))
	if !ok {
		return false
	}
	i.mutex.Lock()
	defer i.mutex.Unlock()
	parts := strings.Split(inRepository, "/")
	for depth := range parts { // nothing in an ignored folder can be let in again
		if gitignore.NewMatcher(i.rules(parts[:depth])).Match(parts[:depth+1], isFolder || depth+1 < len(parts)) {
			return true
		}
	}
	return false
}

// rules returns those that hold in a folder, the weakest first.
func (i *ignores) rules(folder []string) []gitignore.Pattern {
	dir := filepath.Join(i.place.Repository, filepath.Join(folder...))
	rules, known := i.byFolder[dir]
	if known {
		return rules
	}
	if len(folder) > 0 {
		rules = i.rules(folder[:len(folder)-1])
	} else {
		settings := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), Locate(dir, "~/.config"))
		rules = slices.Concat(readRules(filepath.Join(settings, "git", "ignore"), nil), readRules(filepath.Join(dir, ".git", "info", "exclude"), nil))
	}
	rules = slices.Concat(rules, readRules(filepath.Join(dir, ".gitignore"), folder))
	i.byFolder[dir] = rules
	return rules
}

func readRules(file string, folder []string) (rules []gitignore.Pattern) {
	info, err := os.Lstat(file)
	if err != nil || !info.Mode().IsRegular() { // git follows no link here either
		return nil
	}
	data, _ := os.ReadFile(file) // unreadable rules ignore nothing
	text, _ := project.DecodeText(file, data)
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			rules = append(rules, gitignore.ParsePattern(line, folder))
		}
	}
	return rules
}
