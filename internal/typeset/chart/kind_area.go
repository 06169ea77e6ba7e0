package chart

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

func init() { register(20, "area", "Area chart", areaChart{}) }

// areaChart fills what lies under a line.
type areaChart struct{}

func (areaChart) keys() (needs, may string) { return "x y", "color stack tooltip lines" }
func (areaChart) scales() (x, y []string)   { return anyScale, numberScale }
func (areaChart) traits() traits            { return traits{standsOnZero: true} }

func (areaChart) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (areaChart) read(r reading) error                       { return r.values() }

func (areaChart) summarize(f *frame, p *panel, _ []int) error {
	if f.spec.Stack {
		return stack(p.series)
	}
	return nil
}

func (areaChart) markName() string { return "area" }

func (areaChart) look(_ *panel, s *series) look {
	if s.stacked {
		return look{LineWidth: 1, Opacity: 80}
	}
	return look{LineWidth: 1.5, Opacity: 28}
}

func (areaChart) draw(p painter, s *series, look look) { p.curve(s, look, true) }

func (areaChart) options(o optionMaker) []charts.SingleSeries {
	out := o.curve()
	out.AreaStyle = &opts.AreaStyle{Opacity: o.opacity()}
	return []charts.SingleSeries{out}
}

func (areaChart) script() string { return "assets/chart-kinds/area.js" }

func (areaChart) subject(x, y, _ string) string      { return yByX(x, y) }
func (areaChart) compared() (key string, named bool) { return "y", false }
func (areaChart) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
