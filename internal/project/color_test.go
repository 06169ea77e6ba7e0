package project

import (
	"strings"
	"testing"
)

func TestAColourIsDigitsOrAName(t *testing.T) {
	for written, want := range map[string]Color{"#8A2B0E": "#8a2b0e", "0a7": "#00aa77", "navy": "#000080", "SteelBlue": "#4682b4", "rebeccapurple": "#663399"} {
		var got Color
		if err := got.UnmarshalText([]byte(written)); err != nil || got != want {
			t.Errorf("%s gives %q and %v, want %s", written, got, err, want)
		}
	}
	if err := new(Color).UnmarshalText([]byte("stelblue")); err == nil || !strings.Contains(err.Error(), `did you mean "steelblue"`) {
		t.Errorf("a slip gives %v", err)
	}
}
