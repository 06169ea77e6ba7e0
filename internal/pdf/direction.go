package pdf

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// runsFromRight reports whether a language such as "ar-EG" is written from right to left.
func runsFromRight(language string) bool {
	general, _, _ := strings.Cut(strings.ToLower(language), "-")
	return slices.Contains(strings.Fields("ar he fa ur yi ps sd ug dv ckb syr"), general)
}

// directed cuts a paragraph's atoms where their direction changes, and gives each its level.
// The paragraph runs from the right if most of its letters do, or if any do and so does the PDF.
func (t *typesetter) directed(atoms []atom, s setting) ([]atom, setting) {
	if !slices.ContainsFunc(atoms, func(a atom) bool { return fonts.AnyShaped(a.glyphs) }) || s.Family == fonts.Mono {
		return atoms, s
	}
	var rightToLeft, leftToRight int
	for _, a := range atoms {
		right, left := fonts.Leaning(a.glyphs)
		rightToLeft, leftToRight = rightToLeft+right, leftToRight+left
	}
	s.fromRight = rightToLeft > leftToRight || rightToLeft > 0 && t.paper.mirrored
	return leveled(atoms, s.fromRight), s
}

func leveled(atoms []atom, fromRight bool) (pieces []atom) {
	var text []rune
	for _, a := range atoms {
		text = append(text, a.characters()...)
	}
	levels := fonts.Levels(text, fromRight)
	for _, a := range atoms {
		count := len(a.characters())
		pieces, levels = a.appendByLevel(pieces, levels[:count]), levels[count:]
	}
	return pieces
}

// characters returns one for each glyph, or one for a picture or a formula, and one more for the space after the atom.
func (a atom) characters() []rune {
	var text []rune
	for _, glyph := range a.glyphs {
		text = append(text, glyph.Rune)
	}
	switch {
	case a.graphic != nil && a.graphic.element != nil && a.graphic.element.Kind == formulaTag:
		text = []rune{'x'} // so that its pieces stay in order
	case len(text) == 0:
		text = []rune{'\ufffc'}
	}
	if a.Space > 0 {
		return append(text, ' ')
	}
	return text
}

func (a atom) appendByLevel(pieces []atom, levels []fonts.Level) []atom {
	a.spaceLevel = levels[len(levels)-1]
	for end := 1; end < len(a.glyphs); end++ {
		if levels[end] != levels[0] {
			piece := atom{look: a.look, glyphs: a.glyphs[:end], level: levels[0]}
			piece.Width, piece.Penalty = fonts.Width(piece.glyphs, a.look.size), linebreak.Joined
			pieces, a.Width, a.glyphs, levels, end = append(pieces, piece), a.Width-piece.Width, a.glyphs[end:], levels[end:], 0
		}
	}
	a.level = levels[0]
	return append(pieces, a)
}

// fromLeft returns the atoms of one line in the order in which they are drawn.
func fromLeft(atoms []atom) []atom {
	if !slices.ContainsFunc(atoms, func(a atom) bool { return a.level > 0 }) {
		return atoms
	}
	var pieces []atom
	var levels []fonts.Level
	for i, a := range atoms {
		gap := atom{Word: linebreak.Word{Space: a.Space}, look: a.look}
		if a.Space = 0; a.level%2 == 1 {
			a.glyphs = reversed(a.glyphs)
		}
		pieces, levels = append(pieces, a), append(levels, a.level)
		if gap.Space > 0 && i+1 < len(atoms) {
			pieces, levels = append(pieces, gap), append(levels, a.spaceLevel)
		}
	}
	fonts.Reorder(pieces, levels)
	return pieces
}

func reversed(glyphs []fonts.Glyph) []fonts.Glyph {
	mirror := make([]fonts.Glyph, len(glyphs))
	for i, glyph := range glyphs {
		mirror[len(glyphs)-1-i] = glyph.Mirrored()
	}
	return mirror
}
