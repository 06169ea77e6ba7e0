package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/execute/mismatch"
	"github.com/reprint-reports/reprint/internal/review/align"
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
	ColumnOrder    *Passage       `json:"column_order,omitempty"` // if that changed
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

// compareTables returns nil if nothing moved beyond tolerance, and counts the numbers that moved within it.
func compareTables(name string, old, now *table.Table, tolerance float64) (change *TableChange, noise int) {
	change = &TableChange{Name: name, Rows: now.Len()}
	var columns []align.Column
	paired(old.Columns, now.Columns, func(column table.Column) string { return column.Name }, func(a, b table.Column) {
		switch name := a.Name + b.Name; {
		case a.Name == b.Name && (name != "" || a.Len() > 0 && b.Len() > 0):
			columns = append(columns, align.Column{Old: a, Now: b})
			change.Columns = append(change.Columns, ColumnChange{Name: a.Name})
		case a.Name == "":
			change.ColumnsAdded = append(change.ColumnsAdded, name)
		default:
			change.ColumnsRemoved = append(change.ColumnsRemoved, name)
		}
	})

	change.ColumnOrder = reordered(old, columns)

	rows := align.Rows(columns, old.Len(), now.Len())
	kept, previous := make([]bool, old.Len()), -1
	for row, oldRow := range rows.Old {
		if oldRow < 0 {
			change.RowsAdded++
			change.sample(func() CellChange { return CellChange{Row: rowLabel(rows, now, row), New: spellRow(now, row)} })
			continue
		}
		kept[oldRow], change.Reordered, previous = true, change.Reordered || oldRow < previous, oldRow
		changed := false
		for i, column := range columns {
			if mismatch.SameCell(column.Old, oldRow, column.Now, row, 0) {
				continue
			}
			if mismatch.SameCell(column.Old, oldRow, column.Now, row, tolerance) {
				noise++
				continue
			}
			changed = true
			cell := func() CellChange {
				return CellChange{rowLabel(rows, now, row), column.Now.Name, asWritten(column.Old, oldRow), asWritten(column.Now, row)}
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
			change.sample(func() CellChange { return CellChange{Row: rowLabel(rows, old, row), Old: spellRow(old, row)} })
		}
	}
	change.Columns = slices.DeleteFunc(change.Columns, func(column ColumnChange) bool { return column.Cells == 0 })
	if len(change.Cells)+len(change.ColumnsAdded)+len(change.ColumnsRemoved) == 0 && !change.Reordered && change.ColumnOrder == nil {
		return nil, noise
	}
	return change, noise
}

func asWritten(column table.Column, row int) string {
	return cmp.Or(column.Spelling(row), column.Cell(row))
}

// reordered returns both orders of the columns that both sides have, or nil if those are the same.
func reordered(old *table.Table, columns []align.Column) *Passage {
	places, names := map[string]int{}, make([]string, len(columns))
	for i, column := range old.Columns {
		places[column.Name] = i
	}
	for i, column := range columns {
		names[i] = column.Now.Name
	}
	before := slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return places[a] - places[b] })
	if slices.Equal(before, names) {
		return nil
	}
	return &Passage{Old: strings.Join(before, ", "), New: strings.Join(names, ", ")}
}

func (t *TableChange) sample(cell func() CellChange) {
	if len(t.Cells) < mostSampled {
		t.Cells = append(t.Cells, cell())
	} else {
		t.unlisted++
	}
}

func (c *ColumnChange) count(column align.Column, oldRow, row int, cell func() CellChange) {
	c.Cells++
	if holdsNumbers(column.Old) && holdsNumbers(column.Now) {
		if gap := math.Abs(column.Now.Numbers[row] - column.Old.Numbers[oldRow]); gap > c.gap {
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
		cells[i] = asWritten(column, row)
	}
	return strings.Join(cells, ", ")
}

func rowLabel(m align.RowMatch, t *table.Table, row int) string {
	if len(m.Key) == 0 {
		return fmt.Sprint("row ", row+1)
	}
	parts := make([]string, len(m.Key))
	for i, name := range m.Key {
		column, _ := t.Column(name)
		if parts[i] = column.Cell(row); column.Numbers != nil {
			parts[i] = name + " " + parts[i]
		}
	}
	return strings.Join(parts, ", ")
}
