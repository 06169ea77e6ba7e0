package review

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
)

// mostSampled is how many rows and cells a TableChange lists; its counts cover all.
const mostSampled = 10_000

// TableChange is how a table, or a chart's series, changed.
type TableChange struct {
	Name           string         `json:"name"`
	Rows           int            `json:"rows"`
	RowsAdded      int            `json:"rows_added"`
	RowsRemoved    int            `json:"rows_removed"`
	RowsChanged    int            `json:"rows_changed"`
	Reordered      bool           `json:"reordered,omitempty"`
	ColumnsAdded   []string       `json:"columns_added,omitempty"`
	ColumnsRemoved []string       `json:"columns_removed,omitempty"`
	Columns        []ColumnChange `json:"columns,omitempty"`
	Cells          []CellChange   `json:"cells,omitempty"`

	unlisted int
}

// ColumnChange counts the changed cells of a column.
type ColumnChange struct {
	Name    string      `json:"name"`
	Cells   int         `json:"cells"`
	Largest *CellChange `json:"largest,omitempty"` // of the numbers

	gap float64
}

// CellChange is a cell that changed or, with no Column, a whole row that came or went.
type CellChange struct {
	Row    string `json:"row"` // its key, or its number from 1
	Column string `json:"column,omitempty"`
	Old    string `json:"old"`
	New    string `json:"new"`
}

// columnPair is a column that both versions have.
type columnPair struct{ old, now table.Column }

// compareTables returns nil if nothing moved beyond tolerance, and counts the numbers that moved within it.
func compareTables(name string, old, now *table.Table, tolerance float64) (change *TableChange, noise int) {
	change = &TableChange{Name: name, Rows: now.Len()}
	var columns []columnPair
	paired(old.Columns, now.Columns, func(column table.Column) string { return column.Name }, func(a, b table.Column) {
		switch name := a.Name + b.Name; {
		case a.Name == b.Name && (name != "" || a.Len() > 0 && b.Len() > 0):
			columns = append(columns, columnPair{a, b})
			change.Columns = append(change.Columns, ColumnChange{Name: a.Name})
		case a.Name == "":
			change.ColumnsAdded = append(change.ColumnsAdded, name)
		default:
			change.ColumnsRemoved = append(change.ColumnsRemoved, name)
		}
	})

	rows := matchRows(columns, old.Len(), now.Len())
	kept, previous := make([]bool, old.Len()), -1
	for row, oldRow := range rows.old {
		if oldRow < 0 {
			change.RowsAdded++
			change.sample(func() CellChange { return CellChange{Row: rows.label(now, row), New: spellRow(now, row)} })
			continue
		}
		kept[oldRow], change.Reordered, previous = true, change.Reordered || oldRow < previous, oldRow
		changed := false
		for i, column := range columns {
			if mismatch.SameCell(column.old, oldRow, column.now, row, 0) {
				continue
			}
			if mismatch.SameCell(column.old, oldRow, column.now, row, tolerance) {
				noise++
				continue
			}
			changed = true
			cell := func() CellChange {
				return CellChange{rows.label(now, row), column.now.Name, column.old.Cell(oldRow), column.now.Cell(row)}
			}
			change.sample(cell)
			change.Columns[i].count(column, oldRow, row, cell)
		}
		if changed {
			change.RowsChanged++
		}
	}
	for row := range kept {
		if !kept[row] {
			change.RowsRemoved++
			change.sample(func() CellChange { return CellChange{Row: rows.label(old, row), Old: spellRow(old, row)} })
		}
	}
	change.Columns = slices.DeleteFunc(change.Columns, func(column ColumnChange) bool { return column.Cells == 0 })
	if len(change.Cells)+len(change.ColumnsAdded)+len(change.ColumnsRemoved) == 0 && !change.Reordered {
		return nil, noise
	}
	return change, noise
}

func (t *TableChange) sample(cell func() CellChange) {
	if len(t.Cells) < mostSampled {
		t.Cells = append(t.Cells, cell())
	} else {
		t.unlisted++
	}
}

func (c *ColumnChange) count(column columnPair, oldRow, row int, cell func() CellChange) {
	c.Cells++
	if holdsNumbers(column.old) && holdsNumbers(column.now) {
		if gap := math.Abs(column.now.Numbers[row] - column.old.Numbers[oldRow]); gap > c.gap {
			c.gap, c.Largest = gap, new(cell())
		}
	}
}

func holdsNumbers(column table.Column) bool {
	return column.Kind != table.Bool && column.Numbers != nil
}

func spellRow(t *table.Table, row int) string {
	cells := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		cells[i] = column.Cell(row)
	}
	return strings.Join(cells, ", ")
}

// rowMatch pairs the rows of two versions of a table.
type rowMatch struct {
	old []int    // for each new row its old one, or -1
	key []string // the columns that name a row, if any do
}

func (m rowMatch) label(t *table.Table, row int) string {
	if len(m.key) == 0 {
		return fmt.Sprint("row ", row+1)
	}
	parts := make([]string, len(m.key))
	for i, name := range m.key {
		column, _ := t.Column(name)
		if parts[i] = column.Cell(row); column.Numbers != nil {
			parts[i] = name + " " + parts[i]
		}
	}
	return strings.Join(parts, ", ")
}
