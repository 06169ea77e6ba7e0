package execute

import (
	"cmp"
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
	"github.com/reprint-reports/reprint/internal/project"
)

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
	for _, code := range a.ownCode() {
		for _, pattern := range literals {
			for _, match := range pattern.FindAllStringSubmatch(unread.ReplaceAllString(code, ""), -1) {
				a.readLiteral(r, match[1])
			}
		}
	}
	r.explainOutside(nil)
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
func (a *attempt) variable(name string) string {
	if name == "PWD" || strings.HasPrefix(name, "REPRINT_") {
		return "$"
	}
	return cmp.Or(a.environment.Get(name), "$")
}

func (a *attempt) readLiteral(r *reading, literal string) {
	for _, external := range a.project.External {
		if strings.HasPrefix(literal+"/", project.ExternalDir+external.Name+"/") || literal+"/" == project.ExternalDir && len(a.view.Externals) == 0 {
			r.seekExternal(external.Name, false)
		}
	}
	path := inputs.WithoutLinks(inputs.Locate(join(a.dir, a.step.Dir()), beforePattern(os.Expand(literal, a.variable))))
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

// written changes when a file is written, or a folder gains an entry.
func written(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return inputs.Stamp(info)
}
