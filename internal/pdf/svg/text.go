package svg

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// span is a run of text in one style, in user units.
type span struct {
	context
	glyphs  []fonts.Glyph
	at      point
	stretch float64 // of its letters, to meet a textLength
	turn    float64 // in degrees
}

func (s span) width() float64 { return s.stretch * advance(s.glyphs, s.fontSize) }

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

var (
	// anchorShares is how much of a chunk lies before its x.
	anchorShares = map[string]float64{"middle": 0.5, "end": 1}
	// baselineDrops is how far the baseline lies below y, in ems.
	baselineDrops = map[string]float64{
		"middle": 0.26, "central": 0.35, "mathematical": 0.45, "hanging": 0.72, "text-before-edge": 0.9, "before-edge": 0.9,
		"text-after-edge": -0.21, "after-edge": -0.21, "ideographic": -0.21,
	}
	// baselineShifts spells how far subscripts and superscripts are raised.
	baselineShifts = map[string]string{"sub": "-30%", "super": "50%", "baseline": "0"}
	// decorationDrops is how far the top of a line lies below the baseline, in ems.
	decorationDrops = map[string]float64{"underline": 0.1, "line-through": -0.3, "overline": -0.9}
)

func (r *reader) text(e *element, c context) (s scene) {
	if mode := c.writingMode; strings.HasPrefix(mode, "tb") || strings.HasPrefix(mode, "vertical") {
		r.unsupported("vertical writing")
	}
	t := typist{reader: r, anchor: c.anchor, afterSpace: true}
	c.spanOpacity = 1
	t.element(e, c)
	t.endChunk()
	var object box
	for _, span := range t.spans {
		object = object.union(span.bounds().through(span.frame()))
	}
	if c.measuring {
		return scene{{geometry: object.through(c.matrix)}}
	}
	for _, span := range t.spans {
		if !span.isHidden() {
			s = append(s, r.span(span, object, e).faded(span.spanOpacity)...)
		}
	}
	return s
}

// frame takes the span's own coordinates, which start on its baseline, to user units.
func (s span) frame() matrix {
	return translation(s.at).times(rotation(radians(s.turn))).times(scaling(s.stretch, 1))
}

func (s span) bounds() box {
	return boxAt(point{y: -0.9 * s.fontSize}, point{advance(s.glyphs, s.fontSize), 1.12 * s.fontSize})
}

// span paints plain letters as text, which can be searched, and any other paint on their outlines.
func (r *reader) span(s span, object box, e *element) scene {
	c := s.context
	if c.clipping {
		c.fill, c.fillOpacity, c.stroke = "white", "", "none"
	}
	server, value := r.server(c.fill)
	var letters figure
	if server != nil || c.stroke != "none" {
		letters = place(s.outline(), c.matrix)
		letters.bounds = object
	}
	var fill scene
	if server != nil {
		fill = r.filled(letters, c)
	} else if paint := r.paint(value, c.fillOpacity, c); paint.A > 0 && toUnits(s.fontSize*c.matrix.times(s.frame()).scale()) > 0 {
		fill = scene{s.mark(paint)}
	}
	for line := range strings.FieldsSeq(c.decoration) {
		if drop, ok := decorationDrops[line]; ok {
			bar := boxAt(point{y: drop * s.fontSize}, point{advance(s.glyphs, s.fontSize), s.fontSize / 16})
			fill = append(fill, r.filled(place(bar.outline().through(s.frame()), c.matrix), c)...)
		}
	}
	return c.ordered(fill, r.stroked(letters, r.length(c.strokeWidth, c.diagonal(), c), e, c), nil)
}

func (s span) mark(fill color.NRGBA) mark {
	m := s.matrix.times(s.frame())
	frame, size, glyphs := m.frame(point{}), toUnits(s.fontSize*m.scale()), s.glyphs
	return mark{
		ink: s.bounds().grown(s.fontSize / 2).through(m),
		paint: func(canvas pdffile.Surface) {
			canvas.Transformed(frame, func() { canvas.Text(glyphs, vector.Point{}, size, fill) })
		},
		fade: func(opacity float64) mark { return s.mark(fade(fill, opacity)) },
	}
}

func (s span) outline() (o outline) {
	at := func(p vector.Point) point { return point{float64(p.X), float64(p.Y)} }
	var pen vector.Point
	for _, glyph := range s.glyphs {
		for i, segment := range glyph.Outline(pen, fonts.Em) {
			if i > 0 && segment.Verb == vector.Move {
				o = o.straight(vector.Close, o.end())
			}
			o = append(o, step{segment.Verb, at(segment.Control1), at(segment.Control2), at(segment.To)})
		}
		if len(o) > 0 {
			o = o.straight(vector.Close, o.end())
		}
		pen.X += vector.Unit(glyph.Advance + glyph.Kern)
	}
	return o.through(s.frame().times(scaling(s.fontSize/fonts.Em, s.fontSize/fonts.Em)))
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

// bracketPieces are what Adobe's Symbol font has for private use, from U+F8EB on. R builds tall brackets of them.
var bracketPieces = []rune("⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭")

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

func advance(glyphs []fonts.Glyph, size float64) float64 {
	return float64(fonts.Width(glyphs, fonts.Em)) * size / fonts.Em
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
