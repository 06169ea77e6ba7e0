package execute

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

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
	sought := inputs.Sought{Names: a.everything.Counted, Externals: map[string]bool{}}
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

// seekMentioned adds the externals that any of the project's code may reach, unless the step selects its own.
func (e *Engine) seekMentioned(a *assessment, everything inputs.Everything, sought inputs.Sought) {
	if len(a.view.Externals) > 0 {
		return
	}
	code := sync.OnceValue(func() []string { return codeOf(a.step, a.view.Located(everything.Counted)) })
	for _, external := range e.project.External {
		_, isSought := sought.Externals[external.Name]
		if !isSought && mentions(code(), e.spellings(inputs.Absence{Name: external.Name, Of: inputs.ExternalInput})) {
			sought.Externals[external.Name] = false
		}
	}
}

// spellings are pieces of text, of which code that reaches some data must hold one.
func (e *Engine) spellings(data inputs.Absence) []string {
	if data.Of != inputs.ExternalInput {
		top, _, _ := strings.Cut(data.Name, "/")
		return []string{top, "*" + path.Ext(data.Name)}
	}
	spellings := []string{strings.TrimSuffix(project.ExternalDir, "/")}
	for _, written := range e.project.ExternalNamed(data.Name).Paths {
		spellings = append(spellings, path.Base(beforePattern(written)))
	}
	return spellings
}

// beforePattern returns a path up to the first of its parts that holds a glob or a blank to fill.
func beforePattern(written string) string {
	pattern := strings.IndexAny(written, "*?[{$%")
	if pattern < 0 {
		return written
	}
	return written[:strings.LastIndex(written[:pattern], "/")+1]
}

func mentions(code, spellings []string) bool {
	return slices.ContainsFunc(spellings, func(spelling string) bool {
		return slices.ContainsFunc(code, func(text string) bool { return strings.Contains(text, spelling) })
	})
}

// literals find what may be a path: text in either kind of quotes, and any word with a slash.
var literals = []*regexp.Regexp{
	regexp.MustCompile(`"([^"\n]+)"`), regexp.MustCompile(`'([^'\n]+)'`), regexp.MustCompile(`([^\s"'=(),;<>|]*/[^\s"'(),;<>|]+)`),
}

// unread is a comment, or where a shell sends output.
var unread = regexp.MustCompile(`(?m)(^|\s)(#|// ).*|>\s*("[^"\n]*"|[^\s"]+)`)

// readLiterals holds the paths that the command and the scripts that it names spell out to the rules of an observed run.
func (a *attempt) readLiterals(sought *inputs.Sought) error {
	r := a.sortEvents(nil)
	for _, code := range codeOf(a.step, a.record.Selected(a.view).Files) {
		for _, pattern := range literals {
			for _, match := range pattern.FindAllStringSubmatch(unread.ReplaceAllString(code, ""), -1) {
				a.readLiteral(r, match[1])
			}
		}
	}
	maps.Copy(sought.Externals, r.sought.Externals)
	sought.Names = slices.Concat(sought.Names, r.sought.Names)
	a.spelt = map[string]string{}
	for _, path := range r.outside {
		a.spelt[path] = written(path)
	}
	r.outside = nil
	return r.fault()
}

// variable gives the value that a step will find, or else leaves the name as a blank.
func variable(name string) string {
	if name == "PWD" || strings.HasPrefix(name, "REPRINT_") {
		return "$"
	}
	return cmp.Or(os.Getenv(name), "$")
}

func (a *attempt) readLiteral(r *reading, literal string) {
	for _, external := range a.project.External {
		if strings.HasPrefix(literal+"/", project.ExternalDir+external.Name+"/") || literal+"/" == project.ExternalDir && len(a.view.Externals) == 0 {
			r.seekExternal(external.Name, false)
		}
	}
	path := inputs.WithoutLinks(inputs.Locate(a.dir, beforePattern(os.Expand(literal, variable))))
	info, err := os.Stat(path)
	if _, isAbove := inputs.Under(path, a.dir); err != nil || isAbove || isProgram(path) {
		return
	}
	name, inProject := a.view.Name(path)
	_, isExternal := a.view.ExternalAt(path)
	event := mirror.Event{Deed: mirror.Read, Path: path, Saw: mirror.Sight(a.view, mirror.Read, path)}
	if info.IsDir() {
		event.Deed = mirror.Listed
	}
	switch {
	case inProject && !isExternal:
		if reason := mirror.Withholding(name, a.view.Role(name), true); reason != "" && strings.ContainsAny(literal, "/.") {
			r.refusals = append(r.refusals, name+", which "+reason)
		}
	case !info.IsDir() || strings.Count(filepath.ToSlash(path), "/") > 1 || isExternal:
		r.sort(event)
	}
}

// speltFault names the data outside the project that the step's code spells out, unless the run has shown it to be an output.
func (a *attempt) speltFault() error {
	var outside []string
	for path, before := range a.spelt {
		if written(path) == before {
			outside = append(outside, path)
		}
	}
	if len(outside) == 0 {
		return nil
	}
	return outsideFault(a.view.Place, outside)
}

// stageTheRest adds to a mirror what is there to be read, and is no input as such.
func (a *attempt) stageTheRest() error {
	var failures []error
	for _, name := range a.everything.Folders {
		failures = append(failures, os.MkdirAll(a.mirrored(a.view.Path(name)), 0o777))
	}
	for _, name := range slices.Concat(a.everything.Installed, a.everything.Counted, a.everything.Report) {
		original := a.view.Path(name)
		if _, err := os.Lstat(a.mirrored(original)); err == nil {
			continue
		}
		if target, err := os.Readlink(original); err == nil {
			_ = os.Symlink(target, a.mirrored(original)) // Windows may refuse, and the step then fails by that name
		} else if slices.Contains(a.everything.Installed, name) {
			_ = os.Symlink(original, a.mirrored(original)) // likewise
		} else {
			failures = append(failures, mirror.Copy(original, a.mirrored(original)))
		}
	}
	for _, file := range a.given.Files {
		if strings.HasPrefix(file.Name, project.ExternalDir) { // for a step that goes by the external's own relative path
			beside := a.mirrored(file.Path)
			if os.MkdirAll(filepath.Dir(beside), 0o777) == nil && os.Link(a.mirrored(a.view.Path(file.Name)), beside) != nil {
				failures = append(failures, mirror.Copy(file.Path, beside))
			}
		}
	}
	for _, absence := range a.given.Absent {
		if absence.Of == inputs.LFSPointer {
			_ = inputs.Unread(a.mirrored(a.view.Path(absence.Name))) // else it counts as opened
		}
	}
	for _, name := range a.mayBeRead() {
		failures = append(failures, inputs.Unread(a.mirrored(a.view.Path(name))))
	}
	return errors.Join(failures...)
}

// mayHaveOpened is false only for a pointer that the step's code does not speak of, and whose time of access shows no read.
func (a *attempt) mayHaveOpened(pointer inputs.Absence) bool {
	return inputs.WasRead(a.mirrored(a.view.Path(pointer.Name))) || !inputs.ShowsReads(a.result.path(paramsFile)) ||
		mentions(codeOf(a.step, a.record.Selected(a.view).Files), a.spellings(pointer))
}

// mayBeRead lists what counts only if its time of access moves.
func (a *attempt) mayBeRead() []string {
	report := slices.DeleteFunc(slices.Clone(a.everything.Report), func(name string) bool {
		info, err := os.Lstat(a.view.Path(name))
		return err != nil || !info.Mode().IsRegular()
	})
	return slices.Concat(report, a.everything.Folders)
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
	r := a.sortEvents(events)
	given := inputs.SoughtBy(a.given.Reads)
	r.sought.Names = append(r.sought.Names, given.Names...)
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

// written changes when a file is written, or a folder gains an entry.
func written(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return inputs.Stamp(info)
}
