package chart

import (
	"math"

	stdfont "golang.org/x/image/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Sizes in points. A CSS pixel is three quarters of one.
const (
	textSize  = 9
	tickSize  = 8.5
	panelGap  = 12
	legendRow = 15
)

func length(u vector.Unit) vg.Length { return vg.Length(u.Points()) }

// Drawing returns the default view at the given width. It is at most about a page high,
// and stays small however many points there are.
func (c *Chart) Drawing(width vector.Unit) vector.Drawing {
	v := &c.views[c.initial]
	r := &recorder{}
	key := newLegend(r, v, width)
	columns := facetColumns(len(v.panels))
	rows := (len(v.panels) + columns - 1) / columns
	panelHeight := vector.Unit(c.height) * vector.PerPoint * 3 / 4
	if c.kind.traits().laneHeight == 0 && !c.horizontal { // their height is that of their labels
		panelHeight = panelHeight * min(max(width, PageWidth*3/4), PageWidth) / PageWidth
	}
	if v.facetName != "" {
		panelHeight += legendRow * vector.PerPoint
	}
	const tallest = 560 * vector.PerPoint
	r.drawing.Width = width
	r.drawing.Height = min(key.height()+vector.Unit(rows)*panelHeight, tallest)

	canvas := draw.NewCanvas(r, length(width), length(r.drawing.Height))
	key.draw(canvas)
	canvas = draw.Crop(canvas, 1, -2, 1, -length(key.height())-2)
	tiles := draw.Tiles{Rows: rows, Cols: columns, PadX: panelGap, PadY: panelGap / 2}
	titles := make([]string, len(v.panels))
	for i, p := range v.panels {
		titles[i] = p.title
	}
	titles = fitted(titles, r.titleStyle().Font, units(tiles.At(canvas, 0, 0).Size().X))
	for i := range v.panels {
		tile := tiles.At(canvas, i%columns, i/columns)
		axes := c.axes(r, &v.panels[i], tile.Size(), i%columns == 0, i+columns >= len(v.panels))
		inner := axes.draw(r.headed(tile, titles[i]))
		painter{recorder: r, chart: c, view: v, panel: &v.panels[i], canvas: inner, axes: axes}.paint()
	}
	return r.drawing
}

func facetColumns(panels int) int {
	switch {
	case panels <= 3:
		return panels
	case panels == 4:
		return 2
	case panels <= 12:
		return 3
	}
	return 4
}

// sides returns the scales of the horizontal and the vertical axis.
func (c *Chart) sides(p *panel) (across, down *scale) {
	if c.horizontal {
		return &p.y, &p.x
	}
	return &p.x, &p.y
}

// readsDownward reports whether the vertical axis starts at the top, as a list of names does.
func (c *Chart) readsDownward(down *scale) bool {
	return down.kind == categorical && (c.horizontal || !down.ordered)
}

// axes sets up those of one panel. Only the panels at the left and the bottom carry their titles.
func (c *Chart) axes(r *recorder, p *panel, size vg.Point, leftmost, lowest bool) *axes {
	across, down := c.sides(p)
	face := r.style(tickSize, ink(0)).Font
	room := vg.Point{X: size.X * 2 / 5, Y: min(size.Y*2/5, slantedHeight*pixel)} // for names
	plotHeight := size.Y - 32
	if p.title != "" {
		plotHeight -= legendRow
	}
	downLabels := down.labelsDown(face, units(plotHeight), units(room.X))
	acrossLabels := across.labelsAcross(face, units(size.X-22)-widest(downLabels.ticks, face), units(room.Y))
	if acrossLabels.rotation != 0 {
		plotHeight -= min(length(widest(acrossLabels.ticks, face)), room.Y) - tickSize
		downLabels = down.labelsDown(face, units(plotHeight), units(room.X))
	}
	out := &axes{
		across:   r.ruler(across, acrossLabels, units(size.X), lowest),
		down:     r.ruler(down, downLabels, units(size.Y), leftmost),
		tickLine: draw.LineStyle{Color: ink(40), Width: ruleWidth},
	}
	out.down.titleStyle.Rotation = math.Pi / 2
	if acrossLabels.rotation == 0 {
		out.across.tickStyle = aligned(out.across.tickStyle, text.XCenter, text.YTop)
	}
	if c.readsDownward(down) {
		out.down.from, out.down.to = out.down.to, out.down.from
	}
	if across.kind == categorical && !across.ordered {
		out.tickLine.Color = ink(0)
	}
	return out
}

// headed writes a title at the top of a tile, and returns the rest.
func (r *recorder) headed(tile draw.Canvas, title string) draw.Canvas {
	if title != "" {
		style := r.titleStyle()
		tile.FillText(style, vg.Point{X: tile.Center().X, Y: tile.Max.Y}, title)
		tile.Max.Y = tile.Max.Y - style.Rectangle(title).Size().Y - titleGap
	}
	return tile
}

func (r *recorder) titleStyle() text.Style {
	style := aligned(r.style(textSize, ink(88)), text.XCenter, text.YTop)
	style.Font.Weight = stdfont.WeightBold
	return style
}

func aligned(style text.Style, x text.XAlignment, y text.YAlignment) text.Style {
	style.XAlign, style.YAlign = x, y
	return style
}

func (r *recorder) ruler(s *scale, labels labelling, room vector.Unit, titled bool) ruler {
	out := ruler{
		from: s.lo, to: s.hi, log: s.kind == logarithmic, ticks: labels.ticks,
		tickStyle:  aligned(r.style(labels.size, ink(70)), text.XRight, text.YCenter),
		titleStyle: aligned(r.style(textSize, ink(82)), text.XCenter, text.YBottom),
	}
	if out.from == out.to {
		out.from, out.to = out.from-1, out.to+1
	}
	out.tickStyle.Rotation = labels.rotation
	face := out.titleStyle.Font
	room -= textWidth(s.heading("", labels.stride), face)
	out.title = s.heading(shortened(s.title, face, room), labels.stride)
	if !titled && out.title != "" {
		out.title = " " // keeps the panels the same size
	}
	return out
}
