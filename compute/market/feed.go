package market

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/sheet"
)

// deliver takes a run of one symbol's rows, which it may change but not keep.
type deliver func(symbol string, run *rows) error

// mostAhead is how many files are unpacked before their turn, if there are cores for them.
const mostAhead = 4

// inTurn yields the sources in order, with the next few already being unpacked.
func (r *reading) inTurn(yield func(int, *source) bool) {
	var stops []func() // of the sources from the current one on
	defer func() {
		for _, stop := range stops {
			stop()
		}
	}()
	ahead := min(parallel.Workers()-1, mostAhead)
	for i, s := range r.sources {
		for _, next := range r.sources[i+len(stops) : min(i+1+ahead, len(r.sources))] {
			stops = append(stops, next.unpackAhead())
		}
		if !yield(i, s) {
			return
		}
		stops[0]()
		stops = stops[1:]
	}
}

// feed delivers a source's rows, oldest first, in UTC and stamped at their start.
func (r *reading) feed(s *source, out deliver) error {
	states := map[string]*seriesState{}
	finish := func(symbol string, run *rows) error {
		state := states[symbol]
		if state == nil {
			state = &seriesState{name: r.seriesOf(s, symbol), clock: clock{zone: s.zone}, bid: math.NaN(), ask: math.NaN()}
			states[symbol] = state
		}
		if err := r.toUTC(s, state, run); err != nil {
			return err
		}
		if s.stampsEnd {
			for i, end := range run.time {
				// An end may be written as the last millisecond of its bar.
				run.time[i] = (end+second-1)/second*second - cmp.Or(r.report.Interval*second, minute)
			}
		}
		if s.quotes {
			ticks := state.midPrices(run)
			for _, line := range run.line[:run.len()-ticks.len()] {
				tally(&r.report.Oddities, "before the first with both a bid and an ask, left out", s.name, line)
			}
			run = ticks
		}
		return out(state.name, run)
	}
	if !s.newestFirst {
		return r.runs(s, finish)
	}
	return reversed(func(out deliver) error { return r.runs(s, out) }, finish)
}

// seriesState is what one symbol's rows in one file carry over from run to run.
type seriesState struct {
	name     string
	clock    clock
	bid, ask float64
}

// runs delivers a source's sound rows in the file's order.
func (r *reading) runs(s *source, out deliver) error {
	var run rows
	var bySymbol [][]int32
	return s.scan(func(b *batch) error {
		for _, f := range b.flaws {
			if f.err != nil {
				if err := r.reject(s.name, f); err != nil {
					return err
				}
			} else if f.reason != "" {
				tally(&r.report.Oddities, f.reason, s.name, f.line)
			}
		}
		if b.len() == 0 {
			return nil
		} else if len(b.symbols) <= 1 {
			return out(b.symbol(0), &b.rows)
		}
		bySymbol = resized(bySymbol, len(b.symbols))
		for row, symbol := range b.symbolOf {
			bySymbol[symbol] = append(bySymbol[symbol], int32(row))
		}
		for symbol, indexes := range bySymbol {
			if bySymbol[symbol] = indexes[:0]; len(indexes) > 0 {
				run.pick(&b.rows, indexes)
				if err := out(b.symbols[symbol], &run); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// badRow is the fault of a row that could be dropped.
type badRow struct{ error }

func (b badRow) Unwrap() error { return b.error }

// reject counts a bad row if such rows are dropped, and otherwise returns its error.
// Dropping is no answer to a cell with two readings.
func (r *reading) reject(file string, f flaw) error {
	if errors.Is(f.err, sheet.ErrAmbiguous) {
		return &sheet.Error{File: file, Row: int(f.line), Err: f.err}
	}
	if !r.options.DropBadRows {
		return &sheet.Error{File: file, Row: int(f.line), Err: badRow{f.err}}
	}
	tally(&r.report.Dropped, f.reason, file, f.line)
	return nil
}

func (r *reading) toUTC(s *source, state *seriesState, run *rows) error {
	if s.zone == nil {
		return nil
	}
	var skipped []int32
	for i, wall := range run.time {
		var ok bool
		run.time[i], ok = state.clock.toUTC(wall, func() bool { return s.kind == KindBars && (i == 0 || !run.sameValues(i, run, i-1)) })
		if !ok {
			err := fmt.Errorf("there was no %s in %s, as the clocks went forward, so check %s",
				time.Unix(0, wall).UTC().Format(timeLayout), s.zone.name, r.options.Setting("tz"))
			if err := r.reject(s.name, flaw{line: run.line[i], reason: "in the hour that daylight saving skips", err: err}); err != nil {
				return err
			}
			skipped = append(skipped, int32(i))
		}
	}
	run.remove(skipped)
	return nil
}

// midPrices turns quotes into ticks, from the first that has both sides.
func (state *seriesState) midPrices(quotes *rows) *rows {
	oneSided := 0
	for i, bid := range quotes.values[priceAt] {
		if !math.IsNaN(bid) {
			state.bid = bid
		}
		if ask := quotes.values[askAt][i]; !math.IsNaN(ask) {
			state.ask = ask
		}
		if quotes.values[priceAt][i] = (state.bid + state.ask) / 2; math.IsNaN(quotes.values[priceAt][i]) {
			oneSided++
		}
	}
	ticks := quotes.slice(oneSided, quotes.len())
	ticks.values = ticks.values[:askAt]
	return ticks
}
