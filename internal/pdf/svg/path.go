package svg

import (
	"math"
	"unicode"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// step is a vector.Segment in user units. A line's control points are its ends, and a Close goes to its start.
type step struct {
	verb                   vector.Verb
	control1, control2, to point
}

type outline []step

func (o outline) segments(m matrix) []vector.Segment {
	segments := make([]vector.Segment, len(o))
	for i, step := range o {
		segments[i] = vector.Segment{Verb: step.verb, Control1: m.place(step.control1), Control2: m.place(step.control2), To: m.place(step.to)}
	}
	return segments
}

func (o outline) through(m matrix) outline {
	image := make(outline, len(o))
	for i, s := range o {
		image[i] = step{s.verb, m.apply(s.control1), m.apply(s.control2), m.apply(s.to)}
	}
	return image
}

func (o outline) end() point {
	if len(o) == 0 {
		return point{}
	}
	return o[len(o)-1].to
}

func (o outline) straight(verb vector.Verb, to point) outline {
	return append(o, step{verb, to, o.end(), to})
}

// quadratic adds a curve with one control point, raised to a cubic.
func (o outline) quadratic(control, to point) outline {
	toward := func(p point) point { return p.plus(control.minus(p).times(2.0 / 3)) }
	return append(o, step{vector.Curve, toward(o.end()), toward(to), to})
}

// arc adds part of an ellipse, by the conversion in section B.2 of the SVG 2 specification.
func (o outline) arc(radii point, tilt float64, large, clockwise bool, to point) outline {
	from := o.end()
	if radii.x == 0 || radii.y == 0 || from == to {
		return o.straight(vector.Line, to)
	}
	radii = point{math.Abs(radii.x), math.Abs(radii.y)}
	// Work where the ellipse is the unit circle, and the chord's middle is the origin.
	half := scaling(1/radii.x, 1/radii.y).times(rotation(-tilt)).apply(from.minus(to).times(0.5))
	reach := math.Hypot(half.x, half.y)
	var centre point
	if reach > 1-1e-9 {
		radii, half = radii.times(reach), half.times(1/reach)
	} else if centre = (point{half.y, -half.x}).times(math.Sqrt(1/(reach*reach) - 1)); large == clockwise {
		centre = centre.times(-1)
	}
	start := half.minus(centre).angle()
	sweep := math.Mod(half.times(-1).minus(centre).angle()-start+4*math.Pi, 2*math.Pi)
	if !clockwise {
		sweep -= 2 * math.Pi
	}
	back := translation(from.plus(to).times(0.5)).times(rotation(tilt)).times(scaling(radii.x, radii.y)).times(translation(centre))
	pieces := 1
	for float64(pieces)*(math.Pi/2+1e-6) < math.Abs(sweep) {
		pieces++
	}
	each := sweep / float64(pieces)
	handle := 4.0 / 3 * math.Tan(each/4)
	for i := range pieces {
		before, after := back.times(rotation(start+float64(i)*each)), back.times(rotation(start+float64(i+1)*each))
		o = append(o, step{vector.Curve, before.apply(point{1, handle}), after.apply(point{1, -handle}), after.apply(point{1, 0})})
	}
	o[len(o)-1].to = to
	return o
}

// path reads the d attribute.
func (r *reader) path(data string) (o outline) {
	s := scanner{rest: data}
	var command rune
	var start point
	var cubic, quadratic point // the control points that S and T would mirror
	for s.more() {
		if next := rune(s.rest[0]); unicode.IsLetter(next) {
			command, s.rest = next, s.rest[1:]
		}
		at, origin, kind := o.end(), point{}, unicode.ToUpper(command)
		if command != kind {
			origin = at
		}
		next := func() point { return origin.plus(s.point()) }
		mirror := func(p point) point { return at.times(2).minus(p) }
		switch kind {
		case 'M':
			start, command = next(), command-'M'+'L'
			o = o.straight(vector.Move, start)
		case 'L':
			o = o.straight(vector.Line, next())
		case 'H':
			o = o.straight(vector.Line, point{origin.x + s.number(), at.y})
		case 'V':
			o = o.straight(vector.Line, point{at.x, origin.y + s.number()})
		case 'C':
			o = append(o, step{vector.Curve, next(), next(), next()})
		case 'S':
			o = append(o, step{vector.Curve, mirror(cubic), next(), next()})
		case 'Q':
			quadratic = next()
			o = o.quadratic(quadratic, next())
		case 'T':
			quadratic = mirror(quadratic)
			o = o.quadratic(quadratic, next())
		case 'A':
			o = o.arc(s.point(), radians(s.number()), s.flag(), s.flag(), next())
		case 'Z':
			o, command = o.straight(vector.Close, start), 0
		default:
			s.bad = true
		}
		if cubic = o.end(); kind == 'C' || kind == 'S' {
			cubic = o[len(o)-1].control2
		}
		if kind != 'Q' && kind != 'T' {
			quadratic = o.end()
		}
	}
	if s.bad || len(o) > 0 && o[0].verb != vector.Move {
		r.failf("the path %.40q is malformed", data)
	}
	return o
}
