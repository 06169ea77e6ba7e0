package align

import (
	"strings"
	"testing"
)

func TestALongRewriteIsNotAligned(t *testing.T) {
	words := func(n int, edit string) []string {
		return strings.Fields("a " + strings.Repeat(edit+" same ", n) + edit + " z")
	}
	if runs := Tokens(words(2, "old"), words(2, "new")); len(runs) != 7 {
		t.Errorf("got %v", runs)
	}
	if runs := Tokens(words(mostAligned/4, "old"), words(mostAligned/4, "new")); len(runs) != 3 || len(runs[1].Added) != mostAligned/2+1 {
		t.Errorf("got %d runs", len(runs))
	}
}
