package raster

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// stroker covers a line with pieces that all wind one way, so that they add up where they overlap.
type stroker struct {
	*scanner
	pdffile.Pen
	radius int64
}

// cosines are those of a quarter turn in eight steps, in parts of 1024.
var cosines = [...]int64{1024, 1004, 946, 851, 724, 569, 392, 200, 0}

func (s *scanner) disc(middle point, radius int64) {
	const steps = len(cosines) - 1
	var rim [4 * steps]point
	for i := range steps {
		p := point{cosines[i], cosines[steps-i]}.times(radius, cosines[0])
		for quarter := range 4 {
			rim[quarter*steps+i], p = middle.plus(p), point{-p.y, p.x}
		}
	}
	s.polygon(rim[:]...)
}

// convex adds a piece in the winding of a disc.
func (s stroker) convex(corners ...point) {
	if corners[1].minus(corners[0]).cross(corners[2].minus(corners[1])) < 0 {
		slices.Reverse(corners)
	}
	s.polygon(corners...)
}

// along returns a step of the pen's radius in the direction from one point to another.
func (s stroker) along(from, to point) point {
	step := to.minus(from)
	return step.times(s.radius, max(step.length(), 1))
}

func across(p point) point { return point{-p.y, p.x} }

func (s stroker) stroke(l line) {
	points, last := l.points, len(l.points)-1
	for i := range last {
		side := across(s.along(points[i], points[i+1]))
		s.convex(points[i].plus(side), points[i].minus(side), points[i+1].minus(side), points[i+1].plus(side))
		if i > 0 {
			s.join(points[i-1], points[i], points[i+1])
		}
	}
	if l.closed && last > 1 {
		s.join(points[last-1], points[0], points[1])
		return
	}
	s.end(points[min(1, last)], points[0])
	s.end(points[max(last-1, 0)], points[last])
}

func (s stroker) end(before, at point) {
	switch onward := s.along(before, at); s.Cap {
	case pdffile.RoundCap:
		s.disc(at, s.radius)
	case pdffile.SquareCap:
		side := across(onward)
		s.convex(at.plus(side), at.minus(side), at.plus(onward).minus(side), at.plus(onward).plus(side))
	case pdffile.ButtCap:
	}
}

// join fills the wedge on the outer side of a corner.
func (s stroker) join(before, at, after point) {
	in, out := across(s.along(before, at)), across(s.along(at, after))
	if in.cross(out) > 0 {
		in, out = point{}.minus(in), point{}.minus(out)
	}
	square := s.radius * s.radius
	opening := square + in.dot(out) // twice the square for a straight line, and 0 for a turn right back
	limit := int64(cmp.Or(s.MiterLimit, 10*vector.PerPoint)) / vector.PerPoint
	switch {
	case s.Join == pdffile.RoundJoin && opening < square*3/2:
		s.disc(at, s.radius)
	case s.Join != pdffile.BevelJoin && opening > 0 && opening*limit*limit >= 2*square:
		s.convex(at.plus(out), at, at.plus(in), at.plus(in.plus(out).times(square, opening)))
	default:
		s.convex(at, at.plus(in), at.plus(out))
	}
}

// dashed strokes the pieces of a line that a pattern of lengths, on and off in turn, leaves.
func (s stroker) dashed(l line, pattern []int64, phase int64) {
	var period int64
	for _, length := range pattern {
		period += length
	}
	if period < subpixels {
		s.stroke(l)
		return
	}
	turn, left := 0, pattern[0]-(phase%(2*period)+2*period)%(2*period)
	for left < 0 {
		turn++
		left += pattern[turn%len(pattern)]
	}
	dash := []point{l.points[0]}
	for i, to := range l.points[1:] {
		from := l.points[i]
		length := max(to.minus(from).length(), 1)
		for ; left < length && !s.isSpent(); left += pattern[turn%len(pattern)] {
			at := from.plus(to.minus(from).times(left, length))
			if turn%2 == 0 {
				s.stroke(line{points: slices.Compact(append(dash, at))})
			}
			dash, turn = append(dash[:0], at), turn+1
			s.work += samples
		}
		dash, left = append(dash, to), left-length
	}
	if turn%2 == 0 {
		s.stroke(line{points: slices.Compact(dash)})
	}
}
