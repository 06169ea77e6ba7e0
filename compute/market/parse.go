package market

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// plan says how the cells of one table become rows. Parsing does not change it.
type plan struct {
	reader *sheet.Reader
	kind   Kind
	quotes bool
	mixed  bool // rows without a price are quotes between the trades

	time, clock int // clock is the column of the time of day, if that is apart from the date
	clockDigits int
	times       sheet.TimeParser
	offsets     bool // each time states its own

	fields  []field // in the order of rows.values
	addend  field   // the other half of the volume, or the ask's size
	divisor float64
	sieve   sieve // nil if every row is of one kind

	symbol int
	wanted string
}

type field struct {
	name    string
	column  int
	decimal sheet.Decimal
}

func (p *plan) parse(b *batch, block *sheet.Block) {
	b.reset(block.Len(), len(p.fields))
	bad := func(row int, reason string, err error) {
		if p.reader.Filler(block, row) {
			b.flag(row, flaw{})
		} else {
			b.flag(row, flaw{reason: reason, err: err})
		}
	}
	for row := range b.line {
		if b.line[row] = int32(block.Line(row)); !p.reader.Fits(block, row) {
			if err := p.reader.Misfit(block, row); err != nil {
				bad(row, "with too few or too many cells", err)
			}
		}
	}
	if p.symbol != noColumn {
		p.parseSymbols(b, block)
	}
	p.sift(b, block)
	p.parseTimes(b, block, bad)
	numbers := func(dst []float64, f field) {
		block.Numbers(dst, f.column, f.decimal, func(row int, err error) {
			if f.name == "volume" || f.name == "size" {
				dst[row], err = parseAmount(block.Text(row, f.column), f.decimal)
			}
			if err != nil {
				bad(row, "with a number that cannot be read", fmt.Errorf("the %s %w", f.name, p.reader.Worded(err)))
			}
		})
	}
	for i, f := range p.fields {
		if f.column == noColumn {
			clear(b.values[i])
		} else {
			numbers(b.values[i], f)
		}
	}
	if p.addend.column != noColumn {
		b.scratch = resized(b.scratch, b.len())
		numbers(b.scratch, p.addend)
		p.addSizes(b, b.scratch)
	}
	p.check(b)
}

// sift sets aside the rows that are no trades.
func (p *plan) sift(b *batch, block *sheet.Block) {
	for row := 0; p.sieve != nil && row < block.Len(); row++ {
		if f, flawed := p.sieve(block, row); flawed {
			b.flag(row, f)
		}
	}
}

func (p *plan) addSizes(b *batch, other []float64) {
	for row, x := range other {
		if p.quotes {
			b.values[sizeAt][row] = (b.values[sizeAt][row] + x) / 2
		} else if p.kind == KindTicks {
			b.values[sizeAt][row] += x
		} else {
			b.values[volumeAt][row] += x
		}
	}
}

func (p *plan) instant(times *sheet.TimeParser, block *sheet.Block, row int) (sheet.Time, error) {
	t, err := times.Instant(block.Cell(row, p.time))
	if p.clock == noColumn || err != nil {
		return t, err
	}
	clock, err := sheet.ParseClock(block.Cell(row, p.clock), p.clockDigits)
	clock.Seconds += t.Seconds
	return clock, err
}

var (
	errFarTime     = errors.New("the time is outside the years 1700 to 2240")
	errMixedClocks = errors.New("some times state an offset from UTC and others do not")
)

func (p *plan) parseTimes(b *batch, block *sheet.Block, bad func(row int, reason string, err error)) {
	times := p.times
	for row := 0; row < b.len(); row++ {
		t, err := p.instant(&times, block, row)
		if err == nil {
			b.time[row], err = p.nanos(t)
		}
		if err != nil {
			bad(row, "with a time that cannot be read", p.reader.Worded(err))
		} else if t.Zone == sheet.NoZone && p.clock == noColumn {
			row += times.SameDay(b.time[row+1:], block, row+1, p.time)
		}
	}
}

func (p *plan) nanos(t sheet.Time) (int64, error) {
	nanos, ok := t.UnixNano()
	if !ok {
		return 0, errFarTime
	} else if (t.Zone == sheet.OffsetZone) != p.offsets {
		return 0, errMixedClocks
	}
	return nanos, nil
}

// parseSymbols numbers the symbols, and sets aside the rows of those that are not wanted.
func (p *plan) parseSymbols(b *batch, block *sheet.Block) {
	numbers := map[string]int32{}
	var previous []byte
	var number int32
	var unwanted bool
	for row := range block.Len() {
		if cell := block.Cell(row, p.symbol); row == 0 || string(cell) != string(previous) {
			var known bool
			if number, known = numbers[string(cell)]; !known {
				name := norm.NFKC.String(block.Text(row, p.symbol))
				if number, known = numbers[name]; !known {
					number, b.symbols = int32(len(b.symbols)), append(b.symbols, name)
				}
				numbers[name], numbers[string(cell)] = number, number
			}
			previous, unwanted = cell, p.wanted != "" && !strings.EqualFold(b.symbols[number], p.wanted)
		}
		if b.symbolOf = append(b.symbolOf, number); unwanted {
			b.flag(row, flaw{})
		}
	}
}
