package svg

import (
	"math"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) angle() float64        { return math.Atan2(p.y, p.x) }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }

// matrix takes (x, y) to (a x + c y + e, b x + d y + f).
type matrix struct{ a, b, c, d, e, f float64 }

var identity = scaling(1, 1)

func translation(by point) matrix { return matrix{1, 0, 0, 1, by.x, by.y} }
func scaling(x, y float64) matrix { return matrix{a: x, d: y} }

func rotation(radians float64) matrix {
	sin, cos := math.Sincos(radians)
	return matrix{a: cos, b: sin, c: -sin, d: cos}
}

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// times returns the matrix that applies n and then m.
func (m matrix) times(n matrix) matrix {
	origin := m.apply(point{n.e, n.f})
	return matrix{m.a*n.a + m.c*n.b, m.b*n.a + m.d*n.b, m.a*n.c + m.c*n.d, m.b*n.c + m.d*n.d, origin.x, origin.y}
}

func (m matrix) apply(p point) point { return point{m.a*p.x + m.c*p.y + m.e, m.b*p.x + m.d*p.y + m.f} }

// place returns where a point lies in the picture.
func (m matrix) place(p point) vector.Point {
	p = m.apply(p)
	return vector.Point{X: toUnits(p.x), Y: toUnits(p.y)}
}

// toUnits keeps a length within what viewers accept. A NaN becomes 0.
func toUnits(points float64) vector.Unit {
	const farthest = 1e7
	if math.IsNaN(points) {
		return 0
	}
	return vector.Points(min(max(points, -farthest), farthest))
}

// scale is the mean factor by which the matrix stretches lengths.
func (m matrix) scale() float64 { return math.Sqrt(math.Abs(m.a*m.d - m.b*m.c)) }

// longest is the greatest factor by which the matrix stretches lengths.
func (m matrix) longest() float64 {
	return (math.Hypot(m.a+m.d, m.b-m.c) + math.Hypot(m.a-m.d, m.b+m.c)) / 2
}

// linear returns the matrix without its move.
func (m matrix) linear() matrix { return matrix{a: m.a, b: m.b, c: m.c, d: m.d} }

func (m matrix) inverse() matrix {
	k := m.a*m.d - m.b*m.c
	return matrix{a: m.d / k, b: -m.b / k, c: -m.c / k, d: m.a / k}.times(translation(point{-m.e, -m.f}))
}

// frame returns the matrix without its scale, for drawing at a point with lengths that are scaled already.
func (m matrix) frame(at point) pdffile.Matrix {
	k := m.scale()
	return pdffile.Matrix{A: m.a / k, B: m.b / k, C: m.c / k, D: m.d / k, Offset: m.place(at)}
}

var plainUnits = strings.NewReplacer("px", "", "deg", "")

func (r *reader) transform(list string) matrix {
	m := identity
	for step := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(step, "(")
		name = strings.Trim(name, separators)
		given := r.numbers(plainUnits.Replace(arguments))
		var n [6]float64
		copy(n[:], given)
		switch name {
		case "", "none":
		case "matrix":
			m = m.times(matrix{n[0], n[1], n[2], n[3], n[4], n[5]})
		case "translateY":
			m = m.times(translation(point{y: n[0]}))
		case "scaleX":
			m = m.times(scaling(n[0], 1))
		case "scaleY":
			m = m.times(scaling(1, n[0]))
		case "translate", "translateX":
			m = m.times(translation(point{n[0], n[1]}))
		case "scale":
			if len(given) == 1 {
				n[1] = n[0]
			}
			m = m.times(scaling(n[0], n[1]))
		case "rotate":
			m = m.times(translation(point{n[1], n[2]})).times(rotation(radians(n[0]))).times(translation(point{-n[1], -n[2]}))
		case "skewX":
			m = m.times(matrix{a: 1, c: math.Tan(radians(n[0])), d: 1})
		case "skewY":
			m = m.times(matrix{a: 1, b: math.Tan(radians(n[0])), d: 1})
		default:
			r.unsupported("the transform " + strconv.Quote(name))
		}
	}
	return m
}

const separators = " ,\t\r\n"

// scanner reads numbers that may follow each other with nothing between, as in "1-2.5.5".
type scanner struct {
	rest string
	bad  bool
}

func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, separators)
	return s.rest != "" && !s.bad
}

func (s *scanner) number() float64 {
	s.more()
	start := s.rest
	accept := func(set string) bool {
		found := s.rest != "" && strings.IndexByte(set, s.rest[0]) >= 0
		if found {
			s.rest = s.rest[1:]
		}
		return found
	}
	digits := func() { s.rest = strings.TrimLeft(s.rest, "0123456789") }
	accept("+-")
	digits()
	accept(".")
	digits()
	if accept("eE") {
		accept("+-")
		digits()
	}
	n, err := strconv.ParseFloat(start[:len(start)-len(s.rest)], 64)
	s.bad = s.bad || err != nil
	return n
}

func (s *scanner) point() point { return point{s.number(), s.number()} }

// flag reads one digit, which an arc may run together with what follows.
func (s *scanner) flag() bool {
	if !s.more() {
		s.bad = true
		return false
	}
	set := s.rest[0] == '1'
	s.rest = s.rest[1:]
	return set
}

func (r *reader) numbers(list string) (numbers []float64) {
	s := scanner{rest: list}
	for s.more() {
		numbers = append(numbers, s.number())
	}
	if s.bad {
		r.failf("%.40q is not a list of numbers", list)
	}
	return numbers
}
