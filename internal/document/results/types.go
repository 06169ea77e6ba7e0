package results

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// withTypes returns a step's results with the columns that its types name read afresh from the frozen text.
func withTypes(results value.Object, types map[string]sheet.Type, read func(output string) ([]byte, error)) value.Object {
	typed := new(value.Lazy)
	for _, name := range results.Names() {
		typed.Add(name, func() (value.Any, error) {
			member, _, err := results.Member(name)
			if t, isTable := member.(*table.Table); isTable && err == nil {
				return retyped(t, name+".csv", typesOf(name, t, types), read)
			}
			return member, err
		})
	}
	return typed
}

// columnNamed returns the column of a table that a key of types means, as COLUMN or TABLE.COLUMN.
func columnNamed(key, name string, t *table.Table) (table.Column, bool) {
	if column, ok := t.Column(key); ok {
		return column, true
	}
	rest, qualified := strings.CutPrefix(key, name+".")
	column, ok := t.Column(rest)
	return column, ok && qualified
}

// typesOf returns the types of one table's columns, where a key with the table's name counts for more.
func typesOf(name string, t *table.Table, types map[string]sheet.Type) map[string]sheet.Type {
	own := map[string]sheet.Type{}
	for _, key := range slices.Sorted(maps.Keys(types)) {
		if column, ok := columnNamed(key, name, t); ok && (own[column.Name] == "" || strings.HasPrefix(key, name+".")) {
			own[column.Name] = types[key]
		}
	}
	return own
}

func retyped(t *table.Table, output string, types map[string]sheet.Type, read func(string) ([]byte, error)) (*table.Table, error) {
	if len(types) == 0 {
		return t, nil
	}
	data, err := read(output)
	if err != nil {
		return nil, err
	}
	written, err := table.ParseTexts(frozen.LF(data))
	if err != nil {
		return nil, err
	}
	columns := slices.Clone(t.Columns)
	for i, column := range columns {
		if wanted := types[column.Name]; wanted != "" && (wanted != sheet.NumberType || column.Kind != table.Number) {
			columns[i] = written.Columns[i]
		}
	}
	return sheet.Retype(output, table.New(columns...), sheet.Settings{Types: types})
}

// checkTypes reports a type that names no column of the step's tables, or that a cell does not fit.
func (s *Step) checkTypes() error {
	if len(s.Types) == 0 || s.Results == nil || s.sweep != nil && len(s.sweep.rows) == 0 {
		return nil
	}
	unused := maps.Clone(s.Types)
	var known []string
	for _, step := range append(s.Branches(), s) {
		for _, name := range step.Results.Names() {
			member, _, err := step.Results.Member(name)
			if err != nil {
				return fmt.Errorf("step %s: %w", step.Label(), err)
			}
			if t, isTable := member.(*table.Table); isTable {
				known = append(known, t.Names()...)
				maps.DeleteFunc(unused, func(key string, _ sheet.Type) bool { _, ok := columnNamed(key, name, t); return ok })
			}
		}
	}
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(unused)) {
		faults = append(faults, fmt.Errorf("types: step %s has no table with a column %q%s", s.Name, key, diag.Suggest(key, known)))
	}
	return errors.Join(faults...)
}
