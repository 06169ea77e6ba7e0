package raster

import (
	"image"
	"math"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const (
	subpixels = 256
	one       = 1 << 16 // in a matrix
	farthest  = 1 << 29 // of a point, so that no product of two lengths overflows
)

// point is in subpixels.
type point struct{ x, y int64 }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) dot(q point) int64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) int64 { return p.x*q.y - p.y*q.x }
func (p point) length() int64       { return root(p.dot(p)) }

// times scales a point in the ratio to/from.
func (p point) times(to, from int64) point { return point{p.x * to / from, p.y * to / from} }

// root is the same everywhere, as a square root is rounded exactly.
func root(n int64) int64 { return int64(math.Sqrt(float64(max(n, 0)))) }

// matrix takes a drawing's points to subpixels.
type matrix struct {
	a, b, c, d int64
	offset     point
}

func (m matrix) apply(p vector.Point) point {
	near := func(n int64) int64 { return min(max(n, -farthest), farthest) }
	x, y := int64(p.X), int64(p.Y)
	return point{near((m.a*x+m.c*y)/one + m.offset.x), near((m.b*x+m.d*y)/one + m.offset.y)}
}

// source returns the drawing's point at the middle of a pixel.
func (m matrix) source(x, y int) point {
	p := point{int64(x)*subpixels + subpixels/2, int64(y)*subpixels + subpixels/2}.minus(m.offset)
	determinant := (m.a*m.d - m.b*m.c) / one
	if determinant == 0 {
		return point{}
	}
	return point{(m.d*p.x - m.c*p.y) / determinant, (m.a*p.y - m.b*p.x) / determinant}
}

func (m matrix) after(inner pdffile.Matrix) matrix {
	const finer = 1000
	fixed := func(entry float64) int64 { return int64(vector.Points(entry*finer)) * one / (finer * vector.PerPoint) }
	a, b, c, d := fixed(inner.A), fixed(inner.B), fixed(inner.C), fixed(inner.D)
	return matrix{(m.a*a + m.c*b) / one, (m.b*a + m.d*b) / one, (m.a*c + m.c*d) / one, (m.b*c + m.d*d) / one, m.apply(inner.Offset)}
}

// length returns one of the drawing's in subpixels, taken over all directions.
func (m matrix) length(length vector.Unit) int64 {
	determinant := m.a*m.d - m.b*m.c
	return min(root(max(determinant, -determinant))*int64(length)/one, farthest)
}

// line is points joined by straight pieces.
type line struct {
	points []point
	closed bool
}

// flatten returns a path as lines, in which no point follows itself.
func (m matrix) flatten(segments []vector.Segment) (lines []line) {
	var current line
	add := func(p point) {
		if n := len(current.points); n == 0 || current.points[n-1] != p {
			current.points = append(current.points, p)
		}
	}
	var isDrawn bool
	end := func(next point) {
		if isDrawn {
			lines = append(lines, current)
		}
		current, isDrawn = line{points: []point{next}}, false
	}
	end(m.offset)
	for _, s := range segments {
		switch s.Verb {
		case vector.Move:
			end(m.apply(s.To))
		case vector.Line:
			isDrawn = true
			add(m.apply(s.To))
		case vector.Curve:
			isDrawn = true
			followCurve(current.points[len(current.points)-1], m.apply(s.Control1), m.apply(s.Control2), m.apply(s.To), add)
		case vector.Close:
			add(current.points[0])
			current.closed = true
			end(current.points[0])
		}
	}
	end(point{})
	return lines
}

func followCurve(a, b, c, d point, add func(point)) {
	n := min(2+root((b.minus(a).length()+c.minus(b).length()+d.minus(c).length())/subpixels), 64)
	for t := int64(1); t <= n; t++ {
		u := n - t
		add(a.times(u*u*u, 1).plus(b.times(3*u*u*t, 1)).plus(c.times(3*u*t*t, 1)).plus(d.times(t*t*t, 1)).times(1, n*n*n))
	}
}

func rectangle(area pdffile.Rect) []vector.Segment {
	right, bottom := area.X+area.Width, area.Y+area.Height
	return []vector.Segment{
		{Verb: vector.Move, To: vector.Point{X: area.X, Y: area.Y}}, {Verb: vector.Line, To: vector.Point{X: right, Y: area.Y}},
		{Verb: vector.Line, To: vector.Point{X: right, Y: bottom}}, {Verb: vector.Line, To: vector.Point{X: area.X, Y: bottom}},
		{Verb: vector.Close},
	}
}

// boundsOf returns the pixels that lines may touch.
func boundsOf(lines []line) (bounds image.Rectangle) {
	for _, l := range lines {
		for _, p := range l.points {
			bounds = bounds.Union(image.Rect(int(p.x>>8), int(p.y>>8), int(p.x>>8)+1, int(p.y>>8)+1))
		}
	}
	return bounds
}

func isUprightBox(lines []line) bool {
	if len(lines) != 1 || len(lines[0].points) != 5 || !lines[0].closed {
		return false
	}
	for i, p := range lines[0].points[1:] {
		if step := p.minus(lines[0].points[i]); step.x != 0 && step.y != 0 {
			return false
		}
	}
	return true
}
