package tex

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// mathFont is Latin Modern Math, whose units are thousandths of an em.
type mathFont struct {
	mathTable
	outlines    *sfnt.Font
	scriptForms substitutes
	glyphs      sync.Map // from sfnt.GlyphIndex to *glyph
}

// glyph is measured in the font's units.
type glyph struct {
	outline                  []vector.Segment
	advance                  int
	left, right, top, bottom int // of the ink; top is above the baseline, bottom below
	italic, attachment       int
}

var latinModern = sync.OnceValue(func() *mathFont {
	file := fonts.MathFile()
	outlines, err := sfnt.Parse(file)
	mustRead(err)
	return &mathFont{mathTable: readMathTable(file), outlines: outlines, scriptForms: readSubstitutes(file, "ssty")}
})

func mustRead(err error) {
	if err != nil {
		panic(fmt.Sprintf("the built-in maths font is broken: %v", err))
	}
}

// index returns 0 for a character that the font lacks.
func (f *mathFont) index(char rune) sfnt.GlyphIndex {
	index, err := f.outlines.GlyphIndex(nil, char)
	mustRead(err)
	return index
}

// character returns the glyph for a level, from the text fonts if need be, or nil.
func (f *mathFont) character(char rune, l level) *glyph {
	index := f.index(char)
	switch {
	case index == 0:
		borrowed, ok := fonts.Set{}.Glyph(char, fonts.Style{})
		if !ok {
			return nil
		}
		return measure(borrowed.Outline(vector.Point{}, fonts.Em), int(borrowed.Advance))
	case l >= scriptLevel:
		index = f.scriptForms.choose(index, int(l-scriptLevel))
	}
	return f.glyph(index)
}

func (f *mathFont) glyph(index sfnt.GlyphIndex) *glyph {
	if known, ok := f.glyphs.Load(index); ok {
		return known.(*glyph)
	}
	var buffer sfnt.Buffer
	advance, err := f.outlines.GlyphAdvance(&buffer, index, fonts.Em, font.HintingNone)
	mustRead(err)
	segments, err := f.outlines.LoadGlyph(&buffer, index, fonts.Em, nil)
	mustRead(err)
	g := measure(fonts.Contours(segments, vector.Point{}), int(advance))
	g.italic = f.italics.valueOf(index, 0)
	g.attachment = f.attachments.valueOf(index, g.attachment)
	f.glyphs.Store(index, g)
	return g
}

// measure finds the ink from the ends of the segments, as fonts put a point at each extreme.
func measure(outline []vector.Segment, advance int) *glyph {
	g := &glyph{outline: outline, advance: advance, attachment: advance / 2}
	for i, segment := range outline {
		x, y := int(segment.To.X), int(segment.To.Y)
		if i == 0 {
			g.left, g.right, g.top, g.bottom = x, x, -y, y
		}
		g.left, g.right, g.top, g.bottom = min(g.left, x), max(g.right, x), max(g.top, -y), max(g.bottom, y)
	}
	if advance == 0 {
		g.attachment = (g.left + g.right) / 2
	}
	return g
}
