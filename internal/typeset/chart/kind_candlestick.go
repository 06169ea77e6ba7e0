package chart

import (
	"cmp"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func init() { register(80, "candlestick", "Candlestick chart", candlestickChart{}) }

// candlestickChart has a candle for each row. Its open is the base of its point, and its close the y.
type candlestickChart struct{}

func (candlestickChart) keys() (needs, may string) {
	return "x open high low close", "tooltip lines"
}

func (candlestickChart) scales() (x, y []string) { return bandScale, numberScale }
func (candlestickChart) traits() traits          { return traits{onePerX: true} }

func (candlestickChart) yScale(f *frame, _ []int) (scale, error) {
	return f.YAxis.numberScale(""), nil
}

func (candlestickChart) read(r reading) error {
	// In the order that ECharts reads.
	return cmp.Or(r.numbers("open", r.frame.Open, "", baseOf), r.numbers("close", r.frame.Close, "", yOf), r.lowAndHigh())
}

func (candlestickChart) summarize(*frame, *panel, []int) error { return nil }

func (candlestickChart) markName() string          { return "candles" }
func (candlestickChart) look(*panel, *series) look { return look{Opacity: 100} }

var rising, falling = distinct[2], distinct[3]

func (candlestickChart) draw(p painter, s *series, _ look) {
	const narrowest = 2 // points
	together := int(units(narrowest)/max(units(p.bandLength()), 1)) + 1
	whole := slices.DeleteFunc(slices.Clone(s.points), func(at point) bool { return !present(at.base + at.y + at.low + at.high) })
	for run := range slices.Chunk(whole, together) {
		first, last := run[0], run[len(run)-1]
		x, low, high := (first.x+last.x)/2, first.low, first.high
		for _, at := range run {
			low, high = min(low, at.low), max(high, at.high)
		}
		paint := rising
		if last.y < first.base {
			paint = falling
		}
		p.whisker(draw.LineStyle{Color: paint, Width: 0.6}, x, low, high, false, false)
		body := p.slotRectangle(slot{width: 0.7 * float64(len(run))}, x, min(first.base, last.y), max(first.base, last.y))
		p.fill(paint, corners(body[0].Sub(vg.Point{Y: 0.3}), body[2].Add(vg.Point{Y: 0.3})))
	}
}

func (candlestickChart) options(o optionMaker) []charts.SingleSeries {
	up, down := vector.Hex(rising), vector.Hex(falling)
	out := o.builtIn(types.ChartKline)
	out.Encode = o.encode(o.series.fields)
	out.ItemStyle = &opts.ItemStyle{Color: up, BorderColor: up, Color0: down, BorderColor0: down}
	return []charts.SingleSeries{out}
}

func (candlestickChart) script() string { return "assets/chart-kinds/candlestick.js" }

func (candlestickChart) subject(x, y, _ string) string      { return yByX(x, y) }
func (candlestickChart) compared() (key string, named bool) { return "close", true }
func (candlestickChart) locate(p *panel, at *point) string  { return p.x.spell(at.x) }
