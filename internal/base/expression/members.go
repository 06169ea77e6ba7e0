package expression

import (
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// The guards through which an expression reaches into tables, lists and groups.

func member(arguments ...value.Any) (value.Any, error) {
	owner, spelling, budget, key, optional := arguments[0], arguments[1], arguments[2], arguments[3], arguments[4] == true
	name, byName := key.(string)
	if value.IsMissing(owner) && optional {
		return nil, nil
	}
	if !byName {
		return item(owner, spelling, key, optional)
	}
	if spelling == "" || spelling == "#" {
		spelling = "the row"
	}
	var names []string
	switch owner := owner.(type) {
	case value.Object:
		if member, ok, err := owner.Member(name); ok || err != nil {
			return member, err
		}
		names = owner.Names()
	case *table.Table:
		if column, ok := owner.Column(name); ok {
			return charged(value.Cells(column), budget)
		}
		names = owner.Names()
	case value.List:
		return pluck(owner, budget, name, optional)
	default:
		return nil, fmt.Errorf("%s is %s, so it has no %q", spelling, value.Describe(owner), name)
	}
	if optional {
		return nil, nil
	}
	return nil, fmt.Errorf("%s has no %q%s", spelling, name, diag.Suggest(name, names))
}

// pluck takes a column from a list of rows, such as filter gives.
func pluck(rows value.List, budget value.Any, name string, optional bool) (value.Any, error) {
	cells := make(value.List, len(rows))
	for i, row := range rows {
		var err error
		if cells[i], err = member(row, "an item of the list", budget, name, optional); err != nil {
			return nil, err
		}
	}
	return charged(cells, budget)
}

// item counts from 0, or from the end when the index is negative.
func item(owner, spelling, key value.Any, optional bool) (value.Any, error) {
	index, err := wholeNumber(key)
	if err != nil {
		return nil, fmt.Errorf("index of %s: %w", spelling, err)
	}
	var length int
	var at func(int) value.Any
	if t, ok := owner.(*table.Table); ok {
		length, at = t.Len(), func(i int) value.Any { return value.Row{Table: t, Index: i} }
	} else if list, ok := value.Items(owner); ok {
		length, at = len(list), func(i int) value.Any { return list[i] }
	} else {
		return nil, fmt.Errorf("%s is %s, so it has no item %d", spelling, value.Describe(owner), index)
	}
	switch {
	case index >= -length && index < length:
		return at((index + length) % length), nil
	case optional:
		return nil, nil
	}
	return nil, fmt.Errorf("%s has %d items, counted from 0, so it has no item %d", spelling, length, index)
}

func wholeNumber(v value.Any) (int, error) {
	x, err := value.Number(v)
	if err != nil || x != math.Trunc(x) || math.Abs(x) > math.MaxInt32 {
		return 0, fmt.Errorf("expected a whole number, not %s", value.Describe(v))
	}
	return int(x), nil
}

func record(arguments ...value.Any) (value.Any, error) {
	record := new(value.Record)
	for pair := range slices.Chunk(arguments, 2) {
		name, err := value.Text(pair[0])
		if err != nil {
			return nil, err
		}
		record.Set(name, pair[1])
	}
	return record, nil
}

// items shows expr's list functions a table as its rows, and a group of values as its names.
func items(arguments ...value.Any) (value.Any, error) {
	v := arguments[0]
	if object, ok := v.(value.Object); ok {
		v = object.Names()
	}
	if list, ok := value.Items(v); ok {
		v = list
	}
	return charged(v, arguments[2])
}

// rowsOf keeps a table's columns when none of its rows were picked.
func rowsOf(arguments ...value.Any) (value.Any, error) {
	picked, isList := arguments[0].(value.List)
	if t, ok := arguments[1].(*table.Table); ok && isList && len(picked) == 0 {
		return t.Pick(nil), nil
	}
	return arguments[0], nil
}
