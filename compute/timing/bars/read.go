package bars

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/timing"
)

// bySymbol holds each symbol's bars in time order.
type bySymbol map[string][]timing.Bar

func (s *Study) read(files []step.File) error {
	wall, err := market.WallClock(s.params.Clock)
	if err != nil {
		return fmt.Errorf("clock: %w", err)
	}
	all, err := s.readTrades(files)
	if errors.Is(err, market.ErrOtherKind) {
		all, err = s.readBars(files)
	}
	if err != nil {
		return err
	}
	count := 0
	for _, bars := range all {
		count += len(bars)
	}
	s.Symbols, s.Bars = slices.Sorted(maps.Keys(all)), make([]timing.Bar, 0, count)
	for i, symbol := range s.Symbols {
		for _, b := range all[symbol] {
			b.Symbol, b.Wall = int32(i), int32(wall(60*int64(b.Minute))/60)
			if b.Low <= 0 {
				return fmt.Errorf("%s has a price of %v at %s, but log returns need prices above 0", symbol, b.Low, stamp(b.Minute))
			} else if b.Wall < 0 {
				return fmt.Errorf("%s has a trade at %s, before 1970", symbol, stamp(b.Minute))
			}
			s.Bars = append(s.Bars, b)
		}
		delete(all, symbol)
	}
	return nil
}

func stamp(minute int32) string {
	return time.Unix(60*int64(minute), 0).UTC().Format("2006-01-02 15:04 UTC")
}

// tape turns one symbol's trades into bars as they pass.
type tape struct {
	symbol   string
	examples *examples
	bars     []timing.Bar

	open    bool
	start   int64 // of the open bar, in Unix nanoseconds
	builder timing.Builder
	path    *example // of the open bar, if it may become an example
}

func (s *Study) readTrades(files []step.File) (all bySymbol, err error) {
	tapes := map[string]*tape{}
	s.Report, err = market.StreamTicks(files, s.params.Options, func(ticks market.Ticks) error {
		if tapes[ticks.Symbol] == nil {
			tapes[ticks.Symbol] = &tape{symbol: ticks.Symbol, examples: &s.examples}
		}
		tapes[ticks.Symbol].add(ticks)
		return nil
	})
	all = bySymbol{}
	for symbol, t := range tapes {
		t.closeBar()
		all[symbol] = t.bars
	}
	return all, err
}

const minute = int64(time.Minute)

func (t *tape) add(ticks market.Ticks) {
	for from := 0; from < len(ticks.Time); {
		if now := ticks.Time[from]; now-t.start >= minute || !t.open {
			t.closeBar()
			t.open, t.start, t.builder = true, now-now%minute, timing.Builder{}
			t.path = t.examples.consider(t.symbol, int32(now/minute))
		}
		within, _ := slices.BinarySearch(ticks.Time[from:], t.start+minute)
		to := from + within
		t.builder.Add(ticks.Time[from:to], ticks.Price[from:to], ticks.Size[from:to])
		if t.path != nil {
			t.path.add(t.start, ticks.Time[from:to], ticks.Price[from:to], ticks.Size[from:to])
		}
		from = to
	}
}

func (t *tape) closeBar() {
	if !t.open {
		return
	}
	b := t.builder.Bar()
	b.Minute = int32(t.start / minute)
	t.bars = append(t.bars, b)
	if t.path != nil {
		t.examples.offer(t.path, b)
	}
}

// The columns that files of bars must have beside their prices.
const vwapColumn, tradesColumn, highColumn, lowColumn = "vwap", "trades", "tau_high", "tau_low"

func (s *Study) readBars(files []step.File) (bySymbol, error) {
	defer timing.CollectEagerly()()
	needed := []string{vwapColumn, tradesColumn, highColumn, lowColumn}
	series, report, err := market.ReadSeries(files, s.params.Options, needed...)
	if err != nil {
		return nil, err
	}
	s.Report = report
	all := bySymbol{}
	for i, bars := range series {
		series[i] = nil // so that not all the bars are held twice
		lacking := slices.DeleteFunc(slices.Clone(needed), func(name string) bool { return bars.Extra[name] != nil })
		if len(lacking) > 0 {
			return nil, fmt.Errorf("the files hold %d plain bars, without the %s %s. The study needs trades (time, price, size), "+
				"or minute bars that also give their VWAP, their number of trades, and the times of their high and low as fractions of the minute",
				report.Rows, plural(len(lacking), "column"), strings.Join(lacking, ", "))
		} else if report.Interval != 60 || report.Intervals != nil {
			return nil, fmt.Errorf("the files hold bars of %s, but the study needs trades or bars of one minute", report.SpellInterval())
		}
		if all[bars.Symbol], err = enhanced(bars); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func enhanced(bars *market.Instrument) ([]timing.Bar, error) {
	result := make([]timing.Bar, 0, bars.Len())
	for i, start := range bars.Time {
		b := timing.Bar{
			Open: bars.Open[i], High: bars.High[i], Low: bars.Low[i], Close: bars.Close[i], Minute: int32(start / 60),
			VWAP:  bars.Extra[vwapColumn][i],
			Times: timing.Times{HighAt: float32(bars.Extra[highColumn][i]), LowAt: float32(bars.Extra[lowColumn][i]), CloseAt: 1},
		}
		trades := bars.Extra[tradesColumn][i]
		switch {
		case trades == 0:
			continue // a vendor's filler for a minute without trades
		case !(trades > 0 && b.VWAP > 0):
			return nil, fmt.Errorf("the bar of %s at %s needs %s and %s above 0, not %v and %v", bars.Symbol, stamp(b.Minute), tradesColumn, vwapColumn, trades, b.VWAP)
		case !(min(b.HighAt, b.LowAt) >= 0 && max(b.HighAt, b.LowAt) <= 1):
			return nil, fmt.Errorf("the bar of %s at %s has %s %v and %s %v, but these must be fractions of the minute, from 0 to 1",
				bars.Symbol, stamp(b.Minute), highColumn, b.HighAt, lowColumn, b.LowAt)
		}
		if bars.Volume != nil {
			b.Volume, b.Dollars = bars.Volume[i], bars.Volume[i]*b.VWAP
		}
		b.Trades, b.Order = int32(trades), int8(cmp.Compare(b.HighAt, b.LowAt))
		result = append(result, b)
	}
	return result, nil
}
