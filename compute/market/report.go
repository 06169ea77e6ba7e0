package market

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Report says what was read. It names files as the project knows them.
type Report struct {
	Kind      Kind      `json:"kind"`
	Quotes    bool      `json:"quotes"` // the ticks are mid prices of bids and asks
	Rows      int       `json:"rows"`   // the bars or ticks kept
	First     Record    `json:"first,omitzero"`
	Last      Record    `json:"last,omitzero"`
	Interval  int64     `json:"interval,omitempty"`  // of the files' bars, in seconds; the finest, if it changes
	Intervals []Stretch `json:"intervals,omitempty"` // only if it changes
	HasVolume bool      `json:"has_volume"`
	Zone      string    `json:"zone"`     // where the times' zone came from, in words
	Zoneless  bool      `json:"zoneless"` // nothing stated a zone, so times are as written
	Files     []Layout  `json:"files"`
	Strays    []Stray   `json:"left_out,omitempty"`
	Symbols   []Symbol  `json:"symbols,omitempty"`
	Gaps      Gaps      `json:"gaps"`

	Duplicates int      `json:"duplicates"`         // identical rows that were merged
	Dropped    []Tally  `json:"dropped,omitempty"`  // bad rows left out under Options.DropBadRows
	Oddities   []Tally  `json:"oddities,omitempty"` // rows that are no errors, but that a reader should know of
	Notes      []string `json:"notes,omitempty"`

	given               *zone // the zone of the settings, if some file was read in it
	sized               bool  // some file has a column of volumes or sizes
	apart               bool  // each file without symbols was a series of its own
	firstLine, lastLine int32 // which break ties between series
}

// Record is one bar or one tick.
type Record struct {
	Time   time.Time `json:"time"`
	Open   *float64  `json:"open,omitempty"`
	High   *float64  `json:"high,omitempty"`
	Low    *float64  `json:"low,omitempty"`
	Close  *float64  `json:"close,omitempty"`
	Volume *float64  `json:"volume,omitempty"`
	Price  *float64  `json:"price,omitempty"`
	Size   *float64  `json:"size,omitempty"`
}

// Layout says how one file was read.
type Layout struct {
	Name   string `json:"name"`
	Layout string `json:"layout"`
}

// Stray is a file that holds no market data, and was left out.
type Stray struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Symbol counts the rows of one series.
type Symbol struct {
	Name string `json:"name"`
	Rows int    `json:"rows"`

	OfFile bool `json:"-"` // the name is a file's, as the rows give none
}

// Gaps describes the pauses longer than a bar, or between ticks, longer than a minute.
type Gaps struct {
	Count   int       `json:"count"`
	Longest int64     `json:"longest,omitempty"` // in seconds
	Until   time.Time `json:"until,omitzero"`    // when the longest ended
}

// Tally counts the rows that have one thing wrong with them.
type Tally struct {
	Reason string `json:"reason"`
	Rows   int    `json:"rows"`
	First  string `json:"first,omitempty"` // the file and row of the first
}

func tally(tallies *[]Tally, reason, file string, line int32) {
	i := slices.IndexFunc(*tallies, func(t Tally) bool { return t.Reason == reason })
	if i < 0 {
		i, *tallies = len(*tallies), append(*tallies, Tally{Reason: reason, First: fmt.Sprintf("%s:%d", file, line)})
	}
	(*tallies)[i].Rows++
}

func (r *Report) note(text string) {
	if text != "" && !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

// add counts a pause between two Unix times. Of two as long, the earlier is the longest.
func (g *Gaps) add(from, until int64) {
	if g.Count++; until-from > g.Longest || until-from == g.Longest && until < g.Until.Unix() {
		g.Longest, g.Until = until-from, time.Unix(until, 0).UTC()
	}
}

// countBars adds a symbol's next bars, whose times are in seconds.
func (r *Report) countBars(symbol int, steps *pace, run *rows) {
	steps.follow(run.time, r)
	r.include(symbol, run, time.Second)
	r.HasVolume = r.HasVolume || anyPositive(run.values[volumeAt])
}

// countTicks adds a symbol's next ticks.
func (r *Report) countTicks(symbol int, latest int64, run *rows) {
	for _, at := range run.time {
		if at-latest > minute && latest != never {
			r.Gaps.add(latest/second, at/second)
		}
		latest = at
	}
	r.include(symbol, run, time.Nanosecond)
	r.HasVolume = r.HasVolume || anyPositive(run.values[sizeAt])
}

// include widens the report's span to a run of rows in time order, whose times count in the given unit.
func (r *Report) include(symbol int, run *rows, unit time.Duration) {
	if run.len() == 0 {
		return
	}
	order := func(i int, record Record, line int32) int {
		return cmp.Or(cmp.Compare(run.time[i]*int64(unit), record.Time.UnixNano()), cmp.Compare(run.line[i], line))
	}
	if r.Rows == 0 || order(0, r.First, r.firstLine) < 0 {
		r.First, r.firstLine = r.record(run, 0, unit), run.line[0]
	}
	if last := run.len() - 1; r.Rows == 0 || order(last, r.Last, r.lastLine) > 0 || len(r.Symbols) < 2 && order(last, r.Last, 0) > 0 {
		r.Last, r.lastLine = r.record(run, last, unit), run.line[last]
	}
	r.Rows += run.len()
	r.Symbols[symbol].Rows += run.len()
}

func (r *Report) record(run *rows, i int, unit time.Duration) Record {
	record := Record{Time: time.Unix(0, run.time[i]*int64(unit)).UTC()}
	fields := []**float64{&record.Price, &record.Size}
	if r.Kind == KindBars {
		fields = []**float64{&record.Open, &record.High, &record.Low, &record.Close, &record.Volume}
	}
	if !r.sized {
		fields = fields[:len(fields)-1]
	}
	for column, field := range fields {
		*field = new(run.values[column][i])
	}
	return record
}
