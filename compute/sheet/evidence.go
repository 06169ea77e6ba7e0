package sheet

import (
	"bytes"
	"errors"
	"math/bits"
	"slices"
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
	common := r.commonDecimal()
	switch {
	case r.separator == ';' && doubt == Comma && common.mark == Point && !common.groups && r.isWhole():
		return 0 // semicolons speak for the comma, and versions have points too
	case common.mark != 0:
		return common.mark
	case r.separator == ',':
		return Point
	case r.quotedNames && !r.quotesText(column) && (doubt == Comma) == (r.separator == ';'):
		return doubt // R, which quotes its text, never parts thousands
	}
	return 0
}

// isWhole reports whether the sample is all of a text file, as a table's is.
func (r *Reader) isWhole() bool { return r.Sample.quoted != nil }

// sharedDecimal is what a file's columns of numbers show together.
type sharedDecimal struct {
	mark   Decimal // zero unless all that show one agree
	groups bool    // some of them part thousands with commas
}

func (r *Reader) commonDecimal() sharedDecimal {
	if r.fileDecimal != nil {
		return *r.fileDecimal
	}
	common := &sharedDecimal{}
	r.fileDecimal = common
	for column := range r.width {
		if !r.typed(column) || r.classes[column] == date {
			continue
		}
		cells := r.Sample.column(column)
		shown, _ := decimalEvidence(r.Sample, column)
		if shown == 0 || r.holdsCodes(cells, column) {
			continue
		}
		if common.mark != 0 && common.mark != shown {
			*common = sharedDecimal{}
			break
		}
		common.mark, common.groups = shown, common.groups || slices.ContainsFunc(cells, isNumberWithComma)
	}
	return *common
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

// holdsCodes reports whether a column's marks may part versions, times or lists, and so tell nothing of its file.
func (r *Reader) holdsCodes(cells []string, column int) bool {
	if r.types[column] == NumberType {
		return false
	}
	row, _ := table.FirstCode(r.columnName(column), cells, false)
	if row >= 0 || r.types[column] == TextType || holdsAddresses(cells) {
		return true
	}
	return r.isWhole() && (r.holdsQuotedCodes(cells, column) || allValues(cells, isDottedClock) || allValues(cells, isYearAndMonth) ||
		r.separator == ',' && allValues(cells, isShortList))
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
