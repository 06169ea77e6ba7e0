package market

import (
	"cmp"
	"slices"
)

// batch is a block of a file's rows, in the file's order and on its clock.
type batch struct {
	rows
	symbols  []string
	symbolOf []int32 // each row's index in symbols, if there are any
	flaws    []flaw  // by row

	scratch []float64
}

// flaw is something wrong with a row.
type flaw struct {
	row    int32 // in the batch, before any were removed
	line   int32
	reason string // follows "3 rows" in a report; empty for a row that is simply not data
	err    error  // if the row is bad
	kept   bool
}

func (b *batch) reset(n, columns int) {
	b.resize(n, columns)
	b.symbols, b.symbolOf, b.flaws = b.symbols[:0], b.symbolOf[:0], b.flaws[:0]
}

func (b *batch) flag(row int, f flaw) {
	f.row, f.line = int32(row), b.line[row]
	b.flaws = append(b.flaws, f)
}

// sweep keeps each row's first flaw, and removes the rows that cannot stay.
func (b *batch) sweep() {
	slices.SortStableFunc(b.flaws, func(x, y flaw) int { return cmp.Compare(x.row, y.row) })
	b.flaws = slices.CompactFunc(b.flaws, func(x, y flaw) bool { return x.row == y.row })
	var gone []int32
	for _, f := range b.flaws {
		if !f.kept {
			gone = append(gone, f.row)
		}
	}
	b.remove(gone)
	if len(b.symbolOf) > 0 {
		for _, row := range gone {
			b.symbolOf[row] = -1
		}
		b.symbolOf = slices.DeleteFunc(b.symbolOf, func(symbol int32) bool { return symbol < 0 })
	}
}

func (b *batch) symbol(row int) string {
	if len(b.symbolOf) == 0 {
		return ""
	}
	return b.symbols[b.symbolOf[row]]
}
