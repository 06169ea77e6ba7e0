package svg

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// figure is an outline that has been placed in the picture, but for a last move.
type figure struct {
	outline  outline
	bounds   box // in user units
	segments []vector.Segment
	at       vector.Point
}

func place(o outline, m matrix) figure {
	return figure{outline: o, bounds: o.bounds(), segments: o.segments(m)}
}

// reuse is a shape that <use> draws, at one size and angle.
type reuse struct {
	shape    *element
	linear   matrix
	viewport point
	fontSize float64
}

// figure places a shape. One that is reused, as the marks of a scatter plot are, is read only once.
func (r *reader) figure(e *element, c context) figure {
	if !c.reused {
		return place(r.outline(e, c), c.matrix)
	}
	key := reuse{e, c.matrix.linear(), c.viewport, c.fontSize}
	f, known := r.figures[key]
	if !known {
		f = place(r.outline(e, c), key.linear)
		r.figures[key] = f
	}
	f.at = c.matrix.place(point{})
	return f
}

// coat is a path and the way to paint it.
type coat struct {
	path  vector.Path
	pen   pdffile.Pen
	at    vector.Point
	frame *pdffile.Matrix // if the pen is not round
}

func (k coat) paint(canvas pdffile.Surface) {
	if k.frame == nil {
		canvas.PathAt(k.path, k.pen, k.at)
	} else {
		canvas.Transformed(*k.frame, func() { canvas.Path(k.path, k.pen) })
	}
}

func (k coat) mark(geometry, ink box) mark {
	return mark{paint: k.paint, geometry: geometry, ink: ink, fade: func(opacity float64) mark {
		faded := k
		faded.path.Fill, faded.path.Stroke = fade(k.path.Fill, opacity), fade(k.path.Stroke, opacity)
		return faded.mark(geometry, ink)
	}}
}

func fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = channel(float64(c.A) / opaque * opacity)
	return c
}

func (r *reader) shape(f figure, e *element, c context) scene {
	const bytesPerStep = 20 // a step that is tersely written costs as much to draw as any
	r.spend(len(f.outline) * bytesPerStep)
	geometry := f.bounds.through(c.matrix)
	switch {
	case len(f.outline) == 0 || r.err != nil:
		return nil
	case c.measuring:
		return scene{{geometry: geometry}}
	case c.isHidden():
		return nil
	case c.clipping:
		return scene{coat{path: vector.Path{Segments: f.segments, Fill: white}, pen: pdffile.Pen{EvenOdd: c.clipRule == "evenodd"}, at: f.at}.mark(geometry, geometry)}
	}
	width := r.length(c.strokeWidth, c.diagonal(), c)
	return c.ordered(r.filled(f, c), r.stroked(f, width, e, c), r.markers(f.outline, width, e, c))
}

// ordered joins the three parts of a shape as paint-order says.
func (s style) ordered(fill, stroke, markers scene) (all scene) {
	if s.paintOrder == "" {
		return slices.Concat(fill, stroke, markers)
	}
	parts := map[string]scene{"fill": fill, "stroke": stroke, "markers": markers}
	for name := range strings.FieldsSeq(s.paintOrder + " fill stroke markers") {
		all = append(all, parts[name]...)
		delete(parts, name)
	}
	return all
}

// server returns the gradient or pattern that a fill or a stroke names, or else its colour as the file spells it.
func (r *reader) server(value string) (*element, string) {
	if !strings.HasPrefix(value, "url(") {
		return nil, value
	}
	reference, fallback, _ := strings.Cut(value, ")")
	if _, isLocal := localID(reference); !isLocal {
		r.unsupported("paint from another file")
	}
	if e := r.referent(reference); e != nil && (e.name == "pattern" || strings.HasSuffix(e.name, "Gradient")) {
		return e, ""
	}
	return nil, cmp.Or(strings.TrimSpace(fallback), "none")
}

func (r *reader) filled(f figure, c context) scene {
	geometry, evenOdd := f.bounds.through(c.matrix), c.fillRule == "evenodd"
	server, value := r.server(c.fill)
	if size := f.bounds.size(); size.x == 0 || size.y == 0 || len(f.outline) == 2 && f.outline[1].verb == vector.Line {
		return nil // viewers would show a shape without an inside as a hairline
	}
	if server != nil {
		return r.served(server, f.bounds, geometry, c).clipped(f.outline, c.matrix, evenOdd).faded(r.fraction(c.fillOpacity, 1))
	}
	path := vector.Path{Segments: f.segments, Fill: r.paint(value, c.fillOpacity, c)}
	if path.Fill.A == 0 {
		return nil
	}
	return scene{coat{path: path, pen: pdffile.Pen{EvenOdd: evenOdd}, at: f.at}.mark(geometry, geometry)}
}

var (
	caps  = map[string]pdffile.Cap{"round": pdffile.RoundCap, "square": pdffile.SquareCap}
	joins = map[string]pdffile.Join{"round": pdffile.RoundJoin, "bevel": pdffile.BevelJoin}
)

func (r *reader) stroked(f figure, width float64, e *element, c context) scene {
	server, value := r.server(c.stroke)
	if value == "none" || width <= 0 {
		return nil
	}
	k, scale, stretch := coat{path: vector.Path{Segments: f.segments}, at: f.at}, c.matrix.scale(), c.matrix.longest()
	if e.attributes["vector-effect"] == "non-scaling-stroke" {
		scale, stretch = pointsPerPixel, pointsPerPixel
	} else if toUnits(scale*1000) == 0 {
		return nil
	} else if toUnits((stretch-scale)*width) > 1 {
		k.path.Segments, k.frame = f.outline.segments(scaling(scale, scale)), new(c.matrix.frame(point{}))
	}
	miter := max(r.length(c.miterLimit, 0, c), 1)
	k.path.Width = max(toUnits(width*scale), 1)
	k.pen = pdffile.Pen{Cap: caps[c.lineCap], Join: joins[c.lineJoin], MiterLimit: toUnits(miter)}
	k.path.Dashes, k.pen.DashPhase = r.dashes(scale, c)
	geometry := f.bounds.through(c.matrix)
	ink := geometry.grown(width * stretch * max(miter, math.Sqrt2) / 2)
	if server != nil {
		k.path.Stroke = white
		return r.served(server, f.bounds, ink, c).masked(scene{k.mark(geometry, ink)}, false).faded(r.fraction(c.strokeOpacity, 1))
	}
	if k.path.Stroke = r.paint(value, c.strokeOpacity, c); k.path.Stroke.A == 0 {
		return nil
	}
	return scene{k.mark(geometry, ink)}
}

func (r *reader) dashes(scale float64, c context) (dashes []vector.Unit, phase vector.Unit) {
	if c.dashes == "none" || c.dashes == "" {
		return nil, 0
	}
	var sum vector.Unit
	for dash := range strings.FieldsSeq(strings.ReplaceAll(c.dashes, ",", " ")) {
		length := toUnits(math.Abs(r.length(dash, c.diagonal(), c)) * scale)
		dashes, sum = append(dashes, length), sum+length
	}
	if sum == 0 {
		return nil, 0
	}
	period := 2 * sum // an odd number of lengths repeats only after two rounds
	return dashes, (toUnits(r.length(c.dashOffset, c.diagonal(), c)*scale)%period + period) % period
}
