package document

import (
	"image/color"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// Table is a table that was typed or computed. Every row has a cell for each column.
// A cell that spans others has its text in its first place, and none in those that it covers.
type Table struct {
	Float
	Title      []Inline // its own, below any caption
	Columns    []Column
	Above      [][][]Inline    // the header's rows above the Columns' own
	Rows       [][][]Inline    // by row and column, formatted
	RowHeaders int             // how many of the first columns name the rows
	Shapes     map[Place]Shape // of the few cells that are more than text in one place
	Layout     []Block         // if it only lays out other tables, figures or the like: all that it holds, as Rows
	Footer     [][]Inline      // the table's own notes
	Printed    bool            // a cell printed it, so its text is all that there is to compare
	Data       *table.Table    // a table block's columns, unformatted, and with all its rows unless the author chose fewer; else nil
	Note       string          // printed below, such as "The first 1,000 of 52,000 rows."
	Changes    Changes         // of the Rows
}

func (t *Table) accept(v BlockVisitor) { v.Table(t) }

func (t *Table) contents() ([]Wording, []Block) {
	if t.Layout != nil {
		return []Wording{Prose(t.Caption)}, t.Layout
	}
	words := []Wording{Prose(t.Caption), Cells{Header: t.Head(), Rows: t.Rows}}
	if t.Title != nil {
		words = append(words, Title(t.Title))
	}
	for _, note := range t.Footer {
		words = append(words, Prose(note))
	}
	return words, nil
}

// Column is a column of a Table.
type Column struct {
	Header []Inline
	Align  Align
	Share  int // of the table's width, in percent, if the author set it
}

// Align places a cell's text.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

func (a Align) String() string {
	return map[Align]string{Left: "left", Center: "centred", Right: "right"}[a]
}

// Place is where a cell stands. Row 0 is the first of Rows, and the header's rows are those before it.
type Place struct{ Row, Column int }

// Shape is the extent of a cell.
type Shape struct {
	Start         Place
	Rows, Columns int
	Align         Align
	Tint          color.NRGBA // its background, which is translucent
	Blocks        []Block     // if it holds more than a paragraph; its text then has a line for each of them
}

// Shape returns that of the cell that starts at a place or covers it.
func (t *Table) Shape(at Place) Shape {
	if shape, found := t.Shapes[at]; found {
		return shape
	}
	return Shape{Start: at, Rows: 1, Columns: 1, Align: t.Columns[at.Column].Align}
}

// Head returns the rows of the header. There may be none.
func (t *Table) Head() [][][]Inline {
	last := make([][]Inline, len(t.Columns))
	for i, column := range t.Columns {
		last[i] = column.Header
	}
	if t.Above == nil && isBlankRow(last) {
		return nil
	}
	return append(slices.Clip(t.Above), last)
}

func isBlankRow(row [][]Inline) bool {
	return !slices.ContainsFunc(row, func(cell []Inline) bool { return len(cell) > 0 })
}

// Text returns that of the cell that starts at a place or covers it.
func (t *Table) Text(at Place) []Inline {
	switch at = t.Shape(at).Start; {
	case at.Row >= 0:
		return t.Rows[at.Row][at.Column]
	case at.Row == -1:
		return t.Columns[at.Column].Header
	}
	return t.Above[len(t.Above)+1+at.Row][at.Column]
}

// Heading returns all the headers above a column as one line.
func (t *Table) Heading(column int) (line []Inline) {
	for row := -1 - len(t.Above); row < 0; row++ {
		at := Place{row, column}
		if text := t.Text(at); len(text) > 0 && t.Shape(at).Start.Row == row {
			line = joined(line, &Text{t.Pos, " / "}, text)
		}
	}
	return line
}

func joined(first []Inline, between Inline, second []Inline) []Inline {
	if len(first) > 0 && len(second) > 0 {
		first = append(first, between)
	}
	return append(first, second...)
}

// IsGroupTitle reports whether a row is one cell across the table, which heads the rows below it.
func (t *Table) IsGroupTitle(row int) bool {
	return len(t.Columns) > 1 && row+1 < len(t.Rows) && t.Shape(Place{row, 0}).Columns == len(t.Columns)
}

// CanBeSorted reports whether the rows mean the same in any order, and each column has one header to press.
func (t *Table) CanBeSorted() bool {
	for _, shape := range t.Shapes {
		if shape.Rows*shape.Columns > 1 {
			return false
		}
	}
	isGap := func(row [][]Inline) bool { return isEllipsis(Plain(row[0])) }
	return t.Title == nil && len(t.Head()) == 1 && (!t.Printed || !slices.ContainsFunc(t.Rows, isGap))
}

// isEllipsis reports whether a cell stands for the rows or columns that a data frame leaves out.
func isEllipsis(text string) bool {
	return text != "" && (text == "..." || strings.Trim(text, "…⋮⋯⋱") == "")
}
