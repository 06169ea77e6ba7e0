package chart

import (
	stdfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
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
		out := c.plot(r, v, &v.panels[i], tile.Size(), i%columns == 0, i+columns >= len(v.panels))
		out.Title.Text, out.Title.TextStyle, out.Title.Padding = titles[i], r.titleStyle(), 4
		out.Draw(tile)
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

// plot sets up one panel. Only the panels at the left and the bottom carry the axes' titles.
func (c *Chart) plot(r *recorder, v *view, p *panel, size vg.Point, leftmost, lowest bool) *plot.Plot {
	across, down := c.sides(p)
	out := plot.New()
	out.BackgroundColor = nil
	out.Legend.TextStyle = r.style(textSize, ink(0))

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
	r.setAxis(&out.X, across, acrossLabels, units(size.X), lowest)
	r.setAxis(&out.Y, down, downLabels, units(size.Y), leftmost)
	if acrossLabels.rotation == 0 {
		out.X.Tick.Label = aligned(out.X.Tick.Label, text.XCenter, text.YTop)
	}
	if c.readsDownward(down) {
		out.Y.Scale = plot.InvertedScale{Normalizer: out.Y.Scale}
	}
	if across.kind != categorical || across.ordered {
		out.X.Tick.LineStyle = draw.LineStyle{Color: ink(40), Width: 0.6}
	} else {
		out.X.Tick.LineStyle = draw.LineStyle{Color: ink(0), Width: 0.6}
	}
	out.X.Tick.Length, out.Y.Padding = 3, 2
	out.X.LineStyle = draw.LineStyle{Color: ink(40), Width: 0.6}
	out.Add(painter{recorder: r, chart: c, view: v, panel: p})
	return out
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

func (r *recorder) setAxis(axis *plot.Axis, s *scale, labels labelling, room vector.Unit, titled bool) {
	axis.Min, axis.Max, axis.Padding = s.lo, s.hi, 0
	if s.kind == logarithmic {
		axis.Scale = plot.LogScale{}
	}
	axis.LineStyle, axis.Tick.LineStyle = draw.LineStyle{Color: ink(0)}, draw.LineStyle{Color: ink(0)}
	axis.Tick.Marker = plot.ConstantTicks(labels.ticks)
	axis.Tick.Label = aligned(r.style(labels.size, ink(70)), text.XRight, text.YCenter)
	axis.Tick.Label.Rotation = labels.rotation
	axis.Label.TextStyle = aligned(r.style(textSize, ink(82)), text.XCenter, text.YBottom)
	axis.Label.Padding = 4
	face := axis.Label.TextStyle.Font
	room -= textWidth(s.heading("", labels.stride), face)
	axis.Label.Text = s.heading(shortened(s.title, face, room), labels.stride)
	if !titled && axis.Label.Text != "" {
		axis.Label.Text = " " // keeps the panels the same size
	}
}
