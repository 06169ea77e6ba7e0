package chart

import (
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// legend is the swatches, in rows, and the ramp above the panels.
type legend struct {
	*recorder
	style text.Style
	rows  [][]swatch
	shade *ramp
}

const swatchSize, swatchRoom = 7, 22 * vector.PerPoint

func newLegend(r *recorder, v *view, width vector.Unit) legend {
	l := legend{recorder: r, style: aligned(r.style(textSize, ink(82)), text.XLeft, text.YCenter), shade: v.shade}
	used := width
	key := v.key()
	names := make([]string, len(key))
	for i, s := range key {
		names[i] = s.name
	}
	names = fitted(names, l.style.Font, width-swatchRoom)
	for i, s := range key {
		s.name = names[i]
		need := textWidth(s.name, l.style.Font) + swatchRoom
		if used += need; used > width {
			l.rows, used = append(l.rows, nil), need
		}
		l.rows[len(l.rows)-1] = append(l.rows[len(l.rows)-1], s)
	}
	return l
}

// key returns the legend after its title, if it has one, as a swatch without a colour.
func (v *view) key() []swatch {
	if title := v.legendTitle(); title != "" {
		return slices.Insert(slices.Clone(v.legend), 0, swatch{name: title})
	}
	return v.legend
}

func (l legend) height() vector.Unit {
	rows := len(l.rows)
	if l.shade != nil {
		rows++
	}
	if rows == 0 {
		return 0
	}
	return vector.Unit(rows*legendRow+3) * vector.PerPoint
}

func (l legend) draw(canvas draw.Canvas) {
	at := vg.Point{X: 1, Y: canvas.Max.Y - legendRow/2.0}
	write := func(content string, gap vg.Length) {
		canvas.FillText(l.style, at, content)
		at.X += l.style.Width(content) + gap
	}
	block := func(s swatch, width, advance vg.Length) {
		canvas.FillPolygon(s.color, corners(at.Add(vg.Point{Y: -swatchSize / 2.0}), at.Add(vg.Point{X: width, Y: swatchSize / 2.0})))
		at.X += advance
	}
	if r := l.shade; r != nil {
		write(shortened(r.title, l.style.Font, units(canvas.Max.X)/3), 10)
		write(r.brief().Spell(r.lo), 4)
		for step := 0; step <= shades; step += 2 {
			block(swatch{color: r.color(step)}, 3.5, 3)
		}
		at.X += 4.5
		write(r.brief().Spell(r.hi), 0)
		at = vg.Point{X: 1, Y: at.Y - legendRow}
	}
	for _, row := range l.rows {
		for _, s := range row {
			if s.color.A != 0 {
				block(s, swatchSize, swatchSize+4)
			}
			write(s.name, 11)
		}
		at = vg.Point{X: 1, Y: at.Y - legendRow}
	}
}

func corners(a, b vg.Point) []vg.Point { return []vg.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}} }

// legendTitle is empty where the series' names speak for themselves.
func (v *view) legendTitle() string {
	if v.titledLegend {
		return v.colorTitle
	}
	return ""
}
