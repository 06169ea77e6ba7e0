package svg

import (
	"image/color"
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

// bracketPieces are what Adobe's Symbol font has for private use, from U+F8EB on. R builds tall brackets of them.
var bracketPieces = []rune("⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭")

func advance(glyphs []fonts.Glyph, size float64) float64 {
	return float64(fonts.Width(glyphs, fonts.Em)) * size / fonts.Em
}
