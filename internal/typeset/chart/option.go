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
	axis := opts.XAxis{Name: s.title, SplitLine: &opts.SplitLine{Show: opts.Bool(c.hasGrid(p, s))}}
	if s.kind == categorical {
		labels := make([]string, len(s.categories))
		for i, g := range s.categories {
			labels[i] = g.label
		}
		axis.Type, axis.Data = "category", labels
		return axis
	}
	axis.Type, axis.Min, axis.Max = s.kind, s.lo, s.hi
	if s.kind == linear {
		axis.Type = "value"
	}
	return axis
}

// seriesOptions returns the ECharts series that draw a panel's nth series: its marks, then any intervals.
func (c *Chart) seriesOptions(p *panel, n int) []charts.SingleSeries {
	s := &p.series[n]
	look := c.look(p, s)
	paint, opacity := vector.Hex(s.color), opts.Float(float32(look.Opacity)/100)
	custom := func(name string) charts.SingleSeries {
		return charts.SingleSeries{
			Type: types.ChartCustom, RenderItem: types.FuncStr(name), DatasetIndex: n, Encode: c.encode(s, len(s.fields)),
		}
	}
	out := charts.SingleSeries{DatasetIndex: n, Encode: c.encode(s, 2), ItemStyle: &opts.ItemStyle{Color: paint}}
	if c.stacked {
		out.Stack = "all"
	}
	switch s.mark {
	case markLine, markArea:
		out.Type, out.Symbol, out.SymbolSize = types.ChartLine, "circle", max(look.DotSize, 5)
		out.ShowSymbol, out.LineStyle = opts.Bool(look.DotSize > 0), &opts.LineStyle{Width: float32(look.LineWidth)}
		if s.mark == markArea {
			out.AreaStyle = &opts.AreaStyle{Opacity: opacity}
		}
	case markBars:
		out.Type, out.BarCategoryGap, out.BarGap = types.ChartBar, "25%", "0%"
		if s.slot.width == bandShare {
			out.BarGap = "-100%"
		}
	case markDots:
		out.Type, out.SymbolSize, out.ItemStyle.Opacity = types.ChartScatter, look.DotSize, opacity
		out.Large = opts.Bool(!s.shaded && p.count() > manyPoints)
		if s.slot.offset != 0 {
			out = custom("dot")
		}
	case markCells:
		out.Type = types.ChartHeatMap
		if !s.shaded {
			out = custom("cell")
		}
	case markCandles:
		up, down := vector.Hex(rising), vector.Hex(falling)
		out.Type, out.Encode = types.ChartKline, c.encode(s, len(s.fields))
		out.ItemStyle = &opts.ItemStyle{Color: up, BorderColor: up, Color0: down, BorderColor0: down}
	case markBins, markBoxes, markStrip:
		out = custom(string(s.mark))
	}
	switch {
	case s.hasBand(p):
		return []charts.SingleSeries{out, custom("band")}
	case s.interval:
		return []charts.SingleSeries{out, custom("whisker")}
	}
	return []charts.SingleSeries{out}
}

// encode says on which axis each of a series' first fields lies.
func (c *Chart) encode(s *series, fields int) *opts.Encode {
	along := make(map[role][]int)
	for i, f := range s.fields[:fields] {
		along[f.role] = append(along[f.role], i)
	}
	if c.horizontal {
		return &opts.Encode{X: along[roleY], Y: along[roleX]}
	}
	return &opts.Encode{X: along[roleX], Y: along[roleY]}
}
