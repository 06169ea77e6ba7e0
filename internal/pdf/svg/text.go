package svg

import (
	"image/color"
	"regexp"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// span is a run of text in one style, in user units.
type span struct {
	glyphs []fonts.Glyph
	at     point
	size   float64
	fill   color.NRGBA
}

// typist follows the pen through a text element. A chunk is the text from one absolute x on, which is anchored as a whole.
type typist struct {
	*reader
	spans      []span
	pen        point
	chunk      int     // its first span
	chunkStart float64 // its x
	anchor     string
	afterSpace bool
}

var (
	whiteSpace = regexp.MustCompile(`[ \t\r\n]+`)
	// anchorShares is how much of a chunk lies before its x.
	anchorShares = map[string]float64{"middle": 0.5, "end": 1}
	// baselineDrops is how far the baseline lies below y, in ems.
	baselineDrops = map[string]float64{"middle": 0.26, "central": 0.35, "hanging": 0.72, "text-before-edge": 0.9, "text-after-edge": -0.21}
	// baselineShifts is the same for subscripts and superscripts.
	baselineShifts = map[string]float64{"sub": 0.3, "super": -0.5}
)

func (r *reader) text(e *element, c context) (s scene) {
	t := typist{reader: r, anchor: c.anchor, afterSpace: true}
	t.element(e, c)
	t.endChunk()
	for _, span := range t.spans {
		if size := toUnits(span.size * c.matrix.scale()); size > 0 && span.fill.A > 0 {
			s = append(s, func(canvas *pdffile.Canvas) {
				canvas.Transformed(c.matrix.frame(span.at), func() { canvas.Text(span.glyphs, vector.Point{}, size, span.fill) })
			})
		}
	}
	return s
}

func (t *typist) element(e *element, c context) {
	xs := strings.Fields(strings.ReplaceAll(e.attributes["x"], ",", " ")) // one for each letter, as far as they go
	if y := e.attributes["y"]; y != "" {
		t.pen.y = t.length(y, c.viewport.y, c)
	}
	moveOn := func() {
		if len(xs) > 0 {
			t.endChunk()
			t.pen.x, xs = t.length(xs[0], c.viewport.x, c), xs[1:]
			t.chunkStart, t.anchor = t.pen.x, c.anchor
		}
	}
	moveOn()
	shift := baselineShifts[e.attributes["baseline-shift"]] * c.fontSize
	t.pen = t.pen.plus(t.point(e, "dx", "dy", c)).plus(point{y: shift})
	for _, child := range e.children {
		switch child.name {
		case "":
			glyphs := t.shape(child.text, c)
			for ; len(xs) > 0 && len(glyphs) > 0; glyphs = glyphs[1:] {
				t.add(glyphs[:1], c)
				moveOn()
			}
			t.add(glyphs, c)
		case "tspan", "a":
			if inner, drawn := t.enter(child, c); drawn {
				t.element(child, inner)
			}
		case "title", "desc":
		default:
			t.unsupported("<" + child.name + ">")
		}
	}
	t.pen.y -= shift
}

func (t *typist) shape(text string, c context) []fonts.Glyph {
	if text = whiteSpace.ReplaceAllString(text, " "); t.afterSpace {
		text = strings.TrimPrefix(text, " ")
	}
	if text != "" {
		t.afterSpace = strings.HasSuffix(text, " ")
	}
	glyphs, err := t.fonts.Shape(text, c.font())
	if err != nil {
		t.failf("%w", err)
	}
	return glyphs
}

func (t *typist) add(glyphs []fonts.Glyph, c context) {
	if len(glyphs) > 0 {
		at := t.pen.plus(point{y: baselineDrops[c.baseline] * c.fontSize})
		t.spans = append(t.spans, span{glyphs, at, c.fontSize, t.paint(c.fill, c.fillOpacity, c)})
		t.pen.x += advance(glyphs, c.fontSize)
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
	width := last.at.x + advance(last.glyphs, last.size) - t.chunkStart
	for i := range spans {
		spans[i].at.x -= anchorShares[t.anchor] * width
	}
	t.chunk = len(t.spans)
}
