package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// Settings settles what a table's file leaves open, beyond what bars and ticks need.
type Settings struct {
	Options `yaml:",inline"`
	Types   map[string]Type `json:"types,omitempty" yaml:"types"`   // by column
	Totals  Choice          `json:"totals,omitempty" yaml:"totals"` // for rows that are labelled Total
	Units   Choice          `json:"units,omitempty" yaml:"units"`   // for words below the header

	HeaderRows    *int   `json:"header_rows,omitempty" yaml:"header_rows"`         // how many rows hold the names
	EmptyRows     Choice `json:"empty_rows,omitempty" yaml:"empty_rows"`           // for rows without a value, within the data
	SplitAtSpaces *bool  `json:"split_at_spaces,omitempty" yaml:"split_at_spaces"` // whether spaces part the cells
}

// Type is what an author says that a column holds.
type Type string

// The types.
const (
	TextType   Type = "text"
	NumberType Type = "number"
	DateType   Type = "date"
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Type) UnmarshalText(text []byte) error {
	if *t = Type(text); *t != TextType && *t != NumberType && *t != DateType {
		return fmt.Errorf("a column's type is text, number or date, not %q", text)
	}
	return nil
}

// Choice says what becomes of rows that may or may not be data.
type Choice string

// The choices.
const (
	Keep Choice = "keep"
	Drop Choice = "drop"
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Choice) UnmarshalText(text []byte) error {
	if *c = Choice(text); *c != Keep && *c != Drop {
		return fmt.Errorf("expected keep or drop, not %q", text)
	}
	return nil
}

// typesByColumn finds the columns that the types name, as an expression would.
func (s Settings) typesByColumn(names []string) (map[int]Type, error) {
	header := table.New()
	for _, name := range names {
		header.Columns = append(header.Columns, table.Texts(name, nil))
	}
	types := map[int]Type{}
	for _, name := range slices.Sorted(maps.Keys(s.Types)) {
		column, ok := header.Column(name)
		if !ok {
			return nil, fmt.Errorf("%s names %q, but the columns are %s", s.Setting("types"), name, List(names))
		}
		types[slices.Index(names, column.Name)] = s.Types[name]
	}
	return types, nil
}

// Retype gives the columns of a typed table the types that are set. A fault's row is the table's, from 1.
func Retype(name string, t *table.Table, settings Settings) (*table.Table, error) {
	types, err := settings.typesByColumn(t.Names())
	if err = cmp.Or(settings.Validate(), err); err != nil {
		return nil, inFile(name, err)
	}
	columns := slices.Clone(t.Columns)
	for _, i := range slices.Sorted(maps.Keys(types)) {
		if types[i] == NumberType && columns[i].Kind == table.Number {
			continue
		}
		cells := make([][]cell, t.Len())
		for row := range cells {
			cells[row] = []cell{{kind: textCell, text: cmp.Or(columns[i].Spelling(row), columns[i].Cell(row))}}
		}
		r := &Reader{Name: name, Sample: blockOf(cells), options: settings.Options, separator: ',', types: map[int]Type{0: types[i]}}
		if columns[i], err = r.textColumn(columns[i].Name, 0); err != nil {
			return nil, err
		}
	}
	return table.New(columns...), nil
}
