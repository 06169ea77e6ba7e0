package chart

import "github.com/go-echarts/go-echarts/v2/charts"

func init() { register(10, "line", "Line chart", lineChart{}) }

// lineChart joins its points from left to right.
type lineChart struct{}

func (lineChart) keys() (needs, may string) { return "x y", "color low high error tooltip lines" }
func (lineChart) scales() (x, y []string)   { return anyScale, numberScale }
func (lineChart) traits() traits            { return traits{} }

func (lineChart) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (lineChart) read(r reading) error                       { return r.values() }

func (lineChart) summarize(_ *frame, p *panel, _ []int) error {
	for i := range p.series {
		s := &p.series[i]
		s.banded = s.interval && p.x.kind != categorical
	}
	return nil
}

func (lineChart) markName() string { return "line" }

func (lineChart) look(_ *panel, s *series) look {
	switch {
	case len(s.points) <= 30:
		return look{DotSize: 6, LineWidth: 2, Opacity: 100}
	case len(s.points) <= 500:
		return look{LineWidth: 2, Opacity: 100}
	}
	return look{LineWidth: 1, Opacity: 100}
}

func (lineChart) draw(p painter, s *series, look look) { p.curve(s, look, false) }

func (lineChart) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.curve()}
}

func (lineChart) script() string { return "assets/chart-kinds/line.js" }

func (lineChart) subject(x, y, _ string) string      { return yByX(x, y) }
func (lineChart) compared() (key string, named bool) { return "y", false }
func (lineChart) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
