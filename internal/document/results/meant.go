package results

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/reprint-reports/reprint/internal/base/expression"
)

// IsMeant reports whether text between double braces asks for one of the project's results, perhaps by a misspelt name.
// Other tools' pages have such braces for templates, and for R's tidy evaluation.
func (s *Set) IsMeant(source string) bool {
	program, err := expression.Compile(source)
	if err != nil {
		name, _, takesMember := strings.Cut(source[strings.LastIndexByte(source, '(')+1:], ".")
		return takesMember && s.Has(strings.TrimSpace(name))
	}
	return slices.ContainsFunc(program.References, func(reference string) bool {
		name, _, takesMember := strings.Cut(reference, ".")
		return s.binding(name) != nil || slices.ContainsFunc(s.visible().Names(), func(known string) bool {
			if name == known {
				return source != name || s.byName[name] == nil && slices.ContainsFunc(s.data, func(d *Data) bool { return d.Name == name })
			}
			return takesMember && isSlip(name, known)
		})
	})
}

// isSlip reports whether a name is one letter off another, or has two of its letters swapped.
func isSlip(name, known string) bool {
	const shortest = 3
	distance := levenshtein.ComputeDistance(name, known)
	sorted := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	return len(known) >= shortest && (distance == 1 || distance == 2 && slices.Equal(sorted(name), sorted(known)))
}
