package chart

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"gonum.org/v1/plot/vg/draw"
)

func init() { register(60, "box", "Box plot", boxPlot{}) }

// boxPlot shows the quartiles of the values in each category.
type boxPlot struct{}

func (boxPlot) keys() (needs, may string) { return "x y", "color horizontal lines" }
func (boxPlot) scales() (x, y []string)   { return bandScale, numberScale }
func (boxPlot) traits() traits            { return traits{anyRowCount: true} }

func (boxPlot) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (boxPlot) read(r reading) error                       { return r.values() }

// summarize replaces each series by its boxes, and by a series of the values beyond their whiskers.
func (boxPlot) summarize(_ *frame, p *panel, _ []int) error {
	p.dodge()
	var summaries []series
	for _, s := range p.series {
		boxes, outliers := s, s
		boxes.points, boxes.fields = nil, quartileFields(s.fields[0], "low", "high")
		outliers.points, outliers.fields = nil, []field{s.fields[0], {"outlier", "outlier", s.fields[1].title, roleY, yOf}}
		outliers.mark, outliers.part = outlierDots{}, "outliers"
		for x, values := range s.distributions() {
			box, beyond := boxOf(x, values)
			boxes.points, outliers.points = append(boxes.points, box), append(outliers.points, beyond...)
		}
		summaries = append(summaries, boxes)
		if len(outliers.points) > 0 {
			summaries = append(summaries, outliers)
		}
	}
	p.series = summaries
	return nil
}

// boxOf follows Tukey: whiskers reach the last values within 1.5 interquartile ranges of the box.
func boxOf(x float64, sorted []float64) (box point, outliers []point) {
	box = quartilesOf(x, sorted)
	box.low, box.high = box.lower, box.upper
	reach := float64(1.5 * (box.upper - box.lower))
	for _, value := range sorted {
		if value < box.lower-reach || value > box.upper+reach {
			outliers = append(outliers, point{x: x, y: value, row: -1})
		} else {
			box.low, box.high = min(box.low, value), max(box.high, value)
		}
	}
	return box, outliers
}

func (boxPlot) markName() string          { return "boxes" }
func (boxPlot) look(*panel, *series) look { return look{LineWidth: 1.5, Opacity: 28} }

// boxShare is the part of its slot that a box fills, up to widestBox pixels.
const boxShare, widestBox = 0.8, 64

func (boxPlot) draw(p painter, s *series, look look) {
	style := draw.LineStyle{Color: s.color, Width: 1}
	box := p.narrowed(s.slot, boxShare, widestBox)
	for _, at := range s.points {
		outline := p.slotRectangle(box, at.x, at.lower, at.upper)
		p.fill(faded(s.color, look.Opacity), outline)
		p.stroke(style, append(outline, outline[0], outline[1])...)
		p.whisker(style, at.x+box.offset, at.lower, at.low, false, true)
		p.whisker(style, at.x+box.offset, at.upper, at.high, false, true)
		median := p.slotRectangle(box, at.x, at.y, at.y)
		p.stroke(draw.LineStyle{Color: s.color, Width: 2}, median[0], median[2])
	}
}

func (boxPlot) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.custom("boxes")}
}

func (boxPlot) script() string { return "assets/chart-kinds/box.js" }

func (boxPlot) subject(x, y, _ string) string      { return yByX(x, y) }
func (boxPlot) compared() (key string, named bool) { return "y", true }
func (boxPlot) locate(p *panel, at *point) string  { return p.x.spell(at.x) }

// outlierDots is the mark of the values beyond the whiskers.
type outlierDots struct{}

func (outlierDots) markName() string                     { return "dots" }
func (outlierDots) look(*panel, *series) look            { return look{DotSize: 4, Opacity: 70} }
func (outlierDots) draw(p painter, s *series, look look) { p.cloud(s, look) }

func (outlierDots) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.cloud()}
}
