package bars

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/timingtest"
)

var start = time.Date(2024, time.March, 4, 10, 0, 0, 0, time.UTC)

// trades returns rows for so many minutes a day, with count(minute) trades in each, and an ending for every row.
func trades(days, minutes int, count func(minute int) int, ending string) string {
	var text strings.Builder
	rng := rand.New(rand.NewPCG(1, uint64(len(ending))))
	for day := range days {
		for minute := range minutes {
			for i := range count(minute) {
				at := start.AddDate(0, 0, day).Add(time.Duration(minute)*time.Minute + time.Duration(i)*1500*time.Millisecond)
				fmt.Fprintf(&text, "%s,%.2f,%d%s\n", at.Format("2006-01-02 15:04:05.000"), 50+float64(i%2)+rng.Float64()/2, 1+rng.IntN(9), ending)
			}
		}
	}
	return text.String()
}

const header = "time,price,size\n"

func always(n int) func(int) int { return func(int) int { return n } }

func small() Params {
	p := Defaults()
	p.Window, p.MinTrades = 5, 4
	return p
}

func file(t *testing.T, text string) []step.File {
	return timingtest.Files(t, map[string]string{"a.csv": text})
}

func prepare(t *testing.T, text string, p Params) *Study {
	t.Helper()
	s, err := Prepare(file(t, text), p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachFilterCountsItsWindows(t *testing.T) {
	s := prepare(t, header+trades(3, 100, func(minute int) int {
		switch minute {
		case 30:
			return 0
		case 60:
			return 3
		}
		return 6
	}, ""), small())
	// Each day has two runs, which lose 4 windows at their start and 1 at their end. The thin bar is in 5 windows.
	if want := (funnel{missingBar: 3 * 10, fewTrades: 3 * 5, kept: 3 * 84}); s.funnel != want {
		t.Errorf("funnel = %v, want %v", s.funnel, want)
	}
	if !slices.ContainsFunc(s.Samples[timing.Test], func(sample timing.Sample) bool { return s.Bars[sample+1].Trades == 3 }) {
		t.Error("no sample has the thin bar as its target, so the filter looked ahead")
	}
}

func TestNoSampleSpansTwoPeriods(t *testing.T) {
	p := small()
	p.Clock, p.ValidationFrom, p.TestFrom = "UTC+13", "2024-03-06", "2024-03-07" // midnight falls an hour into each session
	s := prepare(t, header+trades(4, 120, always(4), ""), p)
	if got := s.funnel[acrossPeriods]; got != 2*p.Window {
		t.Errorf("%d windows span two periods, want %d", got, 2*p.Window)
	}
	for period := range timing.Periods {
		for _, sample := range s.Samples[period] {
			if s.periodOf(s.Bars[sample+1].Day()) != period || s.periodOf(s.Bars[int(sample)+1-p.Window].Day()) != period {
				t.Fatalf("a sample of the %s period reaches out of it", period)
			}
		}
	}
}

func TestASymbolColumnEqualsSeparateFiles(t *testing.T) {
	a, b := trades(3, 50, always(5), ",A"), trades(3, 50, always(7), ",BB")
	rows := slices.Collect(strings.Lines(a + b))
	slices.Sort(rows)
	mixed := prepare(t, "time,price,size,symbol\n"+strings.Join(rows, ""), small())
	apart, err := Prepare(timingtest.Files(t, map[string]string{
		"A.csv": header + strings.ReplaceAll(a, ",A", ""), "BB.csv": header + strings.ReplaceAll(b, ",BB", ""),
	}), small())
	if err != nil || len(mixed.Symbols) != 2 || !slices.Equal(mixed.Bars, apart.Bars) {
		t.Errorf("the bars of %v differ: %v", mixed.Symbols, err)
	}
}

func TestFilesOfBarsGiveTheSameSamples(t *testing.T) {
	fromTrades := prepare(t, header+trades(3, 50, always(5), ""), small())
	text := "time,open,high,low,close,volume,vwap,trades,tau_high,tau_low\n"
	for _, b := range fromTrades.Bars {
		text += fmt.Sprintf("%d,%v,%v,%v,%v,%v,%v,%d,%v,%v\n", 60*int64(b.Minute), b.Open, b.High, b.Low, b.Close, b.Volume, b.VWAP, b.Trades, b.HighAt, b.LowAt)
	}
	fromBars := prepare(t, text, small())
	fixture.Near(t, "the target's deviation", fromBars.Target.Spread, fromTrades.Target.Spread, 1e-12)
	if fromBars.funnel != fromTrades.funnel || !slices.EqualFunc(fromBars.Bars, fromTrades.Bars, func(a, b timing.Bar) bool {
		return a.Gap() == b.Gap() && a.Surprise() == b.Surprise()
	}) {
		t.Error("the samples, gaps or flags differ")
	}
}

func TestQuotesCountAtTheirMidPrice(t *testing.T) {
	s := prepare(t, "time,bid,bid_size,ask,ask_size\n"+trades(3, 50, always(5), ",52,1"), small())
	if b := s.Bars[0]; !s.Report.Quotes || b.Low < 51 || b.High > 52 {
		t.Errorf("quotes: %v, first bar: %+v", s.Report.Quotes, b)
	}
}

func TestBadInputSaysWhatIsMissing(t *testing.T) {
	const bar, barHeader = "2024-03-04 10:00,2,3,1,2,10%[1]s\n2024-03-04 10:01,2,3,1,2,10%[1]s\n", "time,open,high,low,close,volume"
	sound := header + trades(3, 50, always(5), "")
	for name, c := range map[string]struct {
		text, params string
		want         []string
	}{
		"plain bars":    {barHeader + "\n" + fmt.Sprintf(bar, ""), "", []string{"2 plain bars", "tau_high", "needs trades"}},
		"times too big": {barHeader + ",vwap,trades,tau_high,tau_low\n" + fmt.Sprintf(bar, ",2,40,31,2"), "", []string{"tau_high 31", "from 0 to 1"}},
		"few trades":    {header + trades(3, 50, always(3), ""), "", []string{"the median bar has 3", "135 removed: a bar has under 4 trades", "0 kept"}},
		"few days":      {header + trades(2, 50, always(5), ""), "", []string{"fall on 2 days", "90 kept"}},
		"price floor":   {sound, `, "price_floor": 60`, []string{"135 removed: a low is under the price floor"}},
		"empty period":  {sound, `, "validation_from": "2024-03-05", "test_from": "2025-01-01"`, []string{"the test period has 0 samples"}},
		"periods":       {sound, `, "validation_from": "2024-03-06", "test_from": "2024-03-05"`, []string{"must be later"}},
		"window":        {sound, `, "window": 513`, []string{"from 1 to 512"}},
		"clock":         {sound, `, "clock": "Mars"`, []string{"clock", "Mars"}},
		"a spread":      {"time,price,size,symbol\n" + strings.ReplaceAll(trades(3, 50, always(5), ",NQH4-NQM4"), ",50.", ",-50."), "", []string{"above 0"}},
	} {
		t.Run(name, func(t *testing.T) {
			err := Run(timingtest.New(t, file(t, c.text)...).Job(`{"window": 5, "min_trades": 4` + c.params + "}"))
			for _, want := range c.want {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want it to say %q", err, want)
				}
			}
		})
	}
}

func TestPublishBarsLimitsWhatIsFrozen(t *testing.T) {
	inputs := file(t, header+trades(3, 50, always(8), ""))
	paths := func(publish blur.Publish) []float64 {
		p := timingtest.New(t, inputs...).Run("bars", Run, fmt.Sprintf(`{"window": 5, "min_trades": 4, "publish_bars": %q}`, publish))
		return p.Column("bars", "paths", "price").Numbers
	}
	if prices := paths(blur.Prices); slices.Min(prices) < 50 || slices.Max(prices) > 52 {
		t.Errorf("prices run from %v to %v", slices.Min(prices), slices.Max(prices))
	}
	if relative := paths(blur.Relative); relative[0] != 0 || slices.Max(relative) < 100 {
		t.Errorf("relative paths start at %v and reach %v, want 0 and some 200 bp", relative[0], slices.Max(relative))
	}
	if none := paths(blur.None); len(none) > 0 {
		t.Errorf("%d prices were frozen", len(none))
	}
}

func TestExampleFiguresAgreeWithTheBlurredPathAndNotWithThePrices(t *testing.T) {
	inputs := file(t, header+trades(3, 50, always(8), ""))
	run := func(publish blur.Publish) *timingtest.Project {
		return timingtest.New(t, inputs...).Run("bars", Run, fmt.Sprintf(`{"window": 5, "min_trades": 4, "publish_bars": %q}`, publish))
	}
	exact, blurred := run(blur.Prices), run(blur.Relative)
	ranges := blurred.Column("bars", "examples", "range_bp").Numbers
	for i, exactRange := range exact.Column("bars", "examples", "range_bp").Numbers {
		if math.Abs(ranges[i]/exactRange-1) < 1e-3 {
			t.Errorf("example %d has its exact range of %v bp, which with the tick gives its price", i, exactRange)
		}
	}
	line := slices.Index(blurred.Column("bars", "paths", "line").Texts, "Between high and low")
	levels, seconds := blurred.Column("bars", "paths", "price").Numbers, blurred.Column("bars", "paths", "second").Numbers
	fixture.Near(t, "the first range", ranges[0], math.Abs(levels[line]-levels[line+1])/math.Sqrt(4*math.Ln2), 1e-4)
	times := []float64{exact.Column("bars", "examples", "high_second").Numbers[0], exact.Column("bars", "examples", "low_second").Numbers[0]}
	fixture.AllNear(t, "the times of its extremes", seconds[line:line+2], slices.Sorted(slices.Values(times)), 0)
}

func TestSeriesAreNamedByTheirRowsAndNotByTheirFiles(t *testing.T) {
	inputs := timingtest.Files(t, map[string]string{
		"client-x.csv": header + trades(3, 50, always(8), ""),
		"client-y.csv": "time,price,size,symbol\n" + trades(3, 50, always(8), ",ZZZ"),
	})
	for show, want := range map[bool][]string{false: {"Series 2", "ZZZ"}, true: {"ZZZ", "client-x"}} {
		p := timingtest.New(t, inputs...).Run("bars", Run, fmt.Sprintf(`{"window": 5, "min_trades": 4, "show_names": %v}`, show))
		names := slices.Concat(p.Column("bars", "minutes", "symbol").Texts, p.Column("bars", "examples", "symbol").Texts)
		if got := slices.Compact(slices.Sorted(slices.Values(names))); !slices.Equal(got, want) {
			t.Errorf("with show_names %v the series are %q, want %q", show, got, want)
		}
	}
}
