package value

import (
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// Row is one row of a table, as an Object.
type Row struct {
	Table *table.Table
	Index int
}

// Names implements Object.
func (r Row) Names() []string { return r.Table.Names() }

// Member implements Object.
func (r Row) Member(name string) (Any, bool, error) {
	column, ok := r.Table.Column(name)
	if !ok {
		return nil, false, nil
	}
	return Cell(column, r.Index), true, nil
}

// Cell returns one cell as a value.
func Cell(column table.Column, row int) Any {
	switch {
	case column.Missing(row):
		return nil
	case column.Kind == table.Text:
		return column.Texts[row]
	case column.Kind == table.Bool:
		return column.Numbers[row] != 0
	case column.Spelling(row) != "":
		return spelled(column.Numbers[row], column.Spelling(row))
	}
	return fromFloat(column.Numbers[row])
}

// fromFloat makes whole numbers ints, whose arithmetic keeps every digit.
func fromFloat(x float64) Any {
	if x == math.Trunc(x) && math.Abs(x) < table.ExactIntegers {
		return int(x)
	}
	return x
}

func listOf(n int, item func(i int) Any) List {
	list := make(List, n)
	for i := range list {
		list[i] = item(i)
	}
	return list
}

// Cells returns a column as a list.
func Cells(column table.Column) List {
	return listOf(column.Len(), func(row int) Any { return Cell(column, row) })
}

// Items returns the items of a list or the rows of a table.
func Items(v Any) (List, bool) {
	switch v := v.(type) {
	case List:
		return v, true
	case []int: // what a range gives
		return listOf(len(v), func(i int) Any { return v[i] }), true
	case []string: // what split gives
		return listOf(len(v), func(i int) Any { return v[i] }), true
	case *table.Table:
		return listOf(v.Len(), func(row int) Any { return Row{v, row} }), true
	}
	return nil, false
}

// Table returns v as a table. It may be one, or a list of rows, or a group of
// lists of one length or of groups with the same keys, or a list of plain values, which makes the column "value".
func Table(v Any) (*table.Table, error) {
	switch v := v.(type) {
	case *table.Table:
		return v, nil
	case *Record:
		if keys, isGrid := gridKeys(v); isGrid {
			return fromRows(gridRows(v, listOf(len(keys), func(i int) Any { return keys[i] }), keys))
		}
		return fromColumns(v)
	case Object:
		return fromColumns(v)
	}
	items, ok := Items(v)
	if !ok {
		return nil, fmt.Errorf("expected a table, not %s", Describe(v))
	}
	if len(items) == 0 {
		return table.New(), nil
	}
	if _, ok := items[0].(Object); !ok {
		return fromColumns(new(Record).Set("value", items))
	}
	if picked, ok := rowsOfOneTable(items); ok {
		return picked, nil
	}
	return fromRows(items)
}

func rowsOfOneTable(items List) (*table.Table, bool) {
	first, _ := items[0].(Row)
	rows := make([]int, len(items))
	for i, item := range items {
		row, ok := item.(Row)
		if !ok || row.Table != first.Table {
			return nil, false
		}
		rows[i] = row.Index
	}
	return first.Table.Pick(rows), true
}

// mostCells stops rows that each bring a column of their own.
const mostCells = 30_000_000

func fromRows(items List) (*table.Table, error) {
	var columns Record
	for i, item := range items {
		row, ok := item.(Object)
		if !ok {
			return nil, fmt.Errorf("expected a table, but row %d is %s", i+1, Describe(item))
		}
		for _, name := range row.Names() {
			columns.Set(name, nil)
		}
	}
	if len(columns.names)*len(items) > mostCells {
		return nil, fmt.Errorf("the rows would make a table of more than %d cells; do they have the same names?", mostCells)
	}
	for _, name := range columns.names {
		cells := make(List, len(items))
		for i, item := range items {
			var err error
			if cells[i], _, err = item.(Object).Member(name); err != nil {
				return nil, err
			}
		}
		columns.Set(name, cells)
	}
	return fromColumns(&columns)
}

func fromColumns(group Object) (*table.Table, error) {
	t := table.New()
	for _, name := range group.Names() {
		member, _, err := group.Member(name)
		if err != nil {
			return nil, err
		}
		cells, ok := Items(member)
		if !ok {
			return nil, fmt.Errorf("expected a table, not a group of values in which %q is %s", name, Describe(member))
		}
		if len(t.Columns) > 0 && len(cells) != t.Len() {
			return nil, fmt.Errorf("column %q has %d values, but %q has %d", name, len(cells), t.Columns[0].Name, t.Len())
		}
		column, err := columnOf(name, cells)
		if err != nil {
			return nil, fmt.Errorf("column %q: %w", name, err)
		}
		t.Columns = append(t.Columns, column)
	}
	return t, nil
}

func columnOf(name string, cells List) (table.Column, error) {
	isNumber := func(cell Any) bool { _, err := Number(cell); return err == nil }
	if !slices.ContainsFunc(cells, func(cell Any) bool { return !isNumber(cell) }) {
		return numberColumn(name, cells), nil
	}
	texts, onlyBools := make([]string, len(cells)), true
	for i, cell := range cells {
		if IsMissing(cell) {
			continue
		}
		var err error
		if texts[i], err = Text(cell); err != nil {
			return table.Column{}, err
		}
		_, isBool := cell.(bool)
		onlyBools = onlyBools && isBool
	}
	if onlyBools {
		return table.Infer(name, texts), nil
	}
	column := table.Texts(name, texts)
	column.Composed = true
	return column, nil
}

func numberColumn(name string, cells List) table.Column {
	column := table.Column{Name: name, Numbers: make([]float64, len(cells))}
	for i, cell := range cells {
		column.Numbers[i], _ = Number(cell)
		if _, isSpelled := cell.(Spelled); isSpelled || IsLong(cell) {
			spelling, _ := Text(cell)
			column.SetSpelling(i, spelling)
		}
	}
	return column
}
