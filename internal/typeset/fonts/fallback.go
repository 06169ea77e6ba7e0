package fonts

import (
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
)

var (
	dejaVuMono  = builtIn("dejavusansmono")
	mathLetters = sync.OnceValue(func() *Face { return mustParse(MathFile()) })
	symbols     = builtIn("symbola")
)

// Column is the advance of a character in the fixed-width family.
const Column = 600

// IsBoxDrawing reports whether r is a piece of a rule or a block, which must touch its neighbours.
func IsBoxDrawing(r rune) bool { return '─' <= r && r <= '▟' }

// isMathLetter reports whether r is a letter or a digit in a style, such as 𝜋, as people paste from formulas.
func isMathLetter(r rune) bool { return 0x1D400 <= r && r <= 0x1D7FF }

// columnsWide returns the room that a terminal gives a character.
func columnsWide(r rune) int16 {
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2 * Column
	}
	return Column
}

// inColumns returns the glyph as the fixed-width family borrows it: centred in its columns, and shrunk if need be.
func (g Glyph) inColumns() Glyph {
	if g.Advance != 0 {
		g.Face, g.natural, g.Advance = g.Face.columnar(), g.Advance, columnsWide(g.Rune)
	}
	return g
}

func (g Glyph) fitToColumns(segments sfnt.Segments, em int) {
	drawn := min(g.natural, g.Advance)
	if IsBoxDrawing(g.Rune) {
		drawn = g.natural
	}
	margin := fixed.Int26_6(int(g.Advance-drawn) * em / (2 * Em))
	for i := range segments {
		for j, p := range segments[i].Args {
			segments[i].Args[j] = fixed.Point26_6{
				X: p.X*fixed.Int26_6(drawn)/fixed.Int26_6(g.natural) + margin, Y: p.Y * fixed.Int26_6(drawn) / fixed.Int26_6(g.natural),
			}
		}
	}
}

// standIn returns a replacement character that copies as r.
func standIn(r rune, style Style) Glyph {
	glyph, _ := dejaVu().glyph('\ufffd')
	glyph.Rune, glyph.standsIn = r, true
	if style.Family == Mono {
		return glyph.inColumns()
	}
	glyph.Advance = Em
	return glyph
}

// IsStandIn reports whether the glyph takes the place of a character that cannot be drawn.
func (g Glyph) IsStandIn() bool { return g.standsIn }
