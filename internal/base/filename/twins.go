package filename

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key is the same for names that macOS or Windows take for one: those that differ in case, or in how accents are encoded.
func Key(name string) string {
	if !strings.ContainsFunc(name, func(c rune) bool { return c >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	return norm.NFD.String(cases.Fold().String(norm.NFD.String(name)))
}

// Set holds the paths of one tree. The zero value is ready.
type Set struct{ byKey map[string]string }

// Add is Check, and also fails if the path or one of its folders has a twin in the set.
// The same path may be added again. Paths at fault for the same folder give errors with the same text.
func (s *Set) Add(name string) error {
	if err := Check(name); err != nil {
		return err
	}
	if s.byKey == nil {
		s.byKey = map[string]string{}
	}
	for end := range len(name) + 1 {
		if end < len(name) && name[end] != '/' {
			continue
		}
		key := Key(name[:end])
		if first, taken := s.byKey[key]; taken && first != name[:end] {
			return twinError(name[:end], first)
		}
		s.byKey[key] = name[:end]
	}
	return nil
}

func twinError(name, first string) error {
	if norm.NFD.String(name) == norm.NFD.String(first) {
		return fmt.Errorf("%+q and %+q differ only in how accents are encoded, so macOS takes them for one", name, first)
	}
	return fmt.Errorf("%q and %q differ only in case, so macOS and Windows take them for one", name, first)
}

// Faults adds the paths in order to a new Set, and reports each fault once, with the first path that has it.
func Faults(names []string, report func(name string, err error)) {
	var set Set
	told := map[string]bool{}
	for _, name := range names {
		if err := set.Add(name); err != nil && !told[err.Error()] {
			told[err.Error()] = true
			report(name, err)
		}
	}
}
