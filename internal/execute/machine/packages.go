package machine

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// loaded is a package that a run loaded, and how it would be found again.
type loaded struct {
	Language, Name, Version, Library string
	// Usual says that the interpreter looks in Library without being told to by the step.
	Usual bool `json:",omitempty"`
	// Passed are the libraries that seemed to come first, and whose copy was not taken.
	Passed []string `json:",omitempty"`
}

func (m *Memory) locate(p software.Package, libraries []string) loaded {
	l := loaded{Language: p.Language, Name: p.Name, Version: p.Version, Library: p.Library}
	var passed []string
	for _, library := range libraries {
		if inputs.WithoutLinks(filepath.Join(library, p.Name)) == inputs.WithoutLinks(filepath.Join(p.Library, p.Name)) { // renv links each package
			l.Library, l.Usual, l.Passed = library, true, passed
			break
		}
		if m.shelves.Version(p.Language, []string{library}, p.Name) != "" {
			passed = append(passed, library)
		}
	}
	return l
}

// versionNow returns the version that a step would load today, or "".
func (m *Memory) versionNow(l loaded, libraries []string) string {
	if !l.Usual {
		libraries = []string{l.Library}
	}
	libraries = slices.DeleteFunc(slices.Clone(libraries), func(library string) bool { return slices.Contains(l.Passed, library) })
	return m.shelves.Version(l.Language, libraries, l.Name)
}

func (m *Memory) interpretersOf(words []string) map[string]string {
	return m.interpreters.get(fmt.Sprintf("%q", words), func(string) map[string]string { return software.Interpreters(words, m.place) })
}

// withEngine adds the program that runs a page's cells, which no word names.
func withEngine(interpreters map[string]string, engine string) map[string]string {
	if engine == "" {
		return interpreters
	}
	all := map[string]string{"the page": engine}
	maps.Copy(all, interpreters)
	return all
}

// librariesOf returns where those of the interpreters that are a language's look for packages.
func (m *Memory) librariesOf(interpreters map[string]string, language string) (libraries []string) {
	for _, program := range slices.Sorted(maps.Values(interpreters)) {
		if software.LanguageOf(program) == language {
			libraries = append(libraries, m.libraries.get(program, func(program string) []string { return software.Libraries(program, m.place.Dir) })...)
		}
	}
	return libraries
}

func (m *Memory) isInstalled(module string, libraries []string) bool {
	return slices.ContainsFunc(libraries, func(library string) bool { return m.modules.get(library, software.Modules)[module] })
}

// identity tells interpreters apart, those of two environments that share one too.
func identity(program string) string {
	return inputs.WithoutLinks(filepath.Dir(program)) + " " + inputs.WithoutLinks(program)
}

// upgrades names the software that would be another today.
func (m *Memory) upgrades(n *note, engine string) (reasons []string) {
	interpreters := withEngine(m.interpretersOf(n.Words), engine)
	lacking := map[string]bool{} // by language
	for _, l := range n.Packages {
		now := m.versionNow(l, m.librariesOf(interpreters, l.Language))
		lacking[l.Language] = lacking[l.Language] || now == "" && l.Usual
		if now != "" && now != l.Version {
			reasons = append(reasons, fmt.Sprintf("%s package %s changed from %s to %s", l.Language, l.Name, l.Version, now))
		}
	}
	for language, missed := range n.Missed {
		libraries := m.librariesOf(interpreters, language)
		for _, module := range missed {
			if m.isInstalled(module, libraries) {
				reasons = append(reasons, fmt.Sprintf("%s module %s was installed", language, module))
			}
		}
	}
	for word, program := range interpreters {
		then, wasThere := n.Interpreters[word]
		if wasThere && identity(program) != then {
			if lacking[software.LanguageOf(program)] {
				return nil // the environment was removed or is not active, so the step could not run
			}
			reasons = append(reasons, fmt.Sprintf("%s now starts another interpreter, %s", word, program))
		}
	}
	slices.Sort(reasons)
	return reasons
}
