package inputs

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/project"
)

// ignores knows what git ignores. It runs no git, so it works before git init and in an unpacked archive.
type ignores struct {
	place   Place
	tracked func() map[string]bool

	mutex    sync.Mutex
	byFolder map[string][]rule
}

func newIgnores(place Place) *ignores {
	tracked := sync.OnceValue(func() map[string]bool { return gitFolderOf(place.Repository).tracked() })
	return &ignores{place: place, tracked: tracked, byFolder: map[string][]rule{}}
}

func (i *ignores) match(name string, isFolder bool) bool {
	inRepository, ok := Under(i.place.Repository, i.place.Path(name))
	if !ok {
		return false
	}
	i.mutex.Lock()
	defer i.mutex.Unlock()
	for part := inRepository; part != "."; part = path.Dir(part) { // nothing in an ignored folder can be let in again
		if i.excludes(part, isFolder || part != inRepository) {
			return !i.isTracked(name)
		}
	}
	return false
}

// isTracked reports whether git has a file, or one in a folder, whatever its rules say.
func (i *ignores) isTracked(name string) bool {
	inRepository, _ := Under(i.place.Repository, i.place.Path(name)) // "" is the name of nothing
	return i.tracked()[inRepository]
}

func (i *ignores) excludes(name string, isFolder bool) bool {
	for _, rule := range slices.Backward(i.rules(path.Dir(name))) {
		if (isFolder || !rule.onlyFolders) && doublestar.MatchUnvalidated(rule.glob, strings.TrimPrefix(name, rule.folder+"/")) {
			return !rule.letsIn
		}
	}
	return false
}

// rules returns those that hold in a folder of the repository, the weakest first.
func (i *ignores) rules(folder string) []rule {
	rules, known := i.byFolder[folder]
	if known {
		return rules
	}
	if folder != "." {
		rules = i.rules(path.Dir(folder))
	} else {
		for _, file := range gitFolderOf(i.place.Repository).ruleFiles() {
			rules = append(rules, readRules(WithoutLinks(file), folder)...)
		}
	}
	rules = slices.Concat(rules, readRules(filepath.Join(i.place.Repository, filepath.FromSlash(folder), ".gitignore"), folder))
	i.byFolder[folder] = rules
	return rules
}

// rule is a line of a .gitignore. The matcher of go-git differs from git's on such common ones as data/** and !*/.
type rule struct {
	folder, glob        string
	onlyFolders, letsIn bool
}

var literalBraces = strings.NewReplacer(`\{`, `\{`, `\}`, `\}`, "{", `\{`, "}", `\}`)

func parseRule(line, folder string) rule {
	r := rule{folder: folder}
	if !strings.HasSuffix(line, `\ `) {
		line = strings.TrimRight(line, " ")
	}
	line, r.letsIn = strings.CutPrefix(line, "!")
	line, r.onlyFolders = strings.CutSuffix(line, "/")
	if !strings.Contains(line, "/") {
		line = "**/" + line
	}
	if strings.HasSuffix(line, "/**") {
		line += "/*" // what is in the folder, and not the folder
	}
	r.glob = literalBraces.Replace(strings.TrimPrefix(line, "/"))
	return r
}

func readRules(file, folder string) (rules []rule) {
	text, _ := project.DecodeText(file, readPlainFile(file)) // unreadable rules ignore nothing
	for line := range strings.SplitSeq(text, "\n") {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			rules = append(rules, parseRule(line, folder))
		}
	}
	return rules
}

// readPlainFile gives nothing for a link, which git does not follow here either, or for what cannot be read.
func readPlainFile(file string) []byte {
	info, err := os.Lstat(file)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := os.ReadFile(file)
	return data
}
