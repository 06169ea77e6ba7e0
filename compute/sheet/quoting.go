package sheet

import (
	"bytes"
	"slices"
	"strings"
)

// quotesText reports whether all of a column's values are in quotes, and some cell has them without need.
func (r *Reader) quotesText(column int) bool {
	b, needless := r.Sample, r.quotedNames
	for row := range b.Len() {
		if b.isQuoted(row, column) {
			needless = needless || !bytes.ContainsAny(b.Cell(row, column), "\"\n"+string(r.separator))
		} else if !isMissing(b.Text(row, column)) {
			return false
		}
	}
	return needless
}

// isQuotedAsText reports whether all of a column's cells are in quotes, in a file that leaves numbers bare.
func (r *Reader) isQuotedAsText(column int) bool {
	if !r.quotesText(column) {
		return false
	}
	b := r.Sample
	for row := range min(b.Len(), headRows) {
		for other := range r.width {
			if !b.isQuoted(row, other) && spellsNumber(b.Text(row, other)) {
				return true
			}
		}
	}
	return false
}

// holdsQuotedCodes reports whether a column of numbers is text by its quotes. Those say
// nothing of numbers that were formatted as 1,200, or of the row numbers that R writes.
func (r *Reader) holdsQuotedCodes(cells []string, column int) bool {
	countsRows := column == 0 && r.unnamed(0) && allDigits(strings.Join(cells, ""))
	return !countsRows && r.isQuotedAsText(column) && !slices.ContainsFunc(cells, isNumberWithComma)
}

func isNumberWithComma(cell string) bool { return strings.Contains(cell, ",") && spellsNumber(cell) }

// clearBareNA empties the cells in which R, among text in quotes, says that a value is missing.
func (r *Reader) clearBareNA(cells []string, column int) {
	if !r.quotesText(column) {
		return
	}
	for row, cell := range cells {
		if cell == "NA" && !r.Sample.isQuoted(row, column) {
			cells[row] = ""
		}
	}
}

// quotesRow reports whether the row on a line has all its cells in quotes.
func (b *Block) quotesRow(line int) bool {
	for i, row := range b.rows {
		if row.line != line {
			continue
		}
		for column := range int(row.cells) {
			if !b.isQuoted(i, column) && b.Text(i, column) != "" {
				return false
			}
		}
		return true
	}
	return false
}
