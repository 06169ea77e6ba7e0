package pdf

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/pdf/hyphen"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// shortestDivided and longestDivided bound the words that are hyphenated, in letters.
const shortestDivided, longestDivided = 6, 64

// hyphenated cuts words into their syllables, by the language of the page.
func (t *typesetter) hyphenated(atoms []atom) []atom {
	if wanted := t.entry.Hyphenate; wanted != nil && !*wanted {
		return atoms
	}
	patterns := hyphen.For(cmp.Or(t.page.Language, t.project.Language))
	if patterns == nil {
		return atoms
	}
	syllables := make([]atom, 0, 2*len(atoms))
	for i, a := range atoms {
		// A word that the author has divided, or that goes on in another look, is left as it is.
		continues := i > 0 && (atoms[i-1].Hyphen > 0 || joinsLetters(atoms[i-1], a))
		goesOn := a.Hyphen > 0 || i+1 < len(atoms) && joinsLetters(a, atoms[i+1])
		if len(a.glyphs) < shortestDivided || continues || goesOn || a.look.isLiteral() {
			syllables = append(syllables, a)
		} else {
			syllables = t.appendSyllables(syllables, a, t.breaksIn(a.glyphs, patterns))
		}
	}
	return syllables
}

func joinsLetters(first, second atom) bool {
	return first.Penalty == linebreak.Joined && len(first.glyphs) > 0 && len(second.glyphs) > 0 &&
		unicode.IsLetter(first.glyphs[len(first.glyphs)-1].Rune) && unicode.IsLetter(second.glyphs[0].Rune)
}

func (t *typesetter) appendSyllables(atoms []atom, word atom, breaks []int) []atom {
	dash, _ := t.fonts.Glyph('-', word.look.Style)
	start := 0
	for _, end := range breaks {
		syllable := atom{look: word.look, glyphs: word.glyphs[start:end]}
		syllable.Width, syllable.Penalty = fonts.Width(syllable.glyphs, word.look.size), linebreak.Syllable
		syllable.Hyphen = fonts.Width([]fonts.Glyph{dash}, word.look.size)
		atoms, start, word.Width = append(atoms, syllable), end, word.Width-syllable.Width
	}
	word.glyphs = word.glyphs[start:]
	return append(atoms, word)
}

// breaksIn returns where a word may be divided. A hyphen would change a name such as a_b, H2O2, McAdam or a.org.
func (t *typesetter) breaksIn(glyphs []fonts.Glyph, patterns *hyphen.Patterns) []int {
	isLetter := func(g fonts.Glyph) bool { return unicode.IsLetter(g.Rune) }
	start := slices.IndexFunc(glyphs, isLetter)
	if elided := slices.IndexFunc(glyphs[:3], func(g fonts.Glyph) bool { return g.Rune == '’' || g.Rune == '\'' }); elided > 0 {
		start = elided + 1 // as in l’équation
	}
	if start < 0 {
		return nil
	}
	word := make([]rune, 0, longestDivided)
	for _, glyph := range glyphs[start:] {
		if !isLetter(glyph) {
			break
		}
		word = append(word, glyph.Rune)
	}
	isInName := func(g fonts.Glyph) bool { return unicode.IsDigit(g.Rune) || strings.ContainsRune(`_@/\=`, g.Rune) }
	rest := glyphs[start+len(word):]
	if len(word) < shortestDivided || len(word) > longestDivided || slices.ContainsFunc(word[1:], unicode.IsUpper) ||
		slices.ContainsFunc(glyphs, isInName) || len(rest) > 1 && rest[0].Rune == '.' && isLetter(rest[1]) {
		return nil
	}
	key := division{patterns, string(word), start}
	breaks, known := t.divisions[key]
	if !known {
		for _, before := range patterns.Breaks(word) {
			breaks = append(breaks, start+before)
		}
		t.divisions[key] = breaks
	}
	return breaks
}

// division is a word of a language, after so many other glyphs.
type division struct {
	patterns *hyphen.Patterns
	word     string
	start    int
}
