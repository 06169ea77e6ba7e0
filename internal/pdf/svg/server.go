package svg

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// server is a gradient or a pattern, with what it takes from those that it refers to.
type server struct {
	attributes map[string]string
	content    *element // whose children are its stops or its tile
}

// served paints an area, given in points, with a gradient or a pattern that is fitted to an object.
func (r *reader) served(e *element, object, area box, c context) scene {
	s := server{maps.Clone(e.attributes), e}
	for template, n := r.referent(e.attributes["href"]), 0; template != nil && n < deepest; n++ {
		r.spend(template.size)
		own := s.attributes
		s.attributes = maps.Clone(template.attributes)
		maps.Copy(s.attributes, own)
		if len(s.content.elements()) == 0 {
			s.content = template
		}
		template = r.referent(template.attributes["href"])
	}
	if c = r.aside(s.content, c); r.err != nil {
		return nil
	}
	if e.name == "pattern" {
		return r.pattern(s, object, area.within(r.frame), c)
	}
	return r.gradient(s, e.name == "radialGradient", object, area.within(r.frame), c)
}

// steps returns the whole numbers just below low and just above high.
func steps(low, high float64) (first, last int) {
	snapped := func(x float64) float64 { return toUnits(x*1000).Points() / 1000 }
	return int(math.Floor(snapped(low))), int(math.Ceil(snapped(high)))
}

// bytesPerRepeat is what a tile, or a stop of a gradient, counts for against mostWork.
const bytesPerRepeat = 500

func (r *reader) pattern(s server, object, area box, c context) scene {
	ofObject := s.attributes["patternUnits"] != "userSpaceOnUse"
	cell := r.region(s.attributes, "0", "0", ofObject, c)
	if ofObject {
		cell = cell.through(object.unit())
	}
	size := cell.size()
	space := c.matrix.times(r.transform(s.attributes["patternTransform"])).times(translation(cell.min))
	if toUnits(min(size.x, size.y)*space.scale()) <= 0 {
		return nil
	}
	c.matrix = space
	if s.attributes["viewBox"] != "" {
		inside, extent := r.viewBox(&element{attributes: s.attributes}, size)
		c.matrix, c.viewport = space.times(inside), extent
	} else if s.attributes["patternContentUnits"] == "objectBoundingBox" {
		c.matrix = space.times(scaling(object.size().x, object.size().y))
	}
	tile := r.children(s.content, c).clipped(boxAt(point{}, size).outline(), space, false)
	covered := area.through(space.times(scaling(size.x, size.y)).inverse())
	left, right := steps(covered.min.x, covered.max.x)
	top, bottom := steps(covered.min.y, covered.max.y)
	if r.spend((right - left) * (bottom - top) * bytesPerRepeat); r.err != nil || len(tile) == 0 {
		return nil
	}
	group, move := tile.group(), space.linear()
	return scene{{ink: area, paint: func(canvas pdffile.Surface) {
		for row := top; row < bottom; row++ {
			for column := left; column < right; column++ {
				at := move.place(point{float64(column) * size.x, float64(row) * size.y})
				canvas.Transformed(pdffile.Scaled(1, at), func() { canvas.Group(group, pdffile.Layer{Alpha: opaque}) })
			}
		}
	}}}
}

func (r *reader) stops(gradient *element, c context) (stops []pdffile.Stop) {
	var offset int64
	for _, stop := range gradient.elements() {
		r.spend(bytesPerRepeat)
		offset = max(offset, int64(toUnits(r.fraction(cmp.Or(stop.attributes["offset"], "0"), 1)*pdffile.ShadingEnd/vector.PerPoint)))
		paint := r.paint(cmp.Or(stop.attributes["stop-color"], "black"), stop.attributes["stop-opacity"], r.styled(stop, c))
		stops = append(stops, pdffile.Stop{Offset: offset, Color: paint})
	}
	if len(stops) == 0 {
		return nil
	}
	return slices.Concat([]pdffile.Stop{{Color: stops[0].Color}}, stops, []pdffile.Stop{{Offset: pdffile.ShadingEnd, Color: stops[len(stops)-1].Color}})
}

// ramp is where a gradient runs: between two circles, or between two points if neither has a radius.
type ramp struct {
	from, to             point
	fromRadius, toRadius float64
}

func (r *reader) ramp(s server, radial bool, c context) ramp {
	read := func(name, fallback string, whole float64) float64 {
		return r.length(cmp.Or(s.attributes[name], fallback), whole, c)
	}
	across, down := c.viewport.x, c.viewport.y
	if !radial {
		return ramp{from: point{read("x1", "0", across), read("y1", "0", down)}, to: point{read("x2", "100%", across), read("y2", "0", down)}}
	}
	return ramp{
		from:       point{read("fx", cmp.Or(s.attributes["cx"], "50%"), across), read("fy", cmp.Or(s.attributes["cy"], "50%"), down)},
		to:         point{read("cx", "50%", across), read("cy", "50%", down)},
		fromRadius: read("fr", "0", c.diagonal()), toRadius: read("r", "50%", c.diagonal()),
	}
}

// repeated lengthens a ramp until it covers an area, and repeats its stops along it.
func (r *reader) repeated(way ramp, stops []pdffile.Stop, area box, mirrored bool) (ramp, []pdffile.Stop) {
	along, growth := way.to.minus(way.from), way.toRadius-way.fromRadius
	var first, last int
	if way.toRadius == 0 {
		covered := area.through(matrix{along.x, along.y, -along.y, along.x, way.from.x, way.from.y}.inverse())
		first, last = steps(covered.min.x, covered.max.x)
	} else if slack := growth - along.length(); slack > 0 && way.fromRadius == 0 {
		_, last = steps(0, area.with(way.from).size().length()/slack)
	} else {
		r.unsupported("a gradient that repeats between two circles")
	}
	last = max(last, first+1)
	if r.spend((last - first) * len(stops) * bytesPerRepeat); r.err != nil {
		return way, stops
	}
	var all []pdffile.Stop
	for turn := first; turn < last; turn++ {
		for i, stop := range stops {
			if mirrored && turn%2 != 0 {
				stop = stops[len(stops)-1-i]
				stop.Offset = pdffile.ShadingEnd - stop.Offset
			}
			stop.Offset = (int64(turn-first)*pdffile.ShadingEnd + stop.Offset) / int64(last-first)
			all = append(all, stop)
		}
	}
	return ramp{from: way.from.plus(along.times(float64(first))), to: way.from.plus(along.times(float64(last))), toRadius: growth * float64(last)}, all
}

func (r *reader) gradient(s server, radial bool, object, area box, c context) scene {
	space := c.matrix
	if s.attributes["gradientUnits"] != "userSpaceOnUse" {
		space, c.viewport = space.times(object.unit()), point{1, 1}
	}
	space = space.times(r.transform(s.attributes["gradientTransform"]))
	stops, way, scale := r.stops(s.content, c), r.ramp(s, radial, c), space.scale()
	if len(stops) == 0 || toUnits(scale*1000) == 0 {
		return nil
	}
	span := way.to.minus(way.from).length()
	if radial {
		span = way.toRadius
	}
	if toUnits(span*scale) <= 0 {
		return scene{{ink: area, paint: func(canvas pdffile.Surface) { canvas.Fill(area.rect(), stops[len(stops)-1].Color) }}}
	}
	if spread := s.attributes["spreadMethod"]; spread == "repeat" || spread == "reflect" {
		way, stops = r.repeated(way, stops, area.through(space.inverse()), spread == "reflect")
	}
	shaded := func(stops []pdffile.Stop) scene {
		enlarge := scaling(scale, scale)
		shading := &pdffile.Shading{
			From: enlarge.place(way.from), To: enlarge.place(way.to),
			FromRadius: toUnits(way.fromRadius * scale), ToRadius: toUnits(way.toRadius * scale), Stops: stops,
		}
		return scene{{ink: area, paint: func(canvas pdffile.Surface) {
			canvas.Transformed(space.frame(point{}), func() { canvas.Shade(shading) })
		}}}
	}
	if !slices.ContainsFunc(stops, func(stop pdffile.Stop) bool { return stop.Color.A != opaque }) {
		return shaded(stops)
	}
	greys := slices.Clone(stops)
	for i, stop := range stops {
		greys[i].Color = color.NRGBA{R: stop.Color.A, G: stop.Color.A, B: stop.Color.A}
	}
	return shaded(stops).masked(shaded(greys), true)
}
