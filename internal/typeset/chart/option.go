package chart

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// option returns a panel's ECharts option: its axes, and series that read the panel's datasets by number.
// JSON holds no functions, so assets/chart-option.js adds the formatters and replaces each renderItem by the one so named.
func (c *Chart) option(p *panel) (json.RawMessage, error) {
	across, down := c.sides(p)
	x, y := c.axisOption(p, across), c.axisOption(p, down)
	out := charts.NewCustom()
	out.SetGlobalOptions(charts.WithXAxisOpts(x), charts.WithYAxisOpts(opts.YAxis{
		Type: y.Type, Name: y.Name, Data: y.Data, Min: y.Min, Max: y.Max,
		SplitLine: y.SplitLine, Inverse: opts.Bool(c.readsDownward(down)),
	}))
	for i := range p.series {
		out.MultiSeries = append(out.MultiSeries, c.seriesOptions(p, i)...)
	}
	// Validate would only overwrite the categories, and the other keys are defaults that the theme replaces.
	option := out.JSON()
	maps.DeleteFunc(option, func(key string, _ any) bool { return !slices.Contains([]string{"xAxis", "yAxis", "series"}, key) })
	return json.Marshal(option)
}

func (c *Chart) axisOption(p *panel, s *scale) opts.XAxis {
	axis := opts.XAxis{Name: s.heading(s.title, s.strideFor(mostNames)), SplitLine: &opts.SplitLine{Show: opts.Bool(c.hasGrid(p, s))}}
	if s.kind == categorical {
		labels := make([]string, len(s.categories))
		for i, g := range s.categories {
			labels[i] = g.label
		}
		axis.Type, axis.Data = "category", labels
		return axis
	}
	axis.Type, axis.Min, axis.Max = s.kind, s.lo, s.hi
	if s.kind != logarithmic { // ECharts' own axis of times knows no zones, and nothing finer than a millisecond
		axis.Type = "value"
	}
	return axis
}

// seriesOptions returns the ECharts series that draw a panel's nth series: its marks, then any intervals.
func (c *Chart) seriesOptions(p *panel, n int) []charts.SingleSeries {
	s := &p.series[n]
	o := optionMaker{panel: p, series: s, look: s.mark.look(p, s), dataset: n, horizontal: c.horizontal}
	marks := s.mark.options(o)
	switch {
	case s.banded:
		return append(marks, o.custom("band"))
	case s.interval:
		return append(marks, o.custom("whisker"))
	}
	return marks
}

// optionMaker makes ECharts series that read the dataset of one series.
type optionMaker struct {
	panel      *panel
	series     *series
	look       look
	dataset    int
	horizontal bool
}

// builtIn returns a series of one of ECharts' own types.
func (o optionMaker) builtIn(seriesType string) charts.SingleSeries {
	out := charts.SingleSeries{
		Type: seriesType, DatasetIndex: o.dataset, Encode: o.encode(o.series.fields[:2]),
		ItemStyle: &opts.ItemStyle{Color: vector.Hex(o.series.color)},
	}
	if o.series.stacked {
		out.Stack = "all"
	}
	return out
}

// custom returns a series that the page's scripts draw, with the renderer so named.
func (o optionMaker) custom(renderer string) charts.SingleSeries {
	return charts.SingleSeries{
		Type: types.ChartCustom, RenderItem: types.FuncStr(renderer),
		DatasetIndex: o.dataset, Encode: o.encode(o.series.fields),
	}
}

// curve matches painter.curve.
func (o optionMaker) curve() charts.SingleSeries {
	out := o.builtIn(types.ChartLine)
	out.Symbol, out.SymbolSize, out.ShowSymbol = "circle", max(o.look.DotSize, 5), opts.Bool(o.look.DotSize > 0)
	out.LineStyle = &opts.LineStyle{Width: float32(o.look.LineWidth)}
	return out
}

// cloud matches painter.cloud.
func (o optionMaker) cloud() charts.SingleSeries {
	if o.series.slot.offset != 0 {
		return o.custom("dot")
	}
	out := o.builtIn(types.ChartScatter)
	out.SymbolSize, out.ItemStyle.Opacity = o.look.DotSize, o.opacity()
	out.Large = opts.Bool(!o.series.shaded && o.panel.count() > manyPoints)
	return out
}

func (o optionMaker) opacity() types.Float { return opts.Float(float32(o.look.Opacity) / 100) }

// encode says on which axis each of a series' first fields lies.
func (o optionMaker) encode(fields []field) *opts.Encode {
	along := make(map[role][]int)
	for i, f := range fields {
		along[f.role] = append(along[f.role], i)
	}
	if o.horizontal {
		return &opts.Encode{X: along[roleY], Y: along[roleX]}
	}
	return &opts.Encode{X: along[roleX], Y: along[roleY]}
}
