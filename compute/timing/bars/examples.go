package bars

import (
	"cmp"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/timing"
)

// candidates is how many bars keep their paths while the trades pass.
const candidates = 64

// examples draws bars by lot. A bar's lot depends on nothing but its symbol and minute, so
// the draw does not depend on the order in which the symbols are read.
type examples struct {
	minTrades int
	drawn     []*example // by lot
	spare     *example   // the last that fell out of the draw
}

// example is a bar and its path, which is kept as a small bar for each second.
type example struct {
	lot     uint64
	symbol  string
	bar     timing.Bar
	seconds [60]timing.Builder
}

// consider returns room for the path of a bar that starts, or nil if the bar cannot be drawn.
func (e *examples) consider(symbol string, minute int32) *example {
	lot := rand.NewPCG(uint64(minute), uint64(crc32.ChecksumIEEE([]byte(symbol)))).Uint64()
	if len(e.drawn) == candidates && lot > e.drawn[candidates-1].lot {
		return nil
	}
	path := e.spare
	if e.spare = nil; path == nil {
		path = new(example)
	}
	*path = example{lot: lot, symbol: symbol}
	return path
}

// add takes the next trades of the bar with the given start.
func (x *example) add(start int64, times []int64, prices, sizes []float64) {
	const second = int64(time.Second)
	for from, to := 0, 0; from < len(times); from = to {
		i := max(0, times[from]-start) / second
		for end := start + (i+1)*second; to < len(times) && times[to] < end; {
			to++
		}
		x.seconds[i].Add(times[from:to], prices[from:to], sizes[from:to])
	}
}

func (e *examples) offer(path *example, bar timing.Bar) {
	if int(bar.Trades) < e.minTrades || bar.Gap() == 0 {
		e.spare = path
		return
	}
	path.bar = bar
	at, _ := slices.BinarySearchFunc(e.drawn, path, func(a, b *example) int { return cmp.Compare(a.lot, b.lot) })
	if e.drawn = slices.Insert(e.drawn, at, path); len(e.drawn) > candidates {
		e.drawn, e.spare = e.drawn[:candidates], e.drawn[candidates]
	}
}

type exampleRow struct {
	Example  string  `json:"example"`
	Symbol   string  `json:"symbol"`
	Time     string  `json:"time"`
	HighAt   float64 `json:"high_second"`
	LowAt    float64 `json:"low_second"`
	RangeBP  float64 `json:"range_bp"`
	TimingBP float64 `json:"timing_bp"`
	Surprise bool    `json:"surprise"`
}

type pathRow struct {
	Example string  `json:"example"`
	Line    string  `json:"line"`
	Second  float64 `json:"second"`
	Price   float64 `json:"price"`
}

// show picks from the draw the widest, the middle and the narrowest gap, and a surprise.
func (e *examples) show(publish blur.Publish, names map[string]string) (rows []exampleRow, paths []pathRow) {
	if publish == blur.None || len(e.drawn) == 0 {
		return nil, nil
	}
	add := func(name string, x *example) {
		path, bar := x.path(name), x.bar
		if publish == blur.Relative {
			bar.Low, bar.High = x.blur(path)
		}
		rows = append(rows, exampleRow{
			name, names[x.symbol], stamp(bar.Minute), second(bar.HighAt), second(bar.LowAt),
			timing.BasisPoints * math.Sqrt(bar.RangeVariance()), timing.BasisPoints * math.Sqrt(bar.TimingVariance()), x.bar.Surprise(),
		})
		paths = slices.Concat(paths, path, betweenExtremes(path))
	}
	byGap := slices.SortedStableFunc(slices.Values(e.drawn), func(a, b *example) int { return cmp.Compare(a.bar.Gap(), b.bar.Gap()) })
	shown := []*example{byGap[len(byGap)-1], byGap[len(byGap)/2], byGap[0]}
	for i, name := range []string{"Long gap", "Middling gap", "Short gap"} {
		add(name, shown[i])
	}
	if i := slices.IndexFunc(e.drawn, func(x *example) bool { return x.bar.Surprise() && !slices.Contains(shown, x) }); i >= 0 {
		add("Surprise", e.drawn[i])
	}
	return rows, paths
}

func second(fraction float32) float64 { return math.Round(6000*float64(fraction)) / 100 }

// path returns the first, highest, lowest and last trade of each second.
func (x *example) path(name string) (rows []pathRow) {
	row := func(at float32, price float64) pathRow { return pathRow{name, "Price", second(at), price} }
	for i := range x.seconds {
		b := x.seconds[i].Bar()
		if b.Trades == 0 {
			continue
		}
		earlier, later := row(b.LowAt, b.Low), row(b.HighAt, b.High)
		if b.Order < 0 {
			earlier, later = later, earlier
		}
		rows = append(rows, row(b.OpenAt, b.Open), earlier, later, row(b.CloseAt, b.Close))
	}
	return slices.Compact(rows)
}

// blur turns a path into its likeness, in basis points from the open. It returns that one's low and high as prices.
func (x *example) blur(path []pathRow) (low, high float64) {
	var unpublished []float64
	for i := range x.seconds {
		if b := x.seconds[i].Bar(); b.Trades > 0 {
			unpublished = append(unpublished, b.Volume, float64(b.Trades))
		}
	}
	levels := blur.Path(pricesOf(path), unpublished)
	for i, level := range levels {
		path[i].Price = timing.BasisPoints * level
	}
	return math.Exp(slices.Min(levels)), math.Exp(slices.Max(levels))
}

// betweenExtremes returns the line from a path's first high to its first low, or the other way.
func betweenExtremes(path []pathRow) []pathRow {
	prices := pricesOf(path)
	highAt, lowAt := slices.Index(prices, slices.Max(prices)), slices.Index(prices, slices.Min(prices))
	line := []pathRow{path[min(highAt, lowAt)], path[max(highAt, lowAt)]}
	for i := range line {
		line[i].Line = "Between high and low"
	}
	return line
}

func pricesOf(path []pathRow) []float64 {
	prices := make([]float64, len(path))
	for i, row := range path {
		prices[i] = row.Price
	}
	return prices
}
