package sheet

import (
	"bytes"
	"errors"
	"math/bits"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/compute/table"
)

// Decimal returns the decimal mark of a column: the one that is set, or that the column's
// own cells show, or else that the others show. It is zero if nothing tells.
func (r *Reader) Decimal(column int) Decimal {
	if set := decimals[r.options.Decimal]; set != 0 && !r.part.typed {
		return set
	}
	own, doubt := decimalEvidence(r.Sample, column)
	if own != 0 {
		return own
	}
	// A program that parts cells with commas writes decimal points.
	if r.part.typed || r.separator == ',' && doubt == Point {
		return Point
	}
	if r.fileDecimal == nil {
		r.fileDecimal = new(r.commonDecimal())
	}
	if *r.fileDecimal == 0 && r.separator == ',' {
		return Point
	}
	return *r.fileDecimal
}

// commonDecimal returns the mark that all the columns of numbers that show one agree on.
func (r *Reader) commonDecimal() (common Decimal) {
	for column := range r.width {
		if !r.typed(column) || r.classes[column] == date || r.holdsCodes(column) {
			continue
		}
		if shown, _ := decimalEvidence(r.Sample, column); shown != 0 {
			if common != 0 && common != shown {
				return 0
			}
			common = shown
		}
	}
	return common
}

// decimalEvidence returns the decimal mark that a column's cells show. If they
// show none, doubt is the mark in those that have two readings.
func decimalEvidence(b *Block, column int) (shown, doubt Decimal) {
	for row := range b.Len() {
		if raw := b.Cell(row, column); bytes.IndexByte(raw, '.') < 0 && bytes.IndexByte(raw, ',') < 0 {
			continue
		}
		cell, _ := cutPercent(b.Text(row, column))
		_, pointFits := Point.respell(cell)
		_, commaFits := Comma.respell(cell)
		switch {
		case pointFits && commaFits:
			doubt = Decimal(cell[strings.IndexAny(cell, ".,")])
		case pointFits:
			return Point, 0
		case commaFits:
			return Comma, 0
		}
	}
	return 0, doubt
}

// holdsCodes reports whether a column's points may part versions, and so tell nothing of its file.
func (r *Reader) holdsCodes(column int) bool {
	name, cells := r.columnName(column), r.Sample.column(column)
	row, _ := table.FirstCode(name, cells, false)
	return row >= 0 || r.types[column] == TextType || holdsAddresses(cells)
}

// Times returns a parser for a column, with the order of day, month and year that is set or that
// its dates show. If the sample leaves that in doubt, it looks through the rest of the file.
func (r *Reader) Times(column int) TimeParser {
	times, doubt := r.sampleTimes(column)
	if doubt {
		// A fault in the file ends the search early, and is for the reading proper to report.
		_ = Scan(r, func(open *dateOrder, b *Block) { *open, _ = orderEvidence(b, column) }, func(open *dateOrder) error {
			if times.order = times.order.narrowed(*open); times.order.isSettled() {
				return errFound
			}
			return nil
		})
	}
	return times
}

func (r *Reader) sampleTimes(column int) (times TimeParser, doubt bool) {
	times = TimeParser{order: dateOrders[r.options.Dates], firstYear: r.options.FirstYear}
	if times.order == unknownOrder {
		times.order, doubt = orderEvidence(r.Sample, column)
	}
	return times, doubt
}

var errFound = errors.New("found")

func (o dateOrder) isSettled() bool { return bits.OnesCount8(uint8(o&^dotsDayFirst)) == 1 }

// narrowed returns the orders that are in both sets. If there are none, it is for the reading to report the dates that do not fit.
func (o dateOrder) narrowed(fitting dateOrder) dateOrder {
	switch both := o & fitting; {
	case both.isSettled():
		return both &^ dotsDayFirst
	case both&^dotsDayFirst == 0:
		return o
	default:
		return both
	}
}

// mayShowOrder leaves out dates that name their month, and scores such as 12/3/7.
func mayShowOrder(day string) bool {
	fromDigit := strings.TrimLeftFunc(day, func(r rune) bool { return !unicode.IsDigit(r) }) // past a weekday
	return len(day) > 2 && isDigit(day[len(day)-2]) && strings.ContainsAny(day, "./-") && !strings.ContainsFunc(fromDigit, unicode.IsLetter)
}

// orderEvidence returns the orders in which all of a column's dates can be read, and whether the choice among them matters.
func orderEvidence(b *Block, column int) (open dateOrder, doubt bool) {
	open, previous := anyOrder, ""
	var dotted dottedDates
	for row := range b.Len() {
		day, _ := cutDate(b.Text(row, column))
		if day == previous || len(day) > 4 && allDigits(day[:4]) {
			continue
		}
		previous, day = day, strings.TrimRight(day, dateClockMarks)
		if !mayShowOrder(day) {
			continue
		}
		fitting := dotsDayFirst
		for _, order := range []dateOrder{dayFirst, monthFirst, yearFirst} {
			if len(dateReadings(day, order, 0)) > 0 {
				fitting |= order
			}
		}
		if open = open.narrowed(fitting); open.isSettled() {
			return open, false
		}
		dotted.add(day)
		doubt = doubt || len(dateReadings(day, open&^dotsDayFirst, 0)) > 1
	}
	if dotted.lead > 0 {
		return open.narrowed(dayFirst), false
	} else if dotted.lead < 0 {
		open &^= dotsDayFirst
	}
	return open, doubt
}

// dottedDates follows which end of dates such as 04.03.20 changes more often, as a day does.
type dottedDates struct {
	previous string
	lead     int // of the first part over the last
}

func (d *dottedDates) add(day string) {
	if len(day) != len("02.01.06") || day[2] != '.' {
		return
	}
	if d.previous != "" && day[:2] != d.previous[:2] {
		d.lead++
	}
	if d.previous != "" && day[6:] != d.previous[6:] {
		d.lead--
	}
	d.previous = day
}
