package tex

import (
	"slices"
	"testing"
)

func TestRaisedDigitsAreAnExponent(t *testing.T) {
	if got, want := tokenize("10⁻¹² + x³", false), tokenize("10^{-12} + x^{3}", false); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
