package chart

import "github.com/go-echarts/go-echarts/v2/charts"

func init() { register(40, "scatter", "Scatter plot", scatterPlot{}) }

// scatterPlot has a dot for each row.
type scatterPlot struct{}

func (scatterPlot) keys() (needs, may string) {
	return "x y", "color low high error horizontal tooltip lines"
}

func (scatterPlot) scales() (x, y []string) { return anyScale, numberScale }
func (scatterPlot) traits() traits          { return traits{shading: shadesMeasures, scattered: true} }

func (scatterPlot) yScale(f *frame, rows []int) (scale, error) { return f.scaleOfY(rows) }
func (scatterPlot) read(r reading) error                       { return r.values() }

func (scatterPlot) summarize(_ *frame, p *panel, _ []int) error {
	p.dodge()
	return nil
}

func (scatterPlot) markName() string { return "dots" }

func (scatterPlot) look(p *panel, s *series) look {
	switch count := p.count(); {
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

func (scatterPlot) draw(p painter, s *series, look look) { p.cloud(s, look) }

func (scatterPlot) options(o optionMaker) []charts.SingleSeries {
	return []charts.SingleSeries{o.cloud()}
}

func (scatterPlot) script() string { return "assets/chart-kinds/scatter.js" }

func (scatterPlot) subject(x, y, _ string) string      { return yByX(x, y) }
func (scatterPlot) compared() (key string, named bool) { return "y", false }
func (scatterPlot) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
