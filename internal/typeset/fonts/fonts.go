// Package fonts finds, measures and embeds glyphs. A character is taken from Liberation, else from
// DejaVu, else from the project's own fonts, else from Symbola. All arithmetic is in integers, so text has
// the same size on every processor, and a built-in font is unpacked only when it is first used.
package fonts

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Family is a kind of letter.
type Family uint8

// The families.
const (
	Serif Family = iota
	Sans
	Mono
	WideSans // DejaVu, by which plotting libraries measure their text; its italics are those of Sans
)

// Style selects a face.
type Style struct {
	Family       Family
	Bold, Italic bool
}

var (
	faces = map[Style]func() *Face{
		{Serif, false, false}: builtIn("liberationserifregular"),
		{Serif, true, false}:  builtIn("liberationserifbold"),
		{Serif, false, true}:  builtIn("liberationserifitalic"),
		{Serif, true, true}:   builtIn("liberationserifbolditalic"),
		{Sans, false, false}:  builtIn("liberationsansregular"),
		{Sans, true, false}:   builtIn("liberationsansbold"),
		{Sans, false, true}:   builtIn("liberationsansitalic"),
		{Sans, true, true}:    builtIn("liberationsansbolditalic"),
		{Mono, false, false}:  builtIn("liberationmonoregular"),
		{Mono, true, false}:   builtIn("liberationmonobold"),
		{Mono, false, true}:   builtIn("liberationmonoitalic"),
		{Mono, true, true}:    builtIn("liberationmonobolditalic"),

		{WideSans, false, false}: dejaVu,
		{WideSans, true, false}:  dejaVuBold,
		{WideSans, false, true}:  builtIn("liberationsansitalic"),
		{WideSans, true, true}:   builtIn("liberationsansbolditalic"),
	}
	dejaVu     = builtIn("dejavusans")
	dejaVuBold = builtIn("dejavusansbold")
)

// Set is the fonts of a project. The zero value has the built-in ones alone. Look-ups may run concurrently.
type Set struct{ own []*Face }

// Add puts a TrueType or OpenType font after the others. Of a collection it takes the first font.
func (s *Set) Add(data []byte) error {
	face, err := parse(data)
	if err != nil {
		return fmt.Errorf("not a TrueType or OpenType font (%w)", err)
	}
	face.readStyle()
	s.own = append(s.own, face)
	return nil
}

// Glyph returns the first glyph for r. If no font has one, it returns false and a visible stand-in.
func (s Set) Glyph(r rune, style Style) (Glyph, bool) {
	return s.find(r, faces[style](), style)
}

func (s Set) find(r rune, first *Face, style Style) (Glyph, bool) {
	// Box drawing comes from one font, so that its pieces meet.
	if glyph, ok := first.glyph(r); ok && (style.Family != Mono || !IsBoxDrawing(r)) {
		return glyph, true
	}
	for face := range s.fallbacks(r, style) {
		if glyph, ok := face.glyph(r); ok && style.Family == Mono {
			return glyph.inColumns(), true
		} else if ok {
			return glyph, true
		}
	}
	return standIn(r, style), false
}

func (s Set) fallbacks(r rune, style Style) iter.Seq[*Face] {
	return func(yield func(*Face) bool) {
		if style.Family == Mono && !yield(dejaVuMono()) || style.Bold && !yield(dejaVuBold()) || !yield(dejaVu()) {
			return
		}
		for _, face := range s.ownFor(style) {
			if !yield(face) {
				return
			}
		}
		if yield(symbols()) && isMathLetter(r) {
			yield(mathLetters())
		}
	}
}

// Shape returns the glyphs of one line, from left to right. The error names the characters that cannot be drawn;
// a replacement character stands for each.
func (s Set) Shape(text string, style Style) ([]Glyph, error) {
	glyphs, err := s.ShapeAsRead(text, style)
	if AnyShaped(glyphs) {
		fromLeft(glyphs, style)
	}
	return glyphs, err
}

// ShapeAsRead is Shape in the order of reading, for text that is yet to be broken into lines.
// Most scripts are only kerned, which is far quicker than to apply a font's rules.
func (s Set) ShapeAsRead(text string, style Style) ([]Glyph, error) {
	first, characters := faces[style](), []rune(norm.NFC.String(text))
	glyphs := make([]Glyph, 0, len(characters))
	var missing []rune
	for i := 0; i < len(characters); i++ {
		r := characters[i]
		if r >= asciiEnd && isInvisible(r) {
			continue
		}
		if needsShaping(r) {
			if word, length := s.shapeWord(characters[i:], style); length > 0 {
				glyphs, i = append(glyphs, word...), i+length-1
				continue
			}
		}
		if r == '\t' || r == '\n' {
			r = ' '
		}
		glyph, ok := s.find(r, first, style)
		if !ok {
			missing = append(missing, r)
		}
		if n := len(glyphs); n > 0 && glyphs[n-1].Face == glyph.Face && glyphs[n-1].Cluster == nil {
			glyphs[n-1].Kern = glyph.Face.kern(glyphs[n-1], glyph)
		}
		glyphs = append(glyphs, glyph)
	}
	if len(missing) > 0 {
		return glyphs, fmt.Errorf("no font has %s; list one that does under fonts: in reprint.yaml", spell(missing))
	}
	return glyphs, nil
}

// Width returns the length of one line of text. A character that no font has counts as one em.
func (s Set) Width(text string, style Style, size vector.Unit) vector.Unit {
	glyphs, _ := s.Shape(text, style)
	return Width(glyphs, size)
}

// Width returns the length of a run of glyphs.
func Width(glyphs []Glyph, size vector.Unit) vector.Unit {
	var sum vector.Unit
	for _, glyph := range glyphs {
		sum += vector.Unit(glyph.Advance) + vector.Unit(glyph.Kern)
	}
	return (sum*size + Em/2) / Em
}

// isInvisible reports whether r only steers its neighbours, as a joiner, a soft hyphen or a skin tone does.
func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector) || 0x1F3FB <= r && r <= 0x1F3FF
}

// spell lists the first few different characters with their code points.
func spell(runes []rune) string {
	const most = 8
	var names []string
	for _, r := range runes {
		name := fmt.Sprintf("%q (%U)", string(r), r)
		if slices.Contains(names, name) {
			continue
		}
		if len(names) == most {
			return strings.Join(names, ", ") + " and more"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
