package chart

import (
	"image/color"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/types"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func init() { register(70, "heatmap", "Heatmap", heatmap{}) }

// heatmap colours a cell for each pair of categories.
type heatmap struct{}

func (heatmap) keys() (needs, may string) { return "x y color", "tooltip" }
func (heatmap) scales() (x, y []string)   { return bandScale, bandScale }
func (heatmap) traits() traits            { return traits{shading: shadesNumbers} }

func (heatmap) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (heatmap) read(r reading) error                       { return r.values() }

func (heatmap) summarize(f *frame, p *panel, _ []int) error {
	return f.checkOnePerPlace(p, p.series...)
}

func (heatmap) markName() string          { return "cells" }
func (heatmap) look(*panel, *series) look { return look{Opacity: 100} }

// coarseCell is the least size of a cell among many.
const coarseCell = 5 * vector.PerPoint

func (heatmap) draw(p painter, s *series, _ look) {
	label := aligned(p.style(tickSize, s.color), text.XCenter, text.YCenter)
	labelled := s.shaded && valuesFitCells(p, s, label)
	grid := vector.Point{X: 1, Y: 1}
	if p.panel.count() > manyMarks {
		grid = vector.Point{X: coarseCell, Y: coarseCell}
	}
	for _, at := range s.points {
		paint := p.colorOf(s, &at)
		p.cell(paint, p.at(at.x-0.5, at.y-0.5), p.at(at.x+0.5, at.y+0.5), grid)
		if labelled {
			label.Color = legibleOn(paint)
			p.canvas.FillText(label, p.at(at.x, at.y), p.view.shade.brief().Spell(at.amount))
		}
	}
}

func valuesFitCells(p painter, s *series, style text.Style) bool {
	if units(p.canvas.Size().Y) < units(leading*tickSize*vg.Length(len(p.panel.y.categories))) {
		return false
	}
	room := units(p.bandLength() - 3)
	return !slices.ContainsFunc(s.points, func(at point) bool {
		return textWidth(p.view.shade.brief().Spell(at.amount), style.Font) > room
	})
}

// legibleOn returns white, or a black that is not ink and so stays black on a dark page.
func legibleOn(c color.NRGBA) color.NRGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 120_000 {
		return vector.RGB(0x111111)
	}
	return vector.RGB(0xffffff)
}

func (heatmap) options(o optionMaker) []charts.SingleSeries {
	if o.series.shaded {
		return []charts.SingleSeries{o.builtIn(types.ChartHeatMap)}
	}
	return []charts.SingleSeries{o.custom("cell")}
}

func (heatmap) script() string { return "assets/chart-kinds/heatmap.js" }

func (heatmap) subject(x, y, color string) string {
	return "of " + color + " by " + x + " and " + y
}

func (heatmap) compared() (key string, named bool) { return "color", false }

func (heatmap) locate(p *panel, at *point) string {
	return p.x.spell(at.x) + ", " + p.y.spell(at.y)
}
