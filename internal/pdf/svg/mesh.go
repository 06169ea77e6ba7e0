package svg

import (
	"image/color"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// corner is a place in points, with its opaque colour.
type corner struct {
	at    point
	color color.NRGBA
}

// triangle is a part of a mesh, whose colour runs smoothly between its corners.
type triangle [3]corner

// meshTriangle reads the group in which matplotlib adds up three gradients, one from each corner,
// as for plotnine's colour bar. It reports false for any other element.
func (r *reader) meshTriangle(e *element, c context) (t triangle, found bool) {
	step := r.effect(e, "filter").only()
	if step == nil || step.name != "feColorMatrix" || len(e.elements()) != len(t) ||
		!slices.Equal(r.numbers(step.attributes["values"]), []float64{1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1}) {
		return t, false
	}
	for i, part := range e.elements() {
		gradient, _ := r.server(part.attributes["fill"])
		if gradient == nil {
			return t, false
		}
		stops := r.stops(gradient, c)
		if len(stops) == 0 || stops[0].Color.A != opaque {
			return t, false
		}
		// The first stop has the triangle's mean colour and the corner's opacity, and the last has the corner's colour.
		own := stops[len(stops)-1].Color
		own.A = opaque
		t[i] = corner{c.matrix.apply(r.point(gradient, "x1", "y1", c)), own}
	}
	return t, true
}

// shaded paints a triangle as flat ones, each so small that its neighbours have nearly its colour.
func (r *reader) shaded(t triangle, splits int) (s scene) {
	const finest, mostSplits = 4, 4 // the first is out of 255
	var spread uint8
	for _, of := range []func(color.NRGBA) uint8{
		func(c color.NRGBA) uint8 { return c.R }, func(c color.NRGBA) uint8 { return c.G }, func(c color.NRGBA) uint8 { return c.B },
	} {
		a, b, c := of(t[0].color), of(t[1].color), of(t[2].color)
		spread = max(spread, max(a, b, c)-min(a, b, c))
	}
	if r.spend(bytesPerRepeat); spread <= finest || splits == mostSplits || r.err != nil {
		return scene{t.flat()}
	}
	a, b, c := t[1].halfway(t[2]), t[0].halfway(t[2]), t[0].halfway(t[1])
	for _, part := range []triangle{{t[0], b, c}, {a, t[1], c}, {a, b, t[2]}, {a, b, c}} {
		s = append(s, r.shaded(part, splits+1)...)
	}
	return s
}

func (c corner) halfway(to corner) corner {
	mean := func(a, b uint8) uint8 { return uint8((int(a) + int(b) + 1) / 2) }
	return corner{
		c.at.plus(to.at).times(0.5),
		color.NRGBA{R: mean(c.color.R, to.color.R), G: mean(c.color.G, to.color.G), B: mean(c.color.B, to.color.B), A: opaque},
	}
}

// flat strokes the triangle too, as viewers would else show seams between it and the next.
func (t triangle) flat() mark {
	const seam = vector.PerPoint / 4
	o := outline{}.straight(vector.Move, t[0].at).straight(vector.Line, t[1].at).straight(vector.Line, t[2].at).straight(vector.Close, t[0].at)
	paint := t[0].halfway(t[1]).halfway(t[2]).color
	path := vector.Path{Segments: o.segments(identity), Fill: paint, Stroke: paint, Width: seam}
	k := coat{path: path, pen: pdffile.Pen{Join: pdffile.RoundJoin}}
	return mark{paint: k.paint, geometry: o.bounds(), ink: o.bounds()}
}
