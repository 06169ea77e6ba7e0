package pdf

import (
	"slices"
	"strings"
	"testing"
)

// drawn spells a Hebrew word from left to right, as poppler reports it.
func drawn(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

func TestHebrewWithinEnglish(t *testing.T) {
	read(t, report("They said שלום **עולם** twice, in 2020.")).Line("They said " + drawn("שלום עולם") + " twice, in 2020.")
}

func TestParagraphFromTheRight(t *testing.T) {
	d := read(t, report("ראשון "+strings.Repeat("שלום עולם ", 30)+"(ab cd 12) סוף."))
	first, last := d.Word(drawn("ראשון")), d.Line(drawn("סוף."))
	if !near(first.Right, rightEdge) || first.Top >= last.Top || !near(last.Right, rightEdge) || last.Left < leftEdge+10 ||
		!strings.HasPrefix(last.Text, drawn("סוף.")+" (ab cd 12) ") {
		t.Errorf("it runs from %+v to %+v", first, last)
	}
}

func TestALanguageFromTheRightMirrorsListsAndTables(t *testing.T) {
	d := read(t, report("---\nlang: he\n---\n- שלום\n\n| first | second |\n|---|---|\n| a | b |\n"))
	if d.Word("•").Left < d.Word(drawn("שלום")).Right || d.Word("•").Left < rightEdge-20 || d.Word("first").Left < d.Word("second").Left {
		t.Errorf("the lines are %+v", d.Lines)
	}
}
