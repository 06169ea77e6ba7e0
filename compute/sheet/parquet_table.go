package sheet

import (
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go/format"

	"github.com/reprint-reports/reprint/compute/sheet/parquetfile"
	"github.com/reprint-reports/reprint/compute/table"
)

// parquetColumn is a column that is being filled.
type parquetColumn struct {
	table.Column
	stored  format.Type
	spell   func(parquetfile.Value) string
	cell    strings.Builder // the last of Texts, to which a list adds
	isTimes bool
	decimal bool
	signed  bool // its integers are what Int gives
}

func newParquetColumn(leaf parquetLeaf) *parquetColumn {
	name := strings.TrimSuffix(strings.TrimSuffix(leaf.Name(), ".list.element"), ".list.item")
	c := &parquetColumn{Column: table.Column{Name: name, Kind: table.Text}, stored: leaf.Kind, spell: leaf.spell, isTimes: leaf.Kind == format.Int96}
	if leaf.IsList() || leaf.countsTime {
		return c
	}
	switch meaning := leaf.Meaning.(type) {
	case *format.TimestampType:
		c.isTimes = true
	case *format.DecimalType:
		c.Kind, c.decimal = table.Number, true
	case *format.Float16Type:
		c.Kind = table.Number
	case *format.IntType:
		c.Kind, c.signed = table.Number, meaning.IsSigned
	case nil:
		if leaf.Kind == format.Boolean {
			c.Kind = table.Bool
		} else if slices.Contains([]format.Type{format.Int32, format.Int64, format.Float, format.Double}, leaf.Kind) {
			c.Kind, c.signed = table.Number, leaf.Kind == format.Int32 || leaf.Kind == format.Int64
		}
	}
	return c
}

// parquetColumns returns a file's columns with their own names, types and rows. A list becomes text.
func parquetColumns(file *parquetfile.File) ([]table.Column, error) {
	leaves, err := parquetLeaves(file)
	if err != nil {
		return nil, err
	}
	var filling []*parquetColumn
	for _, leaf := range leaves {
		filling = append(filling, newParquetColumn(leaf))
	}
	if file.RowCount() > int64(maxCells/max(len(filling), 1)) {
		return nil, errTooManyCells
	}
	size := 0 // about that of the same table as text
	err = eachParquetRow(file, func(row []parquetfile.Value) error {
		for _, value := range row {
			if size += filling[value.Column].add(value); size > maxTable {
				return errTooLarge
			}
		}
		return nil
	})
	columns := make([]table.Column, len(filling))
	for i, c := range filling {
		if columns[i] = c.Column; c.isTimes {
			columns[i].Texts = withoutMidnights(c.Texts)
		}
	}
	if index, found := pandasIndex(file); found && err == nil {
		cells := make([]string, file.RowCount())
		for row := range cells {
			cells[row] = strconv.FormatInt(index.at(row), 10)
		}
		columns = slices.Insert(columns, 0, plainNumbers(index.name, cells))
	}
	return columns, err
}

// add takes the next value, and returns about how many bytes that cost.
func (c *parquetColumn) add(value parquetfile.Value) int {
	const perCell = 2
	if c.Kind != table.Text {
		c.addNumber(value)
		return perCell
	}
	if !value.Continues {
		c.Texts = append(c.Texts, "")
		c.cell.Reset()
	}
	if value.IsNull {
		return perCell
	}
	text := c.spell(value)
	if !utf8.ValidString(text) {
		text = hex.EncodeToString([]byte(text))
	}
	if value.Continues {
		c.cell.WriteString(listSeparator)
	}
	c.cell.WriteString(text)
	c.Texts[len(c.Texts)-1] = c.cell.String()
	return perCell + len(text)
}

// shownDigits is as many as a page shows of a fraction that has no spelling.
const shownDigits = 12

func (c *parquetColumn) addNumber(value parquetfile.Value) {
	var x float64
	switch {
	case value.IsNull:
		x = math.NaN()
	case c.stored == format.Double:
		x = value.Float()
	case c.Kind == table.Bool:
		x = float64(value.Bytes[0])
	case c.signed && math.Abs(float64(value.Int())) < table.ExactIntegers:
		x = float64(value.Int())
	default: // through its digits, of which a float32 has few and a long integer many
		plain := c.spell(value)
		x, _ = strconv.ParseFloat(plain, 64)
		c.Numbers = append(c.Numbers, x)
		c.KeepDigits(len(c.Numbers)-1, plain)
		if c.decimal && !table.IsWhole(plain) && len(strings.TrimLeft(strings.Replace(plain, ".", "", 1), "-0")) > shownDigits {
			c.SetSpelling(len(c.Numbers)-1, plain)
		}
		return
	}
	c.Numbers = append(c.Numbers, x)
}
