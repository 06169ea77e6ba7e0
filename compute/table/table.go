// Package table holds the one table type that steps write and pages read,
// and the plain CSV in which it is frozen. Files saved by people are read by package sheet.
package table

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/subset"
)

// Kind says what a column holds.
type Kind uint8

// Dates and times are Text, spelled as in ISO 8601.
const (
	Number Kind = iota
	Text
	Bool
)

// Column is a named list of cells. A missing cell is NaN in Numbers and "" in Texts.
type Column struct {
	Name    string
	Kind    Kind
	Numbers []float64 // Number cells, or Bool cells as 0 and 1
	Texts   []string  // Text cells

	// Spellings is nil, or has for each Number cell "" or what its value alone would not give
	// back: 12%, $5.00, or the digits of a whole number that is too long for a float64.
	Spellings []string
	// Composed says that an expression made the Text cells, perhaps by formatting numbers.
	Composed bool
}

// Table is a list of columns of equal length. It is not changed once built.
type Table struct {
	Columns []Column
}

// New returns a table of the given columns.
func New(columns ...Column) *Table { return &Table{Columns: columns} }

// Numbers returns a Number column.
func Numbers[T ~float64 | ~float32 | ~int | ~int32 | ~int64 | ~uint8](name string, cells []T) Column {
	numbers := make([]float64, len(cells))
	for i, cell := range cells {
		numbers[i] = float64(cell)
	}
	return Column{Name: name, Kind: Number, Numbers: numbers}
}

// Texts returns a Text column.
func Texts(name string, cells []string) Column {
	return Column{Name: name, Kind: Text, Texts: cells}
}

// Bools returns a Bool column.
func Bools(name string, cells []bool) Column {
	numbers := make([]float64, len(cells))
	for i, cell := range cells {
		if cell {
			numbers[i] = 1
		}
	}
	return Column{Name: name, Kind: Bool, Numbers: numbers}
}

// Rounded returns the column with its numbers rounded to the given decimal places.
func (c Column) Rounded(places int) Column {
	scale := math.Pow10(places)
	c.Numbers = slices.Clone(c.Numbers)
	for i, x := range c.Numbers {
		c.Numbers[i] = math.Round(x*scale) / scale
	}
	return c
}

// Len returns the number of cells.
func (c Column) Len() int { return max(len(c.Numbers), len(c.Texts)) }

// Missing reports whether a cell has no value.
func (c Column) Missing(row int) bool {
	if c.Kind == Text {
		return c.Texts[row] == ""
	}
	return math.IsNaN(c.Numbers[row])
}

// Spelling returns the spelling that a Number cell keeps, or "".
func (c Column) Spelling(row int) string {
	if row < len(c.Spellings) {
		return c.Spellings[row]
	}
	return ""
}

// SetSpelling gives a Number cell a spelling, while its column is being built.
func (c *Column) SetSpelling(row int, spelling string) {
	if lacking := len(c.Numbers) - len(c.Spellings); lacking > 0 {
		c.Spellings = append(c.Spellings, make([]string, lacking)...)
	}
	c.Spellings[row] = spelling
}

// KeepDigits gives a Number cell the spelling that it was read from, if that is a whole number that a float64 may round.
func (c *Column) KeepDigits(row int, plain string) {
	if math.Abs(c.Numbers[row]) >= ExactIntegers && IsWhole(plain) {
		c.SetSpelling(row, plain)
	}
}

// ExactIntegers is the size from which a float64 no longer holds every whole number.
const ExactIntegers = 1 << 53

// Cell spells a cell as plain CSV holds it: exactly, and empty when missing.
func (c Column) Cell(row int) string {
	switch {
	case c.Kind == Text:
		return c.Texts[row]
	case c.Missing(row):
		return ""
	case c.Kind == Bool:
		return strconv.FormatBool(c.Numbers[row] != 0)
	case IsWhole(c.Spelling(row)):
		return c.Spelling(row)
	}
	return FormatNumber(c.Numbers[row])
}

// FormatNumber spells x with the fewest digits that read back exactly, and zero without a sign.
func FormatNumber(x float64) string {
	switch size := math.Abs(x); {
	case size == 0:
		return "0"
	case size < 1e-6 || size >= 1e21:
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// RoundToDigits rounds x to so many significant digits. It goes by the decimal spelling, which is the same on every processor.
func RoundToDigits(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64) // its own spelling parses
	return rounded
}

// Len returns the number of rows.
func (t *Table) Len() int {
	if len(t.Columns) == 0 {
		return 0
	}
	return t.Columns[0].Len()
}

// Names returns the columns' names in order.
func (t *Table) Names() []string {
	names := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		names[i] = column.Name
	}
	return names
}

// Column returns the column with the given name. Failing that it returns the only one whose name
// differs just in case, spaces, hyphens and underscores, so that "Rent EUR" answers to rent_eur.
func (t *Table) Column(name string) (Column, bool) {
	for _, column := range t.Columns {
		if column.Name == name {
			return column, true
		}
	}
	alike := slices.DeleteFunc(slices.Clone(t.Columns), func(column Column) bool {
		return !strings.EqualFold(withoutSeparators.Replace(column.Name), withoutSeparators.Replace(name))
	})
	if len(alike) != 1 {
		return Column{}, false
	}
	return alike[0], true
}

var withoutSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

// Slice returns the rows from first up to end, which share their cells with t.
func (t *Table) Slice(first, end int) *Table {
	columns := slices.Clone(t.Columns)
	for i, column := range columns {
		if column.Kind == Text {
			columns[i].Texts = column.Texts[first:end]
		} else {
			columns[i].Numbers = column.Numbers[first:end]
		}
		if kept := len(column.Spellings); kept > 0 {
			columns[i].Spellings = column.Spellings[min(first, kept):min(end, kept)]
		}
	}
	return New(columns...)
}

// Pick returns a table of the given rows, in the given order.
func (t *Table) Pick(rows []int) *Table {
	columns := slices.Clone(t.Columns)
	for i, column := range columns {
		if column.Kind == Text {
			columns[i].Texts = subset.Pick(column.Texts, rows)
		} else {
			columns[i].Numbers = subset.Pick(column.Numbers, rows)
		}
		if column.Spellings != nil {
			columns[i].Spellings = make([]string, len(rows))
			for at, row := range rows {
				columns[i].Spellings[at] = column.Spelling(row)
			}
		}
	}
	return New(columns...)
}
