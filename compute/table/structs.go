package table

import (
	"reflect"
	"strings"
)

// Of returns a table with a row for each struct. The columns are the fields that have a json
// tag, those of embedded structs too, and these must be numbers, strings or bools.
func Of[Row any](rows []Row) *Table { return ofStructs(reflect.ValueOf(rows)) }

// ofStructs is apart from Of, which is compiled once for each type of row.
func ofStructs(list reflect.Value) *Table {
	t := New()
	for _, field := range reflect.VisibleFields(list.Type().Elem()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		switch field.Type.Kind() {
		case reflect.String:
			t.Columns = append(t.Columns, Texts(name, cellsOf[string](list, field)))
		case reflect.Bool:
			t.Columns = append(t.Columns, Bools(name, cellsOf[bool](list, field)))
		default:
			t.Columns = append(t.Columns, Numbers(name, cellsOf[float64](list, field)))
		}
	}
	return t
}

func cellsOf[Cell string | bool | float64](list reflect.Value, field reflect.StructField) []Cell {
	cells := make([]Cell, list.Len())
	for i := range cells {
		cell := reflect.ValueOf(&cells[i]).Elem()
		cell.Set(list.Index(i).FieldByIndex(field.Index).Convert(cell.Type()))
	}
	return cells
}
