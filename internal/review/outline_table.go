package review

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// addTable gives a typed table a sentence for each row. Any other is compared by cell.
func (o *outline) addTable(t *document.Table) {
	switch {
	case t.Layout != nil:
		return // its blocks are read as those of any other field
	case t.Printed:
		o.printedTables = append(o.printedTables, t)
		o.addStandIn(t.ID)
		o.addExtents(t)
	case t.Expr != "":
		o.tables = append(o.tables, t)
		o.addStandIn(t.ID)
	default:
		o.within("header", nil, func() { o.addRows(t, -len(t.Head()), 0) })
		o.addRows(t, 0, len(t.Rows))
	}
	for i := range t.Columns {
		name := fmt.Sprintf("column %d (%s) of %s", i+1, document.Plain(t.Heading(i)), t.ID)
		o.columns = append(o.columns, fact{name, layoutOf(t.Columns[i])})
	}
	for _, note := range t.Footer {
		o.within("note", nil, func() { o.addProse(note) })
	}
	if t.Note != "" {
		o.addLiteral(t.Note)
	}
}

func layoutOf(column document.Column) string {
	if column.Share == 0 {
		return column.Align.String()
	}
	return fmt.Sprintf("%s, %d%% wide", column.Align, column.Share)
}

func (o *outline) addRows(t *document.Table, from, to int) {
	for row := from; row < to; row++ {
		var line []document.Inline
		var blocks []document.Block
		for column := range t.Columns {
			at := document.Place{Row: row, Column: column}
			if column > 0 {
				line = append(line, literal(" | "))
			}
			shape := t.Shape(at)
			if shape.Start != at {
				continue
			}
			if blocks = append(blocks, shape.Blocks...); shape.Blocks == nil {
				line = append(line, t.Text(at)...)
			}
			line = append(line, literal(extentOf(t, shape)))
		}
		o.addLine(line)
		o.within("cell", nil, func() { o.addBlocks(blocks) })
	}
}

// extentOf spells what sets a cell apart from the others of its column.
func extentOf(t *document.Table, shape document.Shape) (extent string) {
	if shape.Rows*shape.Columns > 1 {
		extent = fmt.Sprintf(" (over %s and %s)", count(shape.Rows, "row"), count(shape.Columns, "column"))
	}
	if shape.Align != t.Columns[shape.Start.Column].Align {
		extent += " (" + shape.Align.String() + ")"
	}
	if shape.Tint.A > 0 {
		extent += " (tinted " + vector.Hex(shape.Tint) + ")"
	}
	return extent
}

// addExtents notes what a printed table's text does not hold.
func (o *outline) addExtents(t *document.Table) {
	var extents []string
	for at, shape := range t.Shapes {
		if shape.Start == at {
			extents = append(extents, fmt.Sprintf("row %d, column %d%s", at.Row+1, at.Column+1, extentOf(t, shape)))
		}
	}
	slices.Sort(extents)
	o.finePrint = append(o.finePrint, extents...)
}
