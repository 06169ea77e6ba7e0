package tex

import (
	"image/color"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Picture is a drawn formula: a filled path for each glyph and rule. A character of \text
// that no built-in font has is a vector.Text, for the caller to draw with the project's fonts.
type Picture struct {
	vector.Drawing
	Baseline vector.Unit // down from the top
}

// Draw typesets the formula at a font size. The error names a character that cannot be drawn.
func (f *Formula) Draw(size vector.Unit) (Picture, error) {
	t := typesetter{font: latinModern()}
	b := f.body.layout(&t, style{level: f.level})
	if t.err != nil {
		return Picture{}, t.err
	}
	return paint(b, size), nil
}

// DrawPieces is Draw, cut where TeX may break a line: after the relations and binary operators
// outside any group. The pieces stand side by side; each includes the space after it.
func (f *Formula) DrawPieces(size vector.Unit) ([]Picture, error) {
	body, l := f.body.opened(f.level)
	t, s := typesetter{font: latinModern()}, style{level: l}
	boxes, gaps := t.atoms(body, s), body.gaps(l)
	if t.err != nil {
		return nil, t.err
	}
	var pieces []Picture
	piece := &box{}
	for i, b := range boxes {
		piece.add(b)
		piece.width += t.length(gaps[i+1], s)
		if kind := body[i].class; (kind == binary || kind == relation) && gaps[i+1] > 0 {
			pieces, piece = append(pieces, paint(piece, size)), &box{}
		}
	}
	return append(pieces, paint(piece, size)), nil
}

// opened returns what lies within a style or a table of one cell, if that is all of the row, and its level.
func (r row) opened(l level) (row, level) {
	only, _ := r.only()
	if s, ok := only.body.(styled); ok {
		return s.body.opened(s.level)
	}
	if t, ok := only.body.(table); ok && t.level == displayLevel && len(t.cells) == 1 && len(t.cells[0]) == 1 {
		return t.cells[0][0].opened(t.level)
	}
	return r, l
}

type painter struct {
	size   vector.Unit
	shapes []vector.Shape
}

func paint(b *box, size vector.Unit) Picture {
	p := painter{size: size}
	height, depth := max(0, b.height), max(0, b.depth)
	p.box(b, 0, height, color.NRGBA{A: 255})
	drawing := vector.Drawing{Width: p.unit(max(0, b.width)), Height: p.unit(height + depth), Shapes: p.shapes}
	return Picture{drawing, p.unit(height)}
}

func (p *painter) unit(d distance) vector.Unit {
	return vector.Unit((d*distance(p.size) + em/2) / em)
}

func (p *painter) point(x, y distance) vector.Point { return vector.Point{X: p.unit(x), Y: p.unit(y)} }

// box paints a box whose baseline starts at x and y, from the top left corner.
func (p *painter) box(b *box, x, y distance, ink color.NRGBA) {
	if b.color.A != 0 {
		ink = b.color
	}
	switch {
	case b.glyph != nil && len(b.glyph.outline) > 0:
		p.shapes = append(p.shapes, vector.Path{Segments: p.outline(b, x, y), Fill: ink})
	case b.foreign != 0:
		size := p.size * vector.Unit(b.percent) / 100
		p.shapes = append(p.shapes, vector.Text{Content: string(b.foreign), At: p.point(x, y), Size: size, Color: ink})
	case b.diagonal > 0:
		from, to := y, y-b.height
		if b.falling {
			from, to = to, from
		}
		p.shapes = append(p.shapes, vector.Path{Stroke: ink, Width: p.unit(b.diagonal), Segments: []vector.Segment{
			{Verb: vector.Move, To: p.point(x, from)}, {Verb: vector.Line, To: p.point(x+b.width, to)},
		}})
	case b.solid:
		p.shapes = append(p.shapes, vector.Path{Fill: ink, Segments: []vector.Segment{
			{Verb: vector.Move, To: p.point(x, y)},
			{Verb: vector.Line, To: p.point(x+b.width, y)},
			{Verb: vector.Line, To: p.point(x+b.width, y-b.height)},
			{Verb: vector.Line, To: p.point(x, y-b.height)},
			{Verb: vector.Close},
		}})
	}
	for _, child := range b.children {
		p.box(child.box, x+child.x, y-child.raise, ink)
	}
}

func (p *painter) outline(b *box, x, y distance) []vector.Segment {
	at := func(point vector.Point) vector.Point {
		return p.point(x+distance(int(point.X)*b.percent), y+distance(int(point.Y)*b.percent))
	}
	segments := make([]vector.Segment, len(b.glyph.outline))
	for i, s := range b.glyph.outline {
		segments[i] = vector.Segment{Verb: s.Verb, To: at(s.To)}
		if s.Verb == vector.Curve {
			segments[i].Control1, segments[i].Control2 = at(s.Control1), at(s.Control2)
		}
	}
	return segments
}
