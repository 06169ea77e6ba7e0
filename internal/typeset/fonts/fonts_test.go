package fonts

import (
	"errors"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
)

// Liberation has the advances of Times, Helvetica and Courier.
func TestWidths(t *testing.T) {
	for style, want := range map[Style]int{{Family: Serif}: 1000, {Family: Sans}: 1112, {Family: Mono, Bold: true}: 1200} {
		if got := (Set{}).Width("12", style, Em); int(got) != want {
			t.Errorf("%+v: got %d, want %d", style, got, want)
		}
	}
}

func TestShaping(t *testing.T) {
	width := func(text string) int { return int(Set{}.Width(text, Style{}, Em)) }
	if width("AV") >= width("A")+width("V") || width("11") != 2*width("1") {
		t.Error("letters should be kerned, and figures not")
	}
	if width("e\u0301\u200d\ufe0f") != width("é") {
		t.Error("an accent should join its letter, and a joiner take no room")
	}
}

func TestCoverage(t *testing.T) {
	glyphs, err := Set{}.Shape("a∈𝟙", Style{Italic: true})
	if err != nil || glyphs[1].Face != dejaVu() || glyphs[0].Face == dejaVu() {
		t.Errorf("got %v, %v", glyphs, err)
	}
	for text, want := range map[string]string{"a東東b": `no font has "東" (U+6771);`, "\x07": "U+0007", "कि": "U+0915"} {
		if _, err := (Set{}).Shape(text, Style{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %s, got %v", text, want, err)
		}
	}
}

func TestPrintedSignsKeepTheirColumns(t *testing.T) {
	for text, columns := range map[string]int{"×ℹ✔✖…❯⚠": 7, "╭─┬┆╞═╪━": 8, "▁▂▇█▏▍⠋": 7, "→⇒αΩ⁴₂≤∑⋮": 9, "✅❌🎉📦👍🏽": 10} {
		glyphs, err := Set{}.Shape(text, Style{Family: Mono})
		if got := int(Width(glyphs, Em)); err != nil || got != columns*Column {
			t.Errorf("%s: %d wide, %v", text, got, err)
		}
	}
}

func TestStandInIsSeen(t *testing.T) {
	glyphs, _ := Set{}.Shape("東", Style{Family: Mono})
	if glyph := glyphs[0]; glyph.Rune != '東' || glyph.Advance != 2*Column || len(glyph.segments(Em)) == 0 {
		t.Errorf("got %+v", glyph)
	}
}

// Unicode has a character for each form of an Arabic letter, and DejaVu draws it with the same glyph.
func TestArabicJoinsAndRunsFromTheRight(t *testing.T) {
	glyphs, err := Set{}.Shape("سلام (12)", Style{})
	want := []rune("(12) \ufee1\ufefc\ufeb3") // meem alone, lam and alef as one, and seen as it opens a word
	if err != nil || len(glyphs) != len(want) {
		t.Fatalf("got %v, %v", glyphs, err)
	}
	for i, glyph := range glyphs {
		if form, _ := glyph.Face.glyph(want[i]); form.index != glyph.index && want[i] != '\ufee1' {
			t.Errorf("glyph %d is not %U", i, want[i])
		}
	}
	if glyphs[5].Text() != "م" || glyphs[6].Text() != "لا" {
		t.Errorf("they spell %s and %s", glyphs[5].Text(), glyphs[6].Text())
	}
}

func TestOwnFontsAreChosenByStyle(t *testing.T) {
	var s Set
	if err := errors.Join(s.Add(dejavusansbold.TTF), s.Add(dejavusans.TTF)); err != nil {
		t.Fatal(err)
	}
	for style, want := range map[Style]*Face{{}: s.own[1], {Italic: true}: s.own[1], {Bold: true, Italic: true}: s.own[0]} {
		if glyphs, _ := s.Shape("سلام", style); glyphs[0].Face != want {
			t.Errorf("%+v takes the wrong font", style)
		}
	}
}
