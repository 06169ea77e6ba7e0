package execute

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/project"
)

// assume gives a step that cannot be observed all that it might read.
func (a *attempt) assume() (err error) {
	a.everything, err = a.finder.Everything(a.view)
	if err != nil {
		return fmt.Errorf("could not be set up: %w", err)
	}
	sought := inputs.Sought{Names: slices.DeleteFunc(slices.Clone(a.everything.Counted), isGarbled), Externals: map[string]bool{}}
	a.seekMentioned(&a.assessment, a.everything, sought)
	if err := a.readLiterals(&sought); err != nil {
		return err
	}
	a.given, err = a.finder.Record(a.view, sought)
	if err != nil {
		return fmt.Errorf("could not be set up: %w", err)
	}
	return nil
}

// mayHaveOpened is false only for a pointer that the step's code does not speak of, and whose time of access shows no read.
func (a *attempt) mayHaveOpened(pointer inputs.Absence) bool {
	return inputs.WasRead(a.mirrored(a.view.Path(pointer.Name))) || !inputs.ShowsReads(a.result.path(paramsFile)) ||
		mentions(a.ownCode(), a.spellings(pointer))
}

// mayBeRead lists what counts only if its time of access moves.
func (a *attempt) mayBeRead() []string {
	report := slices.DeleteFunc(slices.Clone(a.everything.Report), func(name string) bool {
		info, err := os.Lstat(a.view.Path(name))
		return err != nil || !info.Mode().IsRegular()
	})
	return slices.Concat(report, a.everything.Folders)
}

// isGarbled reports whether no manifest can hold a name.
func isGarbled(name string) bool { return !utf8.ValidString(name) }

// ignoredInputs returns the files that the step was given unasked, and that no clone has.
func (a *attempt) ignoredInputs() []string {
	return slices.DeleteFunc(a.given.Inputs.Names(), func(name string) bool { return a.view.Has(name) || !a.finder.Ignores(name) })
}

// unopened returns those of them that the step shows no sign of having read. Their names are nobody's business.
func (a *attempt) unopened() []string {
	code := a.ownCode()
	return slices.DeleteFunc(a.ignoredInputs(), func(name string) bool {
		return inputs.WasRead(a.mirrored(a.view.Path(name))) || mentions(code, []string{path.Base(name)})
	})
}

// namedPrograms returns the runs of the programs on the PATH that the command names, interpreters aside.
func (a *attempt) namedPrograms() (events []mirror.Event) {
	for _, word := range words(a.step) {
		if filepath.Base(word) != word || software.LanguageOf(word) != "" {
			continue
		}
		if program, err := exec.LookPath(word); err == nil {
			events = append(events, mirror.Event{Deed: mirror.Ran, Path: inputs.WithoutLinks(program)})
		}
	}
	return events
}

// assumedReading is all that the step was given, with the prose that it opened and the software that its hooks tell of.
func (a *attempt) assumedReading() *reading {
	var events []mirror.Event
	loaded := software.Loaded(a.result.path(hooksDir))
	for _, program := range a.interpreters() {
		if !slices.ContainsFunc(loaded, func(path string) bool { return software.LanguageOf(path) == software.LanguageOf(program) }) {
			loaded = append(loaded, program)
		}
	}
	for _, path := range loaded {
		path = inputs.WithoutLinks(path)
		if software.IsInterpreter(path) {
			events = append(events, mirror.Event{Deed: mirror.Ran, Path: path})
		} else if !inputs.Within(a.result.scratch, path) {
			events = append(events, mirror.Event{Deed: mirror.Read, Path: path, Saw: mirror.Sight(a.view, mirror.Read, path)})
		}
	}
	events = append(events, a.namedPrograms()...)
	for _, followed := range a.followedNeighbours() {
		isExplained := func(path string) bool { return inputs.Within(followed.Path, path) }
		isGiven := func(file step.File) bool {
			return !strings.HasPrefix(file.Name, project.ExternalDir) && isExplained(file.Path)
		}
		if !slices.ContainsFunc(loaded, isExplained) && !slices.ContainsFunc(a.given.Files, isGiven) {
			events = append(events, followed)
		}
	}
	r := a.sortEvents(events)
	given := inputs.SoughtBy(a.given.Reads)
	r.sought.Spare = a.unopened()
	r.sought.Names = append(r.sought.Names, slices.DeleteFunc(given.Names, func(name string) bool {
		_, isSpare := slices.BinarySearch(r.sought.Spare, name)
		return isSpare
	})...)
	r.sought.Spare = append(r.sought.Spare, slices.DeleteFunc(slices.Clone(a.everything.Counted), utf8.ValidString)...)
	r.settings = append(r.settings, software.Likely(a.dir, loaded)...)
	r.local = append(r.local, a.view.Path(".env"), a.view.Path(".Renviron"))
	if mentions(codeOf(a.step, a.given.Files), []string{"ls-files"}) {
		r.local = append(r.local, a.view.GitIndex())
	}
	for name, byPath := range given.Externals {
		r.seekExternal(name, byPath)
	}
	r.local = append(r.local, a.secrets(a.given.Files)...)
	for _, name := range a.mayBeRead() {
		copied := a.mirrored(a.view.Path(name))
		if !inputs.WasRead(copied) {
			continue
		}
		if info, err := os.Stat(copied); err == nil && info.IsDir() {
			r.sought.Folders = append(r.sought.Folders, name)
		} else {
			r.sought.Names = append(r.sought.Names, name)
			r.decisive = append(r.decisive, mirror.Event{Deed: mirror.Read, Path: a.view.Path(name), Saw: "as its copy"})
		}
	}
	return r
}
