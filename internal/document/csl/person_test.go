package csl

import "testing"

func TestAnAsideInGivenNamesHasNoInitials(t *testing.T) {
	for given, want := range map[string]string{
		"Roy L. (Roy Lavon)": "R. L.",
		"Ted (Ted G )":       "T.",
		"Jiang (John) Wei":   "J. W.",
		"(Roy)":              "R.",
	} {
		if got := initials(given, ". ", true, true); got != want {
			t.Errorf("%s gives %q, want %q", given, got, want)
		}
	}
}
