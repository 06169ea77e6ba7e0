package market

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/sheet"
)

const (
	// maxHeld is how many ticks may wait to be put in order. Half of them go on at a time.
	maxHeld = 1 << 18
	// maxOverlap is how many ticks are remembered to compare with those of later files.
	maxOverlap = 1 << 23
)

// stream puts each symbol's ticks in order and merges the overlaps between files, in bounded memory.
type stream struct {
	*reading
	each       func(Ticks) error
	tapes      []*tape // in the order of report.Symbols
	bySymbol   map[string]*tape
	current    int     // in sources
	held, kept int     // ticks since the last release, and in all the tapes' recent
	spare      [2]rows // the memory of the tape that last fell idle
}

// tape is one symbol's ticks.
type tape struct {
	symbol string
	index  int     // in report.Symbols
	source int     // the last that had the symbol
	held   [2]rows // the ticks that waited through the last release, and those since
	latest int64   // the time of the last tick that went on
	overlap
}

func (t *tape) idle() bool { return t.held[0].len()+t.held[1].len() == 0 }

// overlap compares the start of a file with the end of those before it.
type overlap struct {
	recent   rows  // the ticks that went on, from the horizon
	horizon  int64 // the earliest time that a later file may repeat
	checking bool  // the file has yet to pass the latest tick
	cursor   int   // in recent
	matched  int
}

// errUnrelated is the cause when files cover the same time and share no tick.
var errUnrelated = errors.New("its ticks are not those that an earlier file has for the same time")

func (r *reading) ticks(each func(Ticks) error) error {
	s := &stream{reading: r, each: each, bySymbol: map[string]*tape{}}
	for i, source := range r.inTurn {
		s.current = i
		if err := r.feed(source, s.hold); err != nil {
			return err
		} else if err := s.release(true); err != nil {
			return err
		}
	}
	return r.conclude()
}

func (s *stream) hold(symbol string, run *rows) error {
	t := s.bySymbol[symbol]
	if t == nil {
		t = &tape{symbol: symbol, index: len(s.tapes), source: -1, latest: never}
		s.tapes, s.bySymbol[symbol] = append(s.tapes, t), t
		s.report.Symbols = append(s.report.Symbols, Symbol{Name: symbol})
	}
	if t.source != s.current {
		t.overlap = overlap{recent: t.recent, horizon: s.horizon(symbol), checking: t.source >= 0}
		t.source = s.current
	}
	if t.idle() {
		t.held, s.spare = s.spare, [2]rows{}
	}
	if source := s.sources[s.current]; source.symbols == nil { // so this tape takes all of the file's ticks
		t.held[1].reserve(min(source.rowsHint, maxHeld/2)+2*run.len(), len(run.values))
	}
	t.held[1].append(run)
	if s.held += run.len(); s.held < maxHeld/2 {
		return nil
	}
	return s.release(false)
}

// horizon returns the earliest time of the later files that may have a symbol.
func (s *stream) horizon(symbol string) int64 {
	const disorder = 60 * minute
	for _, later := range s.sources[s.current+1:] {
		if later.symbols == nil && s.apart && s.options.Symbol == "" || len(later.symbols) == 1 && later.symbols[0] != symbol {
			continue
		} else if later.newestFirst {
			return math.MinInt64
		}
		return later.start - disorder
	}
	return math.MaxInt64
}

// release passes on the older half of the ticks that are held, or all at the end of a file.
func (s *stream) release(all bool) error {
	s.held = 0
	for _, t := range s.tapes {
		for again := true; again && !t.idle(); again = all {
			if err := s.advance(t); err != nil {
				return err
			} else if t.idle() {
				t.held, s.spare = [2]rows{}, t.held
			}
		}
		if all && t.source == s.current {
			s.forget(t)
		}
	}
	return nil
}

// advance passes on as many of a tape's oldest ticks as waited through the last release. Ticks that are in order are not copied.
func (s *stream) advance(t *tape) error {
	older, newer := &t.held[0], &t.held[1]
	if n := older.len(); !slices.IsSorted(newer.time) || n > 0 && newer.len() > 0 && newer.time[0] < older.time[n-1] {
		older.append(newer)
		older.reorder(older.timeOrder())
		newer.truncate(0)
		newer.append(older.slice(n, older.len()))
		older.truncate(n)
	}
	err := s.pass(t, older)
	older.truncate(0)
	*older, *newer = *newer, *older
	return err
}

func (s *stream) pass(t *tape, run *rows) error {
	old := 0
	for ; old < run.len() && run.time[old] <= t.latest; old++ {
		if isNew, err := s.checkOld(t, run, old); err != nil {
			return err
		} else if isNew {
			break
		}
	}
	if run = run.slice(old, run.len()); run.len() == 0 {
		return nil
	}
	t.checking = false
	s.report.countTicks(t.index, t.latest, run)
	t.latest = run.time[run.len()-1]
	if from, _ := slices.BinarySearch(run.time, t.horizon); from < run.len() && s.kept <= maxOverlap {
		t.recent.append(run.slice(from, run.len()))
		s.kept += run.len() - from
	}
	return s.each(Ticks{Symbol: t.symbol, Time: run.time, Price: run.values[priceAt], Size: run.values[sizeAt]})
}

// checkOld judges a tick that is no later than the last one that went on.
func (s *stream) checkOld(t *tape, run *rows, i int) (isNew bool, err error) {
	file, at := s.sources[s.current].name, run.time[i]
	if t.checking && t.find(run, i, at == t.latest) {
		s.report.Duplicates++
		return false, nil
	} else if at == t.latest {
		return true, nil
	}
	f, when := flaw{line: run.line[i]}, time.Unix(0, at).UTC().Format(timeLayout)
	switch {
	case !t.checking:
		f.reason, f.err = "far out of time order", fmt.Errorf("this tick of %s is over %d rows out of time order, so sort the file", when, maxHeld/2)
	case t.matched == 0:
		advice := "if they are of another instrument, choose one with " + s.options.Setting("symbol")
		return false, &sheet.Error{File: file, Row: int(f.line), Err: sheet.Advised{Err: errUnrelated, Advice: advice}}
	case s.kept > maxOverlap:
		return false, &sheet.Error{File: file, Row: int(f.line), Err: fmt.Errorf("it overlaps an earlier file by more than the limit of %d ticks", maxOverlap)}
	default:
		f.reason, f.err = conflicting, fmt.Errorf("this tick of %s conflicts with an earlier file, which covers that time but does not have it", when)
	}
	return false, s.reject(file, f)
}

// find moves the cursor past a remembered tick that equals row i. A file that starts at
// the seam may just go on among ticks of one time, so there the very next must be equal.
func (o *overlap) find(run *rows, i int, atSeam bool) bool {
	skip, _ := slices.BinarySearch(o.recent.time[o.cursor:], run.time[i])
	for j := o.cursor + skip; j < o.recent.len() && o.recent.time[j] == run.time[i]; j++ {
		if run.sameValues(i, &o.recent, j) {
			o.cursor, o.matched = j+1, o.matched+1
			return true
		} else if atSeam && o.matched == 0 {
			break
		}
	}
	return false
}

// forget drops the remembered ticks that no later file can repeat.
func (s *stream) forget(t *tape) {
	n, _ := slices.BinarySearch(t.recent.time, t.horizon)
	t.recent.dropFirst(n)
	s.kept -= n
}
