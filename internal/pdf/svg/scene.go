package svg

import (
	"math"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// scene is what an element paints, in order.
type scene []mark

// mark is one thing that is painted.
type mark struct {
	paint    func(pdffile.Surface)
	geometry box // without strokes and clips, in points
	ink      box // all that it may touch, in points

	// fade returns the mark at an opacity. It is nil unless the mark is one coat of paint, which needs no group for that.
	fade func(opacity float64) mark
}

// box is an upright rectangle. The zero box is nowhere.
type box struct {
	min, max point
	isSet    bool
}

func boxAt(corner, size point) box { return box{corner, corner.plus(size), true} }

func (b box) size() point { return b.max.minus(b.min) }

func (b box) with(p point) box {
	if !b.isSet {
		return box{p, p, true}
	}
	return box{point{min(b.min.x, p.x), min(b.min.y, p.y)}, point{max(b.max.x, p.x), max(b.max.y, p.y)}, true}
}

func (b box) union(other box) box {
	if !other.isSet {
		return b
	}
	return b.with(other.min).with(other.max)
}

func (b box) within(other box) box {
	low := point{max(b.min.x, other.min.x), max(b.min.y, other.min.y)}
	high := point{min(b.max.x, other.max.x), min(b.max.y, other.max.y)}
	return box{low, point{max(low.x, high.x), max(low.y, high.y)}, b.isSet && other.isSet}
}

func (b box) grown(by float64) box {
	return box{b.min.minus(point{by, by}), b.max.plus(point{by, by}), b.isSet}
}

// through returns the box around b's image.
func (b box) through(m matrix) (image box) {
	for _, corner := range []point{b.min, {b.min.x, b.max.y}, b.max, {b.max.x, b.min.y}} {
		image = image.with(m.apply(corner))
	}
	image.isSet = b.isSet
	return image
}

// unit returns the matrix that takes the unit square to the box.
func (b box) unit() matrix { return translation(b.min).times(scaling(b.size().x, b.size().y)) }

func (b box) outline() outline { return rectangle(b.min, b.size(), point{}) }

func (b box) rect() pdffile.Rect {
	return pdffile.Rect{X: toUnits(b.min.x), Y: toUnits(b.min.y), Width: toUnits(b.size().x), Height: toUnits(b.size().y)}
}

// bounds follows curves closely enough to fit a gradient to them.
func (o outline) bounds() (b box) {
	const samples = 8
	for i, step := range o {
		b = b.with(step.to)
		for j := 1; j < samples && i > 0 && step.verb == vector.Curve; j++ {
			t := float64(j) / samples
			u := 1 - t
			b = b.with(o[i-1].to.times(u * u * u).plus(step.control1.times(3 * u * u * t)).
				plus(step.control2.times(3 * u * t * t)).plus(step.to.times(t * t * t)))
		}
	}
	return b
}

func (s scene) paint(canvas pdffile.Surface) {
	for i := range s {
		s[i].paint(canvas)
	}
}

// whole returns a mark that covers what the scene does, and is painted in another way.
func (s scene) whole(paint func(pdffile.Surface)) mark {
	m := mark{paint: paint}
	for i := range s {
		m.geometry, m.ink = m.geometry.union(s[i].geometry), m.ink.union(s[i].ink)
	}
	return m
}

func (s scene) clipped(o outline, m matrix, evenOdd bool) scene {
	if len(o) == 0 || len(s) == 0 {
		return nil
	}
	segments := o.segments(m)
	clipped := s.whole(func(canvas pdffile.Surface) { canvas.Clipped(segments, evenOdd, func() { s.paint(canvas) }) })
	clipped.ink = clipped.ink.within(o.bounds().through(m))
	if len(s) == 1 && s[0].fade != nil {
		clipped.fade = func(opacity float64) mark { return scene{s[0].fade(opacity)}.clipped(o, m, evenOdd)[0] }
	}
	return scene{clipped}
}

func (s scene) group() *pdffile.Group {
	area := s.whole(nil).ink
	// The margin is for the edges that viewers smooth, and for what lies between the samples of a curve.
	return pdffile.NewGroup(area.grown(1+math.Max(area.size().x, area.size().y)/100).rect(), s.paint)
}

func (s scene) layered(layer pdffile.Layer) scene {
	if len(s) == 0 {
		return nil
	}
	group := s.group()
	return scene{s.whole(func(canvas pdffile.Surface) { canvas.Group(group, layer) })}
}

// faded paints the scene as one translucent sheet, so that its parts do not show through each other.
func (s scene) faded(opacity float64) scene {
	switch {
	case channel(opacity) == opaque:
		return s
	case len(s) == 1 && s[0].fade != nil:
		return scene{s[0].fade(opacity)}
	}
	return s.layered(pdffile.Layer{Alpha: channel(opacity)})
}

func (s scene) masked(mask scene, byLightness bool) scene {
	if len(mask) == 0 {
		return nil
	}
	return s.layered(pdffile.Layer{Alpha: opaque, Mask: pdffile.Mask{Group: mask.group(), ByLightness: byLightness}})
}
