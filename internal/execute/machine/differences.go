package machine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// usualInterpreters are tried for a command that starts its interpreter from a script.
var usualInterpreters = []string{".venv/bin/python", "python3", "python", "Rscript", "julia", "node"}

// Differences says how this machine differs from the one on which a command ran. The result stands all the same.
func (m *Memory) Differences(words []string, ran frozen.Machine) (differences []string) {
	for _, language := range slices.Sorted(maps.Keys(ran.Languages)) {
		differences = append(differences, m.languageDifferences(words, language, ran.Languages[language])...)
	}
	for _, name := range ran.Variables {
		if _, isSet := m.Environment.Lookup(name); !isSet {
			differences = append(differences, "the variable "+name+", here unset")
		}
	}
	return differences
}

// interpreterOf returns a language's interpreter with the word that starts it, or "" for both.
func (m *Memory) interpreterOf(words []string, language string) (word, program string) {
	if !software.Chooses(words, language) {
		words = usualInterpreters
	}
	interpreters := m.interpretersOf(words)
	for _, word := range words {
		if software.LanguageOf(interpreters[word]) == language {
			return word, interpreters[word]
		}
	}
	return "", ""
}

func (m *Memory) languageDifferences(words []string, language string, ran frozen.Language) (differences []string) {
	word, program := m.interpreterOf(words, language)
	if program == "" {
		return []string{strings.TrimSpace(language+" "+ran.Version) + ", here absent"}
	}
	libraries := m.librariesOf(map[string]string{word: program}, language)
	if here := software.Version(program); differ(ran.Version, here) {
		differences = append(differences, fmt.Sprintf("%s %s, here %s", language, ran.Version, here))
	}
	for _, name := range slices.Sorted(maps.Keys(ran.Packages)) {
		here := cmp.Or(m.shelves.Version(language, libraries, name), absent)
		if here != ran.Packages[name] {
			differences = append(differences, fmt.Sprintf("%s %s, here %s", name, ran.Packages[name], here))
		}
	}
	return differences
}

// differ takes "3.11" to be as much as is known of "3.11.2".
func differ(a, b string) bool {
	return a != "" && b != "" && !strings.HasPrefix(a+".", b+".") && !strings.HasPrefix(b+".", a+".")
}
