package chart

import (
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Axes are laid out here. gonum/plot's main package could do it, but brings twelve fonts and a writer for each of its formats.

// Sizes in points.
const (
	titleGap   = 4
	tickLength = 3
	ruleWidth  = 0.6
	sideGap    = 2 // between the vertical axis' labels and the marks
)

// ruler is a scale as it is drawn along one side of a panel.
type ruler struct {
	from, to   float64 // at the left and the right, or at the bottom and the top
	log        bool
	ticks      []tick
	tickStyle  text.Style
	title      string
	titleStyle text.Style
}

// share returns how far along the ruler a value lies, from 0 to 1.
func (r *ruler) share(x float64) float64 {
	if r.log {
		start := math.Log(r.from)
		return (math.Log(x) - start) / (math.Log(r.to) - start)
	}
	return (x - r.from) / (r.to - r.from)
}

// titleRoom is what the title takes from the panel.
func (r *ruler) titleRoom() vg.Length {
	if r.title == "" {
		return 0
	}
	return r.titleStyle.Height(r.title) + titleGap
}

// labelRoom is the width of the widest label and the height of the tallest.
func (r *ruler) labelRoom() (room vg.Point) {
	for _, t := range r.ticks {
		if t.Label != "" {
			size := r.tickStyle.Rectangle(t.Label).Size()
			room = vg.Point{X: max(room.X, size.X), Y: max(room.Y, size.Y)}
		}
	}
	return room
}

// fit returns the ends of a ruler between two edges, drawn in so that no text juts out past the second.
// reach says how far a text extends from its place in that direction.
func (r *ruler) fit(first, second vg.Length, reach func(vg.Rectangle) vg.Length) (start, end vg.Length) {
	farthest, place, last := second, vg.Length(1), second // last is where the text at that place must stand
	consider := func(value float64, style text.Style, content string) {
		share, jut := vg.Length(r.share(value)), reach(style.Rectangle(content))
		if edge := first + vg.Length(share*(second-first)) + jut; content != "" && edge > farthest && 0 < share && share <= 1 {
			farthest, place, last = edge, share, second-jut
		}
	}
	consider((r.from+r.to)/2, r.titleStyle, r.title)
	for _, t := range r.ticks {
		consider(t.Value, r.tickStyle, t.Label)
	}
	scaled := vg.Length(place * first) // the conversion keeps it from being fused
	return scaled / place, (last + scaled - first) / place
}

// axes are the two rulers of a panel.
type axes struct {
	across, down ruler
	tickLine     draw.LineStyle // of across; down has labels alone
}

// draw puts the rulers on the edges of a tile, and returns the room that is left for the marks.
func (a *axes) draw(tile draw.Canvas) draw.Canvas {
	inner := draw.Crop(tile, a.width(), 0, a.height(), 0)
	inner.Min.X, inner.Max.X = a.across.fit(inner.Min.X, inner.Max.X, func(box vg.Rectangle) vg.Length { return box.Min.X + box.Size().X })
	inner.Min.Y, inner.Max.Y = a.down.fit(inner.Min.Y, inner.Max.Y, func(box vg.Rectangle) vg.Length { return box.Min.Y + box.Size().Y })
	a.drawAcross(inner, tile.Min.Y)
	a.drawDown(inner, tile.Min.X)
	return inner
}

// width is what the vertical ruler takes.
func (a *axes) width() vg.Length {
	width := a.down.titleRoom()
	if labels := a.down.labelRoom().X; labels > 0 {
		width = width + labels + a.down.titleStyle.Width(" ")
	}
	return width + sideGap
}

// height is what the horizontal ruler takes.
func (a *axes) height() vg.Length {
	height := a.across.titleRoom()
	if len(a.across.ticks) > 0 {
		height = height + tickLength + a.across.labelRoom().Y
	}
	return height + ruleWidth/2
}

func (a *axes) drawAcross(inner draw.Canvas, bottom vg.Length) {
	r := &a.across
	inner.FillText(r.titleStyle, vg.Point{X: inner.Center().X, Y: bottom}, r.title)
	y := bottom + r.titleRoom() + r.labelRoom().Y
	for _, t := range r.ticks {
		if x := inner.X(r.share(t.Value)); inner.ContainsX(x) {
			inner.FillText(r.tickStyle, vg.Point{X: x, Y: y}, t.Label)
		}
	}
	for _, t := range r.ticks {
		start := y
		if t.Label == "" {
			start += tickLength / 2.0
		}
		if x := inner.X(r.share(t.Value)); inner.ContainsX(x) {
			inner.StrokeLine2(a.tickLine, x, start, x, y+tickLength)
		}
	}
	if len(r.ticks) > 0 {
		y += tickLength
	} else {
		y += ruleWidth / 2
	}
	inner.StrokeLine2(draw.LineStyle{Color: ink(40), Width: ruleWidth}, inner.Min.X, y, inner.Max.X, y)
}

func (a *axes) drawDown(inner draw.Canvas, x vg.Length) {
	r := &a.down
	if r.title != "" {
		x += r.titleStyle.Height(r.title)
		inner.FillText(r.titleStyle, vg.Point{X: x, Y: inner.Center().Y}, r.title)
		x += titleGap
	}
	x += r.labelRoom().X
	for _, t := range r.ticks {
		if y := inner.Y(r.share(t.Value)); inner.ContainsY(y) {
			inner.FillText(r.tickStyle, vg.Point{X: x, Y: y}, t.Label)
		}
	}
}
