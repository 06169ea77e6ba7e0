package sheet

import (
	"bytes"
	"errors"
	"strings"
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
	if *r.fileDecimal == 0 && r.separator == ',' && doubt == 0 {
		return Point
	}
	return *r.fileDecimal
}

// commonDecimal returns the mark that all the columns of numbers that show one agree on.
func (r *Reader) commonDecimal() (common Decimal) {
	for column := range r.width {
		if !r.typed(column) || r.classes[column] == date {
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
	ungrouped := false
	for row := range b.Len() {
		if raw := b.Cell(row, column); bytes.IndexByte(raw, '.') < 0 && bytes.IndexByte(raw, ',') < 0 {
			if !ungrouped && len(raw) > 3 {
				cell := b.Text(row, column)
				ungrouped = len(cell) > 3 && allDigits(cell)
			}
			continue
		}
		cell := b.Text(row, column)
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
	if ungrouped {
		return doubt, 0 // a column that writes 1234 does not mark thousands
	}
	return 0, doubt
}

// Times returns a parser for a column, with the order of day and month that is set or that
// some date shows. If the sample leaves that in doubt, it looks through the rest of the file.
func (r *Reader) Times(column int) TimeParser {
	if set := dateOrders[r.options.Dates]; set != unknownOrder {
		return TimeParser{order: set}
	}
	order, doubt := orderEvidence(r.Sample, column)
	if doubt {
		// A fault in the file ends the search early, and is for the reading proper to report.
		_ = Scan(r, func(shown *dateOrder, b *Block) { *shown, _ = orderEvidence(b, column) }, func(shown *dateOrder) error {
			if order = *shown; order != unknownOrder {
				return errFound
			}
			return nil
		})
	}
	return TimeParser{order: order}
}

var errFound = errors.New("found")

func orderEvidence(b *Block, column int) (shown dateOrder, doubt bool) {
	previous := ""
	for row := range b.Len() {
		day, _ := cutDate(b.Text(row, column))
		if day == previous {
			continue
		}
		previous = day
		_, dayFirstErr := parseDate(day, dayFirst)
		_, monthFirstErr := parseDate(day, monthFirst)
		switch _, err := parseDate(day, unknownOrder); {
		case dayFirstErr == nil && monthFirstErr != nil:
			return dayFirst, false
		case dayFirstErr != nil && monthFirstErr == nil:
			return monthFirst, false
		case errors.Is(err, ErrAmbiguous):
			doubt = true
		}
	}
	return unknownOrder, doubt
}
