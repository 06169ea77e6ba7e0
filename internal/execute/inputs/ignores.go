package inputs

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/internal/project"
)

// ignores knows what git ignores. It runs no git, so it works before git init and in an unpacked archive.
type ignores struct {
	place   Place
	tracked func() map[string]bool

	mutex    sync.Mutex
	byFolder map[string]project.IgnoreRules
}

func newIgnores(place Place) *ignores {
	tracked := sync.OnceValue(func() map[string]bool { return gitFolderOf(place.Repository).tracked() })
	return &ignores{place: place, tracked: tracked, byFolder: map[string]project.IgnoreRules{}}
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
	return i.rules(path.Dir(name)).Exclude(name, isFolder)
}

// rules returns those that hold in a folder of the repository, the weakest first.
func (i *ignores) rules(folder string) project.IgnoreRules {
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

func readRules(file, folder string) project.IgnoreRules {
	text, _ := project.DecodeText(file, readPlainFile(file)) // unreadable rules ignore nothing
	return project.ParseIgnoreRules(text, folder)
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
