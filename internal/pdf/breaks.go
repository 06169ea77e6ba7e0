package pdf

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// penaltyBetween rates a break between two characters of a word, of which length come before the break.
// Literal text, which is code or an address, may also break after its punctuation.
func penaltyBetween(before, after rune, length int, literal bool) linebreak.Penalty {
	switch {
	case length < 3 || !unicode.IsLetter(after):
	case before == '-' || before == '–' || before == '—':
		return linebreak.Hyphen
	case before == '/' || literal && strings.ContainsRune("._,=&?#(:", before):
		return linebreak.Awkward
	}
	return linebreak.Joined
}

// isUnspaced reports whether a glyph is of a script whose lines end at other places than spaces.
func isUnspaced(glyph fonts.Glyph) bool {
	const firstTibetan, firstWide, lastWide = 0x0F00, 0xFF00, 0xFF60
	r := glyph.Rune
	return r >= firstTibetan && (firstWide <= r && r <= lastWide || '、' <= r && r <= '〿' ||
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Tibetan, unicode.Ethiopic, unicode.Yi))
}

// unspacedBreaks tells, for each glyph, whether Unicode lets a line end before it in such a script.
// It returns nil for text in other scripts.
func unspacedBreaks(glyphs []fonts.Glyph) []bool {
	if !slices.ContainsFunc(glyphs, isUnspaced) {
		return nil
	}
	text := make([]rune, len(glyphs))
	for i, glyph := range glyphs {
		text[i] = glyph.Rune
	}
	var segments segmenter.Segmenter
	segments.Init(text)
	breaks := make([]bool, len(glyphs))
	for lines := segments.LineIterator(); lines.Next(); {
		if i := lines.Line().Offset; i > 0 {
			inCluster := glyphs[i].Cluster != nil && glyphs[i].Cluster == glyphs[i-1].Cluster
			breaks[i] = !inCluster && (isUnspaced(glyphs[i-1]) || isUnspaced(glyphs[i]))
		}
	}
	return breaks
}
