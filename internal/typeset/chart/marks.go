package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// look is how heavily a series is drawn, on the page as on paper. Lengths are in CSS pixels.
type look struct {
	DotSize   float64 `json:"dotSize"` // a diameter; 0 for a line without dots
	LineWidth float64 `json:"-"`
	Opacity   int     `json:"opacity"` // in percent

	inkWhiskers bool // in the series' colour, they would vanish on its marks
}

const pixel = 0.75 // points

func (p *panel) count() (points int) {
	for _, s := range p.series {
		points += len(s.points)
	}
	return points
}

// colorOf returns the colour of a point: its shade, or else that of its series.
func (p painter) colorOf(s *series, at *point) color.NRGBA {
	if s.shaded {
		return p.view.shade.color(p.view.shade.step(at.amount))
	}
	return s.color
}

// narrowed returns the part of a slot that a mark fills: a share of it, up to some pixels.
func (p painter) narrowed(s slot, share float64, widest vg.Length) slot {
	return slot{s.offset, min(s.width*share, float64(widest*pixel/p.bandLength()))}
}

func (p painter) slotRectangle(s slot, x, from, to float64) []vg.Point {
	return corners(p.at(x+s.offset-s.width/2, from), p.at(x+s.offset+s.width/2, to))
}

// curve joins the points of a series, and may fill what lies between them and their bases.
func (p painter) curve(s *series, look look, filled bool) {
	style := draw.LineStyle{Color: s.color, Width: vg.Length(look.LineWidth * pixel)}
	for _, run := range p.runs(s.points, func(at *point) bool { return present(at.y) }) {
		path := p.trace(run, (*point).top)
		if filled {
			under := p.trace(run, func(at *point) float64 { return at.base })
			slices.Reverse(under)
			p.fill(faded(s.color, look.Opacity), append(under, path...))
		}
		if len(path) > 1 {
			p.stroke(style, path...)
		}
		if look.DotSize > 0 || p.isLone(run) {
			p.dots(s.color, vg.Length(max(look.DotSize, loneDot)*pixel/2), path...)
		}
	}
}

// loneDot is the diameter in pixels of a value that nothing joins.
const loneDot = 5

// isLone reports whether the points between two gaps have no width, so that joining them would show nothing.
func (p painter) isLone(run []point) bool {
	y := p.panel.y.lo
	return units(p.at(run[len(run)-1].x, y).X-p.at(run[0].x, y).X) < sliverWidth
}

// standing returns the corners of a mark that rises from its base, at least a hairline high so that it differs from a gap.
func (p painter) standing(base, top vg.Point, value float64) []vg.Point {
	from, to := base.Y, &top.Y
	if p.chart.horizontal {
		from, to = base.X, &top.X
	}
	switch {
	case value < 0 || value == 0 && p.panel.y.hi <= 0:
		*to = min(*to, from-pixel)
	default:
		*to = max(*to, from+pixel)
	}
	return corners(base, top)
}

func (p painter) band(s *series) {
	for _, run := range p.runs(s.points, func(at *point) bool { return present(at.low + at.high) }) {
		run = p.envelope(run)
		if p.isLone(run) {
			for _, at := range run {
				p.whisker(draw.LineStyle{Color: s.color, Width: 1}, at.x, at.low, at.high, true, true)
			}
			continue
		}
		outline := make([]vg.Point, 2*len(run))
		for i, at := range run {
			outline[i], outline[len(outline)-1-i] = p.at(at.x, at.low), p.at(at.x, at.high)
		}
		p.fill(faded(s.color, 20), outline)
	}
}

func (p painter) whiskers(s *series, look look) {
	style := draw.LineStyle{Color: s.color, Width: 1}
	if look.inkWhiskers || s.shaded {
		style.Color = ink(75)
	}
	points := slices.DeleteFunc(slices.Clone(s.points), func(at point) bool { return !present(at.low + at.high) })
	capped := len(points) <= 200
	sortByX(points)
	for _, at := range p.envelope(points) {
		p.whisker(style, at.x+s.slot.offset, at.low, at.high, capped, capped)
	}
}

func (p painter) whisker(style draw.LineStyle, x, from, to float64, capFrom, capTo bool) {
	half := vg.Point{X: 2.5}
	if p.chart.horizontal {
		half = vg.Point{Y: 2.5}
	}
	a, b := p.at(x, from), p.at(x, to)
	p.stroke(style, a, b)
	if capFrom {
		p.stroke(style, a.Sub(half), a.Add(half))
	}
	if capTo {
		p.stroke(style, b.Sub(half), b.Add(half))
	}
}

// cloud draws a dot for each point, or a mosaic of many.
func (p painter) cloud(s *series, look look) {
	if p.panel.count() > manyMarks && len(s.points) > manyMarks/mostSeries {
		p.mosaic(s)
		return
	}
	byColor := make([][]vg.Point, shades+1)
	for _, at := range s.points {
		if !present(at.y) {
			continue
		}
		step := 0
		if s.shaded {
			step = p.view.shade.step(at.amount)
		}
		byColor[step] = append(byColor[step], p.at(at.x+s.slot.offset, at.y))
	}
	for step, centers := range byColor {
		paint := s.color
		if s.shaded {
			paint = p.view.shade.color(step)
		}
		p.dots(faded(paint, look.Opacity), vg.Length(look.DotSize*pixel/2), centers...)
	}
}
