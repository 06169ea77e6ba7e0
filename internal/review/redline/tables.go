package redline

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// table marks cells and rows. It refuses tables of other columns, which Word cannot take back out.
func (m *merger) table(old, now *document.Table) bool {
	if old.Layout != nil || now.Layout != nil {
		return old.Layout != nil && now.Layout != nil && m.within(old.Layout, &now.Layout)
	}
	if len(old.Columns) != len(now.Columns) || len(old.Head()) != len(now.Head()) {
		return false
	}
	rows, ok := pairRows(old, now)
	if !ok {
		return false
	}
	now.Title = m.inlines(old.Title, now.Title)
	shapes := map[document.Place]document.Shape{}
	for row := -len(now.Head()); row < 0; row++ {
		cells := m.cells(old, now, match{row, row}, row, shapes)
		if row < -1 {
			now.Above[len(now.Above)+1+row] = cells
			continue
		}
		for j := range cells {
			now.Columns[j].Header = cells[j]
		}
	}
	merged, changes := make([][][]document.Inline, len(rows)), document.Changes{}
	for row, at := range rows {
		switch at.change() {
		case document.Unchanged:
			merged[row] = m.cells(old, now, at, row, shapes)
		case document.Deleted:
			merged[row], changes[row] = m.wholeRow(document.Deleted, old, at.old, row, shapes), document.Deleted
		case document.Inserted:
			merged[row], changes[row] = m.wholeRow(document.Inserted, now, at.now, row, shapes), document.Inserted
		}
	}
	now.Rows, now.Shapes, now.Changes = merged, shapes, changes
	m.footer(old, now)
	return true
}

// cells merges a row that both tables have, and adds its shapes to those of the given row of the redline.
func (m *merger) cells(old, now *document.Table, at match, row int, shapes map[document.Place]document.Shape) [][]document.Inline {
	cells := make([][]document.Inline, len(now.Columns))
	for j := range cells {
		oldPlace, place := document.Place{Row: at.old, Column: j}, document.Place{Row: at.now, Column: j}
		before, shape := old.Shape(oldPlace), now.Shape(place)
		switch {
		case shape.Start != place:
		case before.Blocks == nil && shape.Blocks == nil:
			cells[j] = m.inlines(old.Text(oldPlace), now.Text(place))
		default:
			oldBlocks, blocks := blocksOfCell(old, oldPlace), blocksOfCell(now, place)
			cells[j] = m.inlines(old.Text(oldPlace), now.Text(place))
			shape.Blocks = m.blocks(oldBlocks, blocks)
		}
		if _, own := now.Shapes[place]; own || shape.Blocks != nil {
			shape.Start.Row += row - at.now
			shapes[document.Place{Row: row, Column: j}] = shape
		}
	}
	return cells
}

func blocksOfCell(t *document.Table, at document.Place) []document.Block {
	if blocks := t.Shape(at).Blocks; blocks != nil || len(t.Text(at)) == 0 {
		return blocks
	}
	return []document.Block{&document.Paragraph{Pos: t.Pos, Content: t.Text(at)}}
}

func (m *merger) wholeRow(change document.Change, t *document.Table, from, row int, shapes map[document.Place]document.Shape) [][]document.Inline {
	m.marked = true
	cells := slices.Clone(t.Rows[from])
	for j := range cells {
		cells[j] = change.Words(cells[j])
		if shape, own := t.Shapes[document.Place{Row: from, Column: j}]; own {
			shape.Start.Row, shape.Blocks = row, change.Blocks(shape.Blocks...)
			shapes[document.Place{Row: row, Column: j}] = shape
		}
	}
	return cells
}

func (m *merger) footer(old, now *document.Table) {
	var footer [][]document.Inline
	describe := func(note []document.Inline) gist { return gistOf(&document.Paragraph{Content: note}) }
	for _, at := range pairByGist(old.Footer, now.Footer, describe) {
		footer = append(footer, m.inlines(itemAt(old.Footer, at.old), itemAt(now.Footer, at.now)))
	}
	literal := func(text string) []document.Inline {
		return []document.Inline{&document.Text{Pos: now.Pos, Text: text}}
	}
	if old.Note != now.Note {
		footer, now.Note = append(footer, m.inlines(literal(old.Note), literal(now.Note))), ""
	}
	now.Footer = footer
}

// pairRows refuses tables whose cells span otherwise, unless only whole rows need to come and go for that.
func pairRows(old, now *document.Table) (rows []match, ok bool) {
	for row := -len(now.Head()); row < 0; row++ {
		if spansOf(old, row) != spansOf(now, row) {
			return nil, false
		}
	}
	oldKeys, keys := make([]string, len(old.Rows)), make([]string, len(now.Rows))
	for row := range oldKeys {
		oldKeys[row] = strconv.Itoa(row) + spansOf(old, row)
	}
	isBound := spansRows(old) || spansRows(now)
	for row, oldRow := range align.Rows(columnsOf(old, now), len(old.Rows), len(now.Rows)).Old {
		if isBound {
			oldRow = row
		}
		keys[row] = strconv.Itoa(oldRow) + spansOf(now, row)
	}
	return pairEqual(oldKeys, keys, nil), !isBound || slices.Equal(oldKeys, keys)
}

func columnsOf(old, now *document.Table) (columns []align.Column) {
	texts := func(t *document.Table, column int) table.Column {
		return table.Texts("", keysOf(t.Rows, func(row [][]document.Inline) string { return document.Plain(row[column]) }))
	}
	for j := range now.Columns {
		columns = append(columns, align.Column{Old: texts(old, j), Now: texts(now, j)})
	}
	return columns
}

func spansOf(t *document.Table, row int) (spans string) {
	for j := range t.Columns {
		if shape := t.Shape(document.Place{Row: row, Column: j}); shape.Rows*shape.Columns > 1 {
			spans += fmt.Sprint(" ", j, row-shape.Start.Row, shape.Start.Column, shape.Rows, shape.Columns)
		}
	}
	return spans
}

func spansRows(t *document.Table) bool {
	for at, shape := range t.Shapes {
		if at.Row >= 0 && shape.Rows > 1 {
			return true
		}
	}
	return false
}
