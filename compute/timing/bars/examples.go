package bars

import (
	"cmp"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"time"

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
func (e *examples) show(publish string) (rows []exampleRow, paths []pathRow) {
	if publish == None || len(e.drawn) == 0 {
		return nil, nil
	}
	add := func(name string, x *example) {
		rows = append(rows, exampleRow{
			name, x.symbol, stamp(x.bar.Minute), second(x.bar.HighAt), second(x.bar.LowAt),
			timing.BasisPoints * math.Sqrt(x.bar.RangeVariance()), timing.BasisPoints * math.Sqrt(x.bar.TimingVariance()), x.bar.Surprise(),
		})
		paths = append(paths, x.path(name, publish)...)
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

// path returns the first, highest, lowest and last trade of each second, and the line between the bar's extremes.
func (x *example) path(name, publish string) (rows []pathRow) {
	add := func(line string, at float32, price float64) {
		if publish == Relative {
			price = math.Round(100*timing.BasisPoints*math.Log(price/x.bar.Open)) / 100
		}
		rows = append(rows, pathRow{name, line, second(at), price})
	}
	addExtremes := func(line string, b timing.Bar) {
		add(line, b.LowAt, b.Low)
		add(line, b.HighAt, b.High)
		if b.Order < 0 {
			slices.Reverse(rows[len(rows)-2:])
		}
	}
	for i := range x.seconds {
		if b := x.seconds[i].Bar(); b.Trades > 0 {
			add("Price", b.OpenAt, b.Open)
			addExtremes("Price", b)
			add("Price", b.CloseAt, b.Close)
		}
	}
	addExtremes("Between high and low", x.bar)
	return slices.Compact(rows)
}
