package svg

import (
	"cmp"
	"math"
	"strings"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

var shapeNames = []string{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}

// outline returns the geometry of a basic shape or a path.
func (r *reader) outline(e *element, c context) outline {
	radii := r.point(e, "rx", "ry", c)
	radii = point{cmp.Or(radii.x, radii.y), cmp.Or(radii.y, radii.x)}
	switch e.name {
	case "path":
		return r.path(e.attributes["d"])
	case "rect":
		return rectangle(r.point(e, "x", "y", c), r.point(e, "width", "height", c), radii)
	case "circle":
		radius := r.length(e.attributes["r"], c.diagonal(), c)
		radii = point{radius, radius}
		fallthrough
	case "ellipse":
		return rectangle(r.point(e, "cx", "cy", c).minus(radii), radii.times(2), radii)
	case "line":
		return outline{}.straight(vector.Move, r.point(e, "x1", "y1", c)).straight(vector.Line, r.point(e, "x2", "y2", c))
	case "polyline", "polygon":
		if e.attributes["points"] == "" {
			return nil
		}
		o := r.path("M" + e.attributes["points"])
		if e.name == "polygon" && len(o) > 0 {
			o = o.straight(vector.Close, o[0].to)
		}
		return o
	}
	r.unsupported("<" + e.name + ">")
	return nil
}

// rectangle has corners rounded with the given radii.
func rectangle(at, size, radii point) outline {
	if size.x <= 0 || size.y <= 0 {
		return nil
	}
	radii = point{min(radii.x, size.x/2), min(radii.y, size.y/2)}
	across, down, far := point{x: radii.x}, point{y: radii.y}, at.plus(size)
	o := outline{}.straight(vector.Move, at.plus(across))
	for _, turn := range []struct{ corner, in, out point }{
		{point{far.x, at.y}, across, down},
		{far, down, across.times(-1)},
		{point{at.x, far.y}, across.times(-1), down.times(-1)},
		{at, down.times(-1), across},
	} {
		o = o.straight(vector.Line, turn.corner.minus(turn.in))
		if radii != (point{}) {
			o = o.arc(radii, 0, false, true, turn.corner.plus(turn.out))
		}
	}
	return o.straight(vector.Close, o[0].to)
}

// markers draws arrowheads and the like at the vertices of an outline.
func (r *reader) markers(o outline, strokeWidth float64, e *element, c context) (s scene) {
	if c.markerStart+c.markerMid+c.markerEnd == "" || e.name == "rect" || e.name == "circle" || e.name == "ellipse" {
		return nil
	}
	for i, step := range o {
		reference := c.markerMid
		if i == 0 && len(o) > 1 {
			reference = c.markerStart
		} else if i == len(o)-1 {
			reference = c.markerEnd
		}
		marker := r.referent(reference)
		if marker == nil {
			continue
		}
		angle := o.heading(i)
		if orient := marker.attributes["orient"]; orient == "auto-start-reverse" && i == 0 {
			angle += math.Pi
		} else if !strings.HasPrefix(orient, "auto") {
			angle = radians(r.length(strings.TrimSuffix(orient, "deg"), 0, c))
		}
		inner := r.aside(marker, c)
		inner.matrix = c.matrix.times(translation(step.to)).times(rotation(angle))
		inner.contextFill, inner.contextStroke = c.fill, c.stroke
		s = append(s, r.marker(marker, strokeWidth, inner)...)
	}
	return s
}

// heading returns the direction of an outline at a vertex: halfway between the way in and the way out.
func (o outline) heading(i int) float64 {
	var sum point
	add := func(way point) {
		if way != (point{}) {
			sum = sum.plus(way.times(1 / way.length()))
		}
	}
	at := o[i].to
	if o[i].verb != vector.Move {
		add(cmp.Or(at.minus(o[i].control2), at.minus(o[i].control1)))
	}
	if i+1 < len(o) && o[i+1].verb != vector.Move {
		add(cmp.Or(o[i+1].control1.minus(at), o[i+1].control2.minus(at)))
	}
	return sum.angle()
}

// marker draws a marker with its reference point at the origin.
func (r *reader) marker(marker *element, strokeWidth float64, c context) scene {
	const defaultSize = 3
	if marker.attributes["markerUnits"] != "userSpaceOnUse" {
		c.matrix = c.matrix.times(scaling(strokeWidth, strokeWidth))
	}
	size := r.point(marker, "markerWidth", "markerHeight", c)
	size = point{cmp.Or(size.x, defaultSize), cmp.Or(size.y, defaultSize)}
	inside, _ := r.viewBox(marker, size)
	c.matrix = c.matrix.times(translation(inside.apply(r.point(marker, "refX", "refY", c)).times(-1)))
	return r.viewport(marker, size, c).faded(r.fraction(marker.attributes["opacity"], 1))
}
