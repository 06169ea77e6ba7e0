package project

import (
	"slices"
	"strings"
)

// Choice names a step on the command line, or some of a sweep's branches, as in fit[region=north, alpha=1].
type Choice string

// Step returns the name of the step.
func (c Choice) Step() string {
	name, _, _ := strings.Cut(string(c), "[")
	return name
}

// IsWhole reports whether it names no keys.
func (c Choice) IsWhole() bool { return string(c) == c.Step() }

// Covers reports whether it names a step, or the sweep of a branch and only keys that the branch has.
func (c Choice) Covers(s *Step) bool {
	if c.IsWhole() || c.Step() != s.Sweep() || s.Branch == nil {
		return string(c) == s.Sweep()
	}
	if string(c) == s.Label() { // whose keys may hold commas
		return true
	}
	_, pairs, _ := strings.Cut(strings.TrimSuffix(string(c), "]"), "[")
	return !slices.ContainsFunc(strings.Split(pairs, ","), func(pair string) bool {
		name, text, _ := strings.Cut(strings.TrimSpace(pair), "=")
		_, isKey, _ := s.Branch.Keys.Member(name)
		return !isKey || s.Branch.key(name) != text
	})
}

// SplitChoices divides lists of them at the commas that stand outside brackets.
func SplitChoices(lists []string) (choices []string) {
	for _, list := range lists {
		isOpen := false
		for part := range strings.SplitSeq(list, ",") {
			if isOpen {
				choices[len(choices)-1] += "," + part
			} else if part != "" {
				choices = append(choices, part)
			}
			isOpen = (isOpen || strings.Contains(part, "[")) && !strings.HasSuffix(part, "]")
		}
	}
	return choices
}
