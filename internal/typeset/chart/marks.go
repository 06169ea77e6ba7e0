package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// look is how heavily a series is drawn, on the page as on paper. Lengths are in CSS pixels.
type look struct {
	DotSize   float64 `json:"dotSize"` // a diameter; 0 for a line without dots
	LineWidth float64 `json:"-"`
	Opacity   int     `json:"opacity"` // in percent
}

const pixel = 0.75 // points

func (c *Chart) look(p *panel, s *series) look {
	switch count := p.count(); {
	case s.mark == markLine && len(s.points) <= 30:
		return look{DotSize: 6, LineWidth: 2, Opacity: 100}
	case s.mark == markLine && len(s.points) <= 500:
		return look{LineWidth: 2, Opacity: 100}
	case s.mark == markLine:
		return look{LineWidth: 1, Opacity: 100}
	case s.mark == markArea && c.stacked:
		return look{LineWidth: 1, Opacity: 80}
	case s.mark == markArea || s.mark == markBoxes:
		return look{LineWidth: 1.5, Opacity: 28}
	case s.mark == markBins && len(p.series) > 1:
		return look{Opacity: 55}
	case s.mark != markDots:
		return look{Opacity: 100}
	case c.kind.mark == markBoxes:
		return look{DotSize: 4, Opacity: 70}
	case count <= 60:
		return look{DotSize: 8, Opacity: 100}
	case count <= 600:
		return look{DotSize: 6, Opacity: 75}
	case count <= manyMarks:
		return look{DotSize: 4, Opacity: 65}
	case s.shaded:
		return look{DotSize: 2.5, Opacity: 70}
	}
	return look{DotSize: 2.5, Opacity: 35}
}

func (p *panel) count() (points int) {
	for _, s := range p.series {
		points += len(s.points)
	}
	return points
}

func (p painter) marks(s *series) {
	look := p.chart.look(p.panel, s)
	paint := faded(s.color, look.Opacity)
	switch s.mark {
	case markLine, markArea:
		p.line(s, look)
	case markDots:
		p.scatter(s, look)
	case markBars:
		for _, at := range s.points {
			if present(at.y) {
				p.fill(paint, p.slotRectangle(s.slot, at.x, at.base, at.top()))
			}
		}
	case markBins:
		for _, at := range s.points {
			if from, to := p.at(at.x, 0), p.at(at.end, at.y); at.y > 0 {
				gap := vg.Point{X: min(0.35, (to.X-from.X)/8)}
				p.fill(paint, corners(from.Add(gap), to.Sub(gap)))
			}
		}
	case markBoxes:
		p.boxes(s, paint)
	case markCandles:
		p.candles(s)
	case markCells, markStrip:
		p.cells(s)
	}
}

func (p painter) slotRectangle(s slot, x, from, to float64) []vg.Point {
	return corners(p.at(x+s.offset-s.width/2, from), p.at(x+s.offset+s.width/2, to))
}

func (p painter) line(s *series, look look) {
	style := draw.LineStyle{Color: s.color, Width: vg.Length(look.LineWidth * pixel)}
	for _, run := range p.runs(s.points, func(at *point) bool { return present(at.y) }) {
		path := p.trace(run, (*point).top)
		if s.mark == markArea {
			under := p.trace(run, func(at *point) float64 { return at.base })
			slices.Reverse(under)
			p.fill(faded(s.color, look.Opacity), append(under, path...))
		}
		if len(path) > 1 {
			p.stroke(style, path...)
		}
		if look.DotSize > 0 || len(path) == 1 { // between two gaps, a point would not show
			p.dots(s.color, vg.Length(max(look.DotSize, 3)*pixel/2), path...)
		}
	}
}

func (p painter) band(s *series) {
	for _, run := range p.runs(s.points, func(at *point) bool { return present(at.low + at.high) }) {
		run = p.envelope(run)
		outline := make([]vg.Point, 2*len(run))
		for i, at := range run {
			outline[i], outline[len(outline)-1-i] = p.at(at.x, at.low), p.at(at.x, at.high)
		}
		p.fill(faded(s.color, 20), outline)
	}
}

func (p painter) whiskers(s *series) {
	style := draw.LineStyle{Color: s.color, Width: 1}
	if s.mark == markBars || s.shaded {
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

func (p painter) scatter(s *series, look look) {
	if p.panel.count() > manyMarks && len(s.points) > manyMarks/mostSeries {
		p.mosaic(s)
		return
	}
	byColor := make([][]vg.Point, shades+1)
	for _, at := range s.points {
		if step := 0; present(at.y) {
			if s.shaded {
				step = p.view.shade.step(at.shade)
			}
			byColor[step] = append(byColor[step], p.at(at.x+s.slot.offset, at.y))
		}
	}
	for step, centers := range byColor {
		paint := s.color
		if s.shaded {
			paint = p.view.shade.color(step)
		}
		p.dots(faded(paint, look.Opacity), vg.Length(look.DotSize*pixel/2), centers...)
	}
}

// boxShare is the part of its slot that a box fills, up to widestBox pixels.
const boxShare, widestBox = 0.8, 64

func (p painter) boxes(s *series, paint color.NRGBA) {
	style := draw.LineStyle{Color: s.color, Width: 1}
	box := slot{s.slot.offset, min(s.slot.width*boxShare, float64(widestBox*pixel/p.bandLength()))}
	for _, at := range s.points {
		outline := p.slotRectangle(box, at.x, at.lower, at.upper)
		p.fill(paint, outline)
		p.stroke(style, append(outline, outline[0], outline[1])...)
		p.whisker(style, at.x+box.offset, at.lower, at.low, false, true)
		p.whisker(style, at.x+box.offset, at.upper, at.high, false, true)
		median := p.slotRectangle(box, at.x, at.y, at.y)
		p.stroke(draw.LineStyle{Color: s.color, Width: 2}, median[0], median[2])
	}
}

func (p painter) candles(s *series) {
	const narrowest = 2 // points
	together := int(units(narrowest)/max(units(p.bandLength()), 1)) + 1
	whole := slices.DeleteFunc(slices.Clone(s.points), func(at point) bool { return !present(at.base + at.y + at.low + at.high) })
	for run := range slices.Chunk(whole, together) {
		first, last := run[0], run[len(run)-1]
		x, low, high := (first.x+last.x)/2, first.low, first.high
		for _, at := range run {
			low, high = min(low, at.low), max(high, at.high)
		}
		paint := rising
		if last.y < first.base {
			paint = falling
		}
		p.whisker(draw.LineStyle{Color: paint, Width: 0.6}, x, low, high, false, false)
		body := p.slotRectangle(slot{width: 0.7 * float64(len(run))}, x, min(first.base, last.y), max(first.base, last.y))
		p.fill(paint, corners(body[0].Sub(vg.Point{Y: 0.3}), body[2].Add(vg.Point{Y: 0.3})))
	}
}

// stripShare is the part of its lane that a strip fills.
const stripShare = 0.85

func (p painter) cells(s *series) {
	label := aligned(p.style(tickSize, s.color), text.XCenter, text.YCenter)
	labelled := p.labelsFit(s, label)
	for _, at := range s.points {
		paint := s.color
		if s.shaded {
			paint = p.view.shade.color(p.view.shade.step(at.shade))
		}
		a, b := p.at(at.x-0.5, at.y-0.5), p.at(at.x+0.5, at.y+0.5)
		if s.mark == markStrip {
			a, b = p.at(at.x, at.y-stripShare/2), p.at(at.end, at.y+stripShare/2)
		}
		if cell, shows := p.sampled(s.mark, a, b); shows {
			p.fill(paint, cell)
		}
		if labelled {
			label.Color = legibleOn(paint)
			p.canvas.FillText(label, p.at(at.x, at.y), p.view.shade.brief().Spell(at.shade))
		}
	}
}

// labelsFit reports whether every cell of a heatmap has room for its value.
func (p painter) labelsFit(s *series, style text.Style) bool {
	if s.mark != markCells || !s.shaded || units(p.canvas.Size().Y) < units(leading*tickSize*vg.Length(len(p.panel.y.categories))) {
		return false
	}
	room := units(p.bandLength() - 3)
	return !slices.ContainsFunc(s.points, func(at point) bool { return textWidth(p.view.shade.brief().Spell(at.shade), style.Font) > room })
}

// legibleOn returns white, or a black that is not ink and so stays black on a dark page.
func legibleOn(c color.NRGBA) color.NRGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 120_000 {
		return vector.RGB(0x111111)
	}
	return vector.RGB(0xffffff)
}
