package frozen

import (
	"slices"
	"testing"
)

func TestNewCodeIsOneReason(t *testing.T) {
	old := Recipe{Code: Hashes{"a": "1", "b": "1", "c": "1"}, Seed: 1}
	for want, code := range map[string]Hashes{
		"the code of b changed":                     {"a": "1", "b": "2", "c": "1"},
		"the code of 3 packages changed, such as b": {"a": "1", "b": "2", "d": "1"},
	} {
		if got := Changes(old, Recipe{Code: code, Seed: 2}); !slices.Equal(got, []string{want, "the seed changed"}) {
			t.Errorf("got %q, want %q and the seed", got, want)
		}
	}
}
