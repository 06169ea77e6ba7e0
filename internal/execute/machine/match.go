package machine

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// Match returns what a run would have taken from this machine, or else a way in which this is not as that one was.
// Without a footprint, only the folder in which it ran can tell. words include the engine of a page's cells.
func (m *Memory) Match(manifest *frozen.Manifest, f *Footprint, words []string) (use Use, unlike string) {
	if f == nil {
		f, _ = m.ownFootprint(manifest, words)
	}
	if f == nil {
		return use, "variables or settings that only its own machine knows"
	}
	if differences := m.Differences(words, manifest.Machine); len(differences) > 0 {
		return use, differences[0]
	}
	values := m.Values(f.Named)
	for _, name := range f.Named {
		if values[name] != f.Values[name] {
			return use, "another value of the variable " + name
		}
	}
	use = Use{Named: f.Named, Set: manifest.Machine.Variables, Runnable: f.Runnable, Software: software.Survey{Languages: manifest.Machine.Languages}}
	if unlike := m.matchPackages(&use, f, words); unlike != "" {
		return use, unlike
	}
	unlike = m.matchTraces(&use, f.Traces, m.basesOf(words, manifest.Machine))
	return use, unlike
}

func (m *Memory) matchPackages(use *Use, f *Footprint, words []string) (unlike string) {
	for _, language := range slices.Sorted(maps.Keys(use.Software.Languages)) {
		ran := use.Software.Languages[language]
		_, program := m.interpreterOf(words, language)
		if software.Version(program) != ran.Version {
			return "another version of " + language
		}
		for _, name := range slices.Sorted(maps.Keys(ran.Packages)) {
			loaded := software.Package{Language: language, Name: name, Version: ran.Packages[name], Library: m.libraryOf(program, language, name)}
			use.Software.Packages = append(use.Software.Packages, loaded)
		}
		libraries := m.librariesOf(map[string]string{"": program}, language)
		for _, module := range f.Missed[language] {
			if m.isInstalled(module, libraries) {
				return "no " + language + " module " + module + ", which is installed here"
			}
		}
		use.Imported = append(use.Imported, f.Missed[language]...)
	}
	return ""
}

func (m *Memory) matchTraces(use *Use, traces []trace, bases map[string]string) (unlike string) {
	for _, t := range traces {
		here, now := t.locate(bases), absent
		if filepath.IsAbs(here) {
			now = m.states.get(here, m.stateOf)
		}
		isNewFolder := t.IsSoftware && t.State == absent && strings.HasPrefix(now, folder) // tools make their folders as they go
		switch {
		case now != t.State && t.State != byVersion && !isNewFolder:
			return "another " + path.Join(t.Base, t.Name)
		case here == "":
		case t.IsSoftware:
			use.Software.Files = append(use.Software.Files, here)
		default:
			use.Paths = append(use.Paths, here)
		}
	}
	return ""
}
