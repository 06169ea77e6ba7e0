package market

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// series gathers one symbol's bars, with their times in seconds.
type series struct {
	rows
	origins  []origin
	latest   int64 // the time of the last bar added
	unsorted bool  // some bar is not later than the one before it
}

// origin names the file of the rows from an index on.
type origin struct {
	from int32
	file string
}

func (s *series) fileOf(index int32) string {
	i, found := slices.BinarySearchFunc(s.origins, index, func(o origin, index int32) int { return cmp.Compare(o.from, index) })
	if !found {
		i--
	}
	return s.origins[i].file
}

func (s *series) add(file string, run *rows) {
	if len(s.origins) == 0 || s.origins[len(s.origins)-1].file != file {
		s.origins = append(s.origins, origin{int32(s.len()), file})
	}
	s.unsorted = s.unsorted || !follows(s.latest, run.time)
	s.append(run)
	s.latest = run.time[run.len()-1]
}

// follows reports whether each of the next times is later than the one before it.
func follows(latest int64, next []int64) bool {
	for _, at := range next {
		if at <= latest {
			return false
		}
		latest = at
	}
	return true
}

// eachBars delivers the bars of all the sources, with their times in seconds and their symbols in the report.
func (r *reading) eachBars(out func(from *source, symbol int, run *rows) error) error {
	numbers := map[string]int{}
	for _, s := range r.inTurn {
		err := r.feed(s, func(symbol string, run *rows) error {
			if _, known := numbers[symbol]; !known {
				numbers[symbol] = len(numbers)
				r.report.Symbols = append(r.report.Symbols, Symbol{Name: symbol})
			}
			for i := range run.time {
				run.time[i] /= second
			}
			return out(s, numbers[symbol], run)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// bars reads every series, in the order of their names.
func (r *reading) bars() ([]*Instrument, error) {
	var gathered []*series
	err := r.eachBars(func(from *source, symbol int, run *rows) error {
		if symbol == len(gathered) {
			gathered = append(gathered, r.newSeries(from, len(run.values)))
		}
		if run.len() > 0 {
			gathered[symbol].add(from.name, run)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	all := make([]*Instrument, len(gathered))
	paces := slices.Repeat([]pace{{latest: never}}, len(gathered))
	for symbol, s := range gathered {
		if err := r.mergeDuplicates(s); err != nil {
			return nil, err
		}
		r.report.countBars(symbol, &paces[symbol], &s.rows)
		all[symbol] = r.finish(r.report.Symbols[symbol].Name, s)
	}
	slices.SortFunc(all, func(a, b *Instrument) int { return cmp.Compare(a.Symbol, b.Symbol) })
	return all, cmp.Or(r.concludeIntervals(paces), r.conclude())
}

// errUnsorted is the cause when bars must be held in memory to be counted.
var errUnsorted = errors.New("the bars are not in time order")

// countSortedBars makes the report as bars does, but holds no bar.
func (r *reading) countSortedBars() error {
	var paces []pace // by symbol
	err := r.eachBars(func(_ *source, symbol int, run *rows) error {
		if symbol == len(paces) {
			paces = append(paces, pace{latest: never})
		}
		if !follows(paces[symbol].latest, run.time) {
			return errUnsorted
		}
		r.report.countBars(symbol, &paces[symbol], run)
		return nil
	})
	if err != nil {
		return err
	}
	return cmp.Or(r.concludeIntervals(paces), r.conclude())
}

// newSeries makes room for all the rows at once where it is plain that they are one series.
func (r *reading) newSeries(first *source, columns int) *series {
	const most = 1 << 25 // a packed file may claim any size
	room := 0
	for _, s := range r.sources {
		if s.symbols == nil && first.symbols == nil && (s == first || !r.apart) {
			room += s.rowsHint + s.rowsHint/8
		}
	}
	// Clearing this much memory takes a good part of the whole time.
	s, room := &series{rows: rows{values: make([][]float64, columns)}, latest: never}, min(room, most)
	parallel.For(columns+2, func(_, c int) {
		switch c {
		case columns:
			s.time = make([]int64, 0, room)
		case columns + 1:
			s.line = make([]int32, 0, room)
		default:
			s.values[c] = make([]float64, 0, room)
		}
	})
	return s
}

// mergeDuplicates sorts a series and leaves one bar a time. Of bars that conflict, none can be trusted.
func (r *reading) mergeDuplicates(s *series) error {
	if !s.unsorted {
		return nil
	}
	order := s.timeOrder()
	kept := order[:0]
	for len(order) > 0 {
		first, n := order[0], 1
		for n < len(order) && s.time[order[n]] == s.time[first] {
			n++
		}
		same := order[:n]
		order = order[n:]
		other := slices.IndexFunc(same, func(i int32) bool { return !s.sameValues(int(i), &s.rows, int(first)) })
		if other < 0 {
			kept, r.report.Duplicates = append(kept, first), r.report.Duplicates+n-1
			continue
		}
		err := fmt.Errorf("this bar of %s conflicts with a duplicate of other values at %s:%d",
			time.Unix(s.time[first], 0).UTC().Format(timeLayout), s.fileOf(first), s.line[first])
		if r.report.Zoneless {
			err = fmt.Errorf("%w (if the clocks went back here, set %s)", err, r.options.Setting("tz"))
		}
		for _, i := range slices.Concat(same[other:], same[:other]) {
			if err := r.reject(s.fileOf(i), flaw{line: s.line[i], reason: conflicting, err: err}); err != nil {
				return err
			}
		}
	}
	s.reorder(kept)
	return nil
}

const conflicting = "in conflict with another of the same time"

func (r *reading) finish(symbol string, s *series) *Instrument {
	bars := &Instrument{Symbol: symbol}
	bars.Bars = ohlc.Bars{Time: s.time, Open: s.values[openAt], High: s.values[highAt], Low: s.values[lowAt], Close: s.values[closeAt]}
	if anyPositive(s.values[volumeAt]) {
		bars.Volume = s.values[volumeAt]
	}
	for i, name := range r.extras {
		if !slices.ContainsFunc(r.sources, func(s *source) bool { return !slices.Contains(s.extras, name) }) {
			if bars.Extra == nil {
				bars.Extra = map[string][]float64{}
			}
			bars.Extra[name] = s.values[extrasAt+i]
		}
	}
	return bars
}

func anyPositive(values []float64) bool {
	return slices.ContainsFunc(values, func(x float64) bool { return x > 0 })
}
