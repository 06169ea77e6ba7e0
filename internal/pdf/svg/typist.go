package svg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// placing is what an element says of its letters, one value for each as far as the lists go.
type placing struct{ x, y, dx, dy, turns []float64 }

// typist follows the pen through a text element. A chunk is the text from one absolute place on, which is anchored as a whole.
type typist struct {
	*reader
	spans      []span
	placings   []*placing // of the open elements, the innermost last
	pen        point
	chunk      int     // its first span
	chunkStart float64 // its x
	anchor     string
	afterSpace bool
}

func (t *typist) element(e *element, c context) {
	list := func(name string, whole float64) (lengths []float64) {
		for value := range strings.FieldsSeq(strings.ReplaceAll(e.attributes[name], ",", " ")) {
			lengths = append(lengths, t.length(value, whole, c))
		}
		return lengths
	}
	t.placings = append(t.placings, &placing{
		list("x", c.viewport.x), list("y", c.viewport.y), list("dx", c.viewport.x), list("dy", c.viewport.y), list("rotate", 0),
	})
	shift := e.attributes["baseline-shift"]
	c.rise += t.length(cmp.Or(baselineShifts[shift], shift), c.fontSize, c)
	c.baseline = cmp.Or(e.attributes["alignment-baseline"], c.baseline)
	first := len(t.spans)
	for _, child := range e.children {
		switch child.name {
		case "":
			t.add(t.shape(child.text, c), c)
		case "tspan", "a":
			if inner, drawn := t.enter(child, c); drawn {
				inner.spanOpacity *= t.fraction(child.attributes["opacity"], 1)
				t.element(child, inner)
			}
		case "title", "desc":
		default:
			t.unsupported("<" + child.name + ">")
		}
	}
	if wanted := t.length(e.attributes["textLength"], c.viewport.x, c); wanted > 0 && len(t.spans) > first {
		t.fit(t.spans[max(first, t.chunk):], wanted, e.attributes["lengthAdjust"] == "spacingAndGlyphs")
	}
	t.placings = t.placings[:len(t.placings)-1]
}

// fit makes spans as long as wanted, by stretching their letters or else the spaces between them.
func (t *typist) fit(spans []span, wanted float64, stretching bool) {
	start, gaps := spans[0].at.x, -1
	natural := t.pen.x - start
	for _, s := range spans {
		gaps += len(s.glyphs)
	}
	if natural <= 0 || !stretching && gaps == 0 {
		return
	}
	var added float64
	for i := range spans {
		s := &spans[i]
		if stretching {
			s.at.x, s.stretch = start+(s.at.x-start)*wanted/natural, s.stretch*wanted/natural
			continue
		}
		s.at.x += added
		for j := range s.glyphs {
			s.glyphs[j].Kern += kern((wanted-natural)/float64(gaps), s.fontSize)
			added += (wanted - natural) / float64(gaps)
		}
	}
	last := spans[len(spans)-1].glyphs
	last[len(last)-1].Kern, t.pen.x = 0, start+wanted
}

func kern(length, size float64) int16 {
	const most = 20 * fonts.Em
	return int16(min(max(toUnits(length/size*fonts.Em/vector.PerPoint), -most), most))
}

func (t *typist) shape(text string, c context) []fonts.Glyph {
	preserved := c.space == "preserve" || strings.HasPrefix(c.whiteSpace, "pre")
	text = strings.Map(func(r rune) rune {
		isSpace := strings.ContainsRune(" \t\r\n", r)
		if isSpace && t.afterSpace && !preserved {
			return -1
		}
		if t.afterSpace = isSpace; isSpace {
			return ' '
		}
		return r
	}, text)
	text = strings.Map(bracketPiece, text)
	switch c.letterCase {
	case "uppercase":
		text = strings.ToUpper(text)
	case "lowercase":
		text = strings.ToLower(text)
	}
	glyphs, err := t.fonts.Shape(text, c.font())
	t.err = cmp.Or(t.err, err)
	spacing := func(value string) int16 {
		return kern(t.length(strings.TrimPrefix(value, "normal"), c.fontSize, c), c.fontSize)
	}
	letters, words := spacing(c.letterSpacing), spacing(c.wordSpacing)
	for i := range glyphs {
		if glyphs[i].Kern += letters; glyphs[i].Rune == ' ' {
			glyphs[i].Kern += words
		}
	}
	return glyphs
}

func bracketPiece(r rune) rune {
	if i := int(r - 0xF8EB); 0 <= i && i < len(bracketPieces) {
		return bracketPieces[i]
	}
	return r
}

// moveOn puts the pen where the open elements want the next letter, and reports whether they place later ones too.
func (t *typist) moveOn(c context) (turn float64, more bool) {
	to, by, isAbsolute := t.pen, point{}, false
	take := func(list *[]float64, value *float64) bool {
		if len(*list) == 0 {
			return false
		}
		*value, *list = (*list)[0], (*list)[1:]
		more = more || len(*list) > 0
		return true
	}
	for _, p := range t.placings {
		hasX, hasY := take(&p.x, &to.x), take(&p.y, &to.y)
		isAbsolute = isAbsolute || hasX || hasY
		take(&p.dx, &by.x)
		take(&p.dy, &by.y)
		if take(&p.turns, &turn) && len(p.turns) == 0 {
			p.turns, more = []float64{turn}, true // the last angle holds for the rest
		}
	}
	if t.pen = to.plus(by); isAbsolute {
		t.endChunk()
		t.chunkStart, t.anchor = t.pen.x, c.anchor
	}
	return turn, more
}

func (t *typist) add(glyphs []fonts.Glyph, c context) {
	for len(glyphs) > 0 {
		turn, more := t.moveOn(c)
		run := glyphs
		if more {
			run = glyphs[:1]
		}
		at := t.pen.plus(point{y: baselineDrops[c.baseline]*c.fontSize - c.rise})
		t.spans, glyphs = append(t.spans, span{c, slices.Clip(run), at, 1, turn}), glyphs[len(run):]
		t.pen.x += advance(run, c.fontSize)
	}
}

func (t *typist) endChunk() {
	spans := t.spans[t.chunk:]
	if len(spans) == 0 {
		return
	}
	last := spans[len(spans)-1]
	if n := len(last.glyphs); last.glyphs[n-1].Rune == ' ' {
		last.glyphs = last.glyphs[:n-1]
	}
	width := last.at.x + last.width() - t.chunkStart
	for i := range spans {
		spans[i].at.x -= anchorShares[t.anchor] * width
	}
	t.chunk = len(t.spans)
}
