package fonts

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// Level is a depth of direction in Unicode's algorithm. At an odd one, text runs from right to left.
type Level = bidi.Level

// Leaning counts the letters that run from right to left, and the other letters.
func Leaning(glyphs []Glyph) (rightToLeft, leftToRight int) {
	for i := range glyphs {
		switch properties, _ := classes.LookupRune(glyphs[i].Rune); properties.Class() {
		case classes.R, classes.AL:
			rightToLeft++
		case classes.L:
			leftToRight++
		}
	}
	return rightToLeft, leftToRight
}

// AnyShaped reports whether a font's rules have placed some of the glyphs. Only then can they have a direction.
func AnyShaped(glyphs []Glyph) bool {
	for i := range glyphs {
		if glyphs[i].Cluster != nil {
			return true
		}
	}
	return false
}

// Levels returns that of each character of a paragraph.
func Levels(text []rune, rightToLeft bool) []Level {
	const leftToRightMark, rightToLeftMark = '\u200e', '\u200f' // the first letter would else decide
	opening := leftToRightMark
	if rightToLeft {
		opening = rightToLeftMark
	}
	levels := make([]Level, len(text)+1)
	runs := new(bidi.Paragraph).Segment(append([]rune{opening}, text...), bidi.Neutral)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for j := run.Start; j < run.End; j++ {
			levels[j] = run.Level
		}
	}
	return levels[1:]
}

// Reorder puts the pieces of a line, which are in the order of reading, in order from left to right.
func Reorder[T any](pieces []T, levels []Level) {
	if len(levels) == 0 {
		return
	}
	levels = slices.Clone(levels)
	for level := slices.Max(levels); level > 0; level-- {
		for start := 0; start < len(levels); start++ {
			end := start
			for end < len(levels) && levels[end] >= level {
				end++
			}
			slices.Reverse(pieces[start:end])
			slices.Reverse(levels[start:end])
			start = end
		}
	}
}

// Mirrored returns the glyph as text that runs from right to left has it: a bracket faces the other way.
func (g Glyph) Mirrored() Glyph {
	const pairs = "()[]{}<>«»‹›≤≥⟨⟩⊂⊃"
	if !strings.ContainsRune(pairs, g.Rune) {
		return g
	}
	signs := []rune(pairs)
	if other, ok := g.Face.glyph(signs[slices.Index(signs, g.Rune)^1]); ok && g.natural == 0 {
		return other
	}
	return g
}

// fromLeft puts the glyphs of a line by itself in the order in which they are drawn.
func fromLeft(glyphs []Glyph, style Style) {
	text := make([]rune, len(glyphs))
	for i, glyph := range glyphs {
		text[i] = glyph.Rune
	}
	rightToLeft, leftToRight := Leaning(glyphs)
	levels := Levels(text, rightToLeft > leftToRight && style.Family != Mono)
	for i, level := range levels {
		if level%2 == 1 {
			glyphs[i] = glyphs[i].Mirrored()
		}
	}
	Reorder(glyphs, levels)
}
