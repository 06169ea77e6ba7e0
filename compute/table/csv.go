package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/text"
)

// WriteCSV writes the table as plain CSV: a header, then one row a line.
func (t *Table) WriteCSV(w io.Writer) error {
	for _, column := range t.Columns {
		if column.Len() != t.Len() {
			return fmt.Errorf("column %q has %d cells, not %d", column.Name, column.Len(), t.Len())
		}
	}
	out := csv.NewWriter(w)
	record := t.Names()
	if err := out.Write(record); err != nil {
		return err
	}
	for row := range t.Len() {
		for i, column := range t.Columns {
			record[i] = column.Cell(row)
		}
		if len(record) == 1 && record[0] == "" && t.Columns[0].Kind != Text {
			record[0] = "NaN" // an empty line would be no row at all
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// ParseCSV reads CSV as programs write it: a header, commas and decimal points.
func ParseCSV(data []byte) (*Table, error) {
	in := csv.NewReader(text.NewReader(bytes.NewReader(data), nil))
	in.ReuseRecord = true
	header, err := in.Read()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the file is empty, but a table needs a header line")
	} else if err != nil {
		return nil, err
	}
	names := slices.Clone(header)
	seen := make(map[string]bool, len(names))
	for _, name := range names {
		if seen[name] {
			return nil, fmt.Errorf("two columns are named %q", name)
		}
		seen[name] = true
	}
	cells := make([][]string, len(names))
	mostRows := min(bytes.Count(data, []byte("\n")), len(data)/len(names))
	for i := range cells {
		cells[i] = make([]string, 0, mostRows)
	}
	for {
		record, err := in.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		for i, cell := range record {
			cells[i] = append(cells[i], cell)
		}
	}
	columns := make([]Column, len(names))
	parallel.For(len(names), func(_, i int) { columns[i] = Infer(names[i], cells[i]) })
	return New(columns...), nil
}

// Infer returns a Number or Bool column if every cell that is present spells one, else a Text column.
func Infer(name string, cells []string) Column {
	if numbers, ok := parseAll(cells, parseNumber); ok {
		return Column{Name: name, Kind: Number, Numbers: numbers}
	}
	if numbers, ok := parseAll(cells, parseBool); ok {
		return Column{Name: name, Kind: Bool, Numbers: numbers}
	}
	return Texts(name, cells)
}

func parseAll(cells []string, parse func(string) (float64, bool)) ([]float64, bool) {
	numbers := make([]float64, len(cells))
	for i, cell := range cells {
		switch cell = strings.TrimSpace(cell); cell {
		case "", "NaN", "nan", "NA":
			numbers[i] = math.NaN()
		default:
			var ok bool
			if numbers[i], ok = parse(cell); !ok {
				return nil, false
			}
		}
	}
	return numbers, true
}

// exactIntegers is the size from which a float64 no longer holds every whole number.
const exactIntegers = 1 << 53

// parseNumber refuses identifiers that a number would damage, such as 007 and 20-digit ids.
func parseNumber(cell string) (float64, bool) {
	digits := strings.TrimLeft(cell, "+-")
	if len(digits) > 1 && digits[0] == '0' && !strings.ContainsAny(digits[1:2], ".eE") {
		return 0, false
	}
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil || strings.Contains(cell, "_") {
		return 0, false
	}
	damaged := math.Abs(x) >= exactIntegers && strings.Trim(digits, "0123456789") == "" && FormatNumber(math.Abs(x)) != digits
	return x, !damaged
}

func parseBool(cell string) (float64, bool) {
	if strings.EqualFold(cell, "true") {
		return 1, true
	}
	return 0, strings.EqualFold(cell, "false")
}
