package execute

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/project"
)

var (
	notFound = regexp.MustCompile(`(?im)^.*(no such|not found|no module|cannot|can't|could not|does not exist|ENOENT).*$`)
	pathLike = regexp.MustCompile(`'[^']+'|"[^"]+"|[\pL\pN_./\\-]+`)
)

// hint says what a failed step was not given: what it was refused, or else a file that its last lines name and its inputs leave out.
func (a *attempt) hint(tail string) string {
	if a.step.Run == "" {
		return ""
	}
	events, _ := mirror.ReadJournal(a.journal()) // there is none unless it was observed
	reading := a.sortEvents(events)
	if fault := cmp.Or(reading.fault(), a.speltFault()); fault != nil {
		return "it " + fault.Error()
	}
	record, _ := a.finder.Record(a.view, reading.sought) // what could be found will do
	if err := a.checkPresent(record, reading); err != nil {
		return "it " + err.Error()
	}
	dirs := []string{"."}
	for _, name := range a.view.Files {
		dirs = append(dirs, path.Dir(name))
	}
	slices.Sort(dirs)
	dirs = slices.Compact(dirs)
	for _, line := range slices.Backward(notFound.FindAllString(tail, -1)) {
		for _, word := range slices.Backward(pathLike.FindAllString(line, -1)) {
			for _, name := range candidates(strings.Trim(word, `'"`), dirs) {
				if _, err := fs.Stat(a.project.FS, name); err == nil && a.view.LeavesOut(name) {
					return fmt.Sprintf("the step's inputs leave out %s; add it there, or remove inputs", name)
				}
			}
		}
	}
	return ""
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
func (a *attempt) misplaced(dir string) (found string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error { // what cannot be read gives no hint
		if !frozen.HoldsResults(path.Base(name)) || strings.HasPrefix(name, project.ExternalDir) {
			return nil
		}
		if _, err := fs.Stat(a.project.FS, name); err != nil {
			found = name
			return fs.SkipAll
		}
		return nil
	})
	return found
}
