package chart

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/types"
)

func init() { register(30, "bar", "Bar chart", barChart{}) }

// barChart has a bar for each row, side by side or stacked.
type barChart struct{}

func (barChart) keys() (needs, may string) {
	return "x y", "color low high error stack horizontal tooltip lines"
}

func (barChart) scales() (x, y []string) { return bandScale, numberScale }
func (barChart) traits() traits          { return traits{standsOnZero: true, onePerX: true} }

func (barChart) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (barChart) read(r reading) error                       { return r.values() }

func (barChart) summarize(f *frame, p *panel, _ []int) error {
	if f.spec.Stack {
		return stack(p.series)
	}
	p.dodge()
	return nil
}

func (barChart) markName() string          { return "bars" }
func (barChart) look(*panel, *series) look { return look{Opacity: 100, inkWhiskers: true} }

func (barChart) draw(p painter, s *series, _ look) {
	for _, at := range s.points {
		if !present(at.y) {
			continue
		}
		outline := p.slotRectangle(s.slot, at.x, at.base, at.top())
		if !s.stacked {
			outline = p.standing(outline[0], outline[2], at.y)
		}
		p.fill(s.color, outline)
	}
}

func (barChart) options(o optionMaker) []charts.SingleSeries {
	out := o.builtIn(types.ChartBar)
	out.BarCategoryGap, out.BarGap = "25%", "0%"
	if o.series.slot.width == bandShare {
		out.BarGap = "-100%"
	}
	return []charts.SingleSeries{out}
}

func (barChart) script() string { return "assets/chart-kinds/bar.js" }

func (barChart) subject(x, y, _ string) string      { return yByX(x, y) }
func (barChart) compared() (key string, named bool) { return "y", false }
func (barChart) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
