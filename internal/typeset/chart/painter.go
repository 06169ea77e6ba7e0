package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// painter draws what is in a panel: its grid, its marks and its reference lines, clipped to its axes.
type painter struct {
	*recorder
	chart  *Chart
	view   *view
	panel  *panel
	canvas draw.Canvas
	axes   *axes
}

func (p painter) paint() {
	p.grid()
	for i := range p.panel.series {
		if s := &p.panel.series[i]; s.banded {
			p.band(s)
		}
	}
	for i := range p.panel.series {
		s := &p.panel.series[i]
		look := s.mark.look(p.panel, s)
		s.mark.draw(p, s, look)
		if s.interval && !s.banded {
			p.whiskers(s, look)
		}
	}
	for _, r := range p.panel.rules {
		p.rule(r)
	}
}

// hasGrid reports whether lines cross the panel at the ticks of one of its scales.
func (c *Chart) hasGrid(p *panel, s *scale) bool {
	return s.kind != categorical && (s == &p.y || c.kind.traits().scattered)
}

func (p painter) grid() {
	style := draw.LineStyle{Color: ink(11), Width: 0.6}
	across, down := p.chart.sides(p.panel)
	if p.chart.hasGrid(p.panel, across) {
		for _, t := range p.axes.across.ticks {
			x := p.canvas.X(p.axes.across.share(t.Value))
			p.canvas.StrokeLine2(style, x, p.canvas.Min.Y, x, p.canvas.Max.Y)
		}
	}
	if p.chart.hasGrid(p.panel, down) {
		for _, t := range p.axes.down.ticks {
			y := p.canvas.Y(p.axes.down.share(t.Value))
			p.canvas.StrokeLine2(style, p.canvas.Min.X, y, p.canvas.Max.X, y)
		}
	}
}

// at returns where a place lies on the canvas. On a log scale, the zero on which marks stand is the axis' end.
func (p painter) at(x, y float64) vg.Point {
	if p.panel.y.kind == logarithmic && y <= 0 {
		y = p.panel.y.lo
	}
	if p.chart.horizontal {
		x, y = y, x
	}
	const far = 1e6 // panel sizes; keeps what is clipped within whole Units
	return vg.Point{
		X: p.canvas.X(min(max(p.axes.across.share(x), -far), far)),
		Y: p.canvas.Y(min(max(p.axes.down.share(y), -far), far)),
	}
}

// reaches reports whether a point is on the canvas, or would be but for rounding, as the ends of an axis may.
func (p painter) reaches(at vg.Point) bool {
	const slack = 1e-6
	return at.X >= p.canvas.Min.X-slack && at.X <= p.canvas.Max.X+slack && at.Y >= p.canvas.Min.Y-slack && at.Y <= p.canvas.Max.Y+slack
}

func (p painter) holds(points []vg.Point) bool {
	for _, at := range points {
		if !p.reaches(at) {
			return false
		}
	}
	return true
}

func (p painter) stroke(style draw.LineStyle, points ...vg.Point) {
	if p.holds(points) {
		p.canvas.StrokeLines(style, points)
	} else {
		p.canvas.StrokeLines(style, p.canvas.ClipLinesXY(points)...)
	}
}

func (p painter) fill(c color.NRGBA, points []vg.Point) {
	if !p.holds(points) {
		points = p.canvas.ClipPolygonXY(points)
	}
	p.canvas.FillPolygon(c, points)
}

func (p painter) dots(c color.NRGBA, radius vg.Length, centers ...vg.Point) {
	dots := vector.Dots{Radius: units(radius), Fill: c}
	for _, center := range centers {
		if p.reaches(center) {
			dots.Centers = append(dots.Centers, p.point(center))
		}
	}
	if len(dots.Centers) > 0 {
		p.add(dots)
	}
}

// bandLength returns the length of one category along x.
func (p painter) bandLength() vg.Length {
	step := p.at(1, p.panel.y.lo).Sub(p.at(0, p.panel.y.lo))
	return vg.Length(math.Abs(float64(step.X + step.Y)))
}

// ends returns the two ends of a reference line.
func (r rule) ends(p *panel) (from, to point) {
	switch r.along {
	case roleX:
		return point{x: r.value, y: p.y.lo}, point{x: r.value, y: p.y.hi}
	case roleY:
		return point{x: p.x.lo, y: r.value}, point{x: p.x.hi, y: r.value}
	case roleColor, roleNone: // a diagonal
	}
	lo, hi := max(p.x.lo, p.y.lo), min(p.x.hi, p.y.hi)
	return point{x: lo, y: lo}, point{x: hi, y: hi}
}

func (p painter) rule(r rule) {
	first, last := r.ends(p.panel)
	from, to := p.at(first.x, first.y), p.at(last.x, last.y)
	if !p.holds([]vg.Point{from, to}) {
		return
	}
	p.stroke(draw.LineStyle{Color: ink(65), Width: 0.8, Dashes: []vg.Length{3.5, 2.5}}, from, to)

	// The label stands at the line's top or right end, on the side that has room.
	end := vg.Point{X: max(from.X, to.X), Y: max(from.Y, to.Y)}
	style := aligned(p.style(tickSize, ink(82)), text.XRight, text.YBottom)
	label := shortened(r.label, style.Font, units(p.canvas.Size().X)*2/3)
	switch upright := units(from.X) == units(to.X); {
	case upright && units(end.X) < units(p.canvas.Center().X):
		style, end.X = aligned(style, text.XLeft, text.YTop), end.X+4
	case upright:
		style.YAlign, end.X = text.YTop, end.X-4
	case r.diagonal:
		style.YAlign, end.X = text.YTop, end.X-24
	case units(p.canvas.Max.Y-end.Y) < units(leading*tickSize):
		style.YAlign, end.Y = text.YTop, end.Y-1
	default:
		end.Y++
	}
	p.canvas.FillText(style, end, label)
}
