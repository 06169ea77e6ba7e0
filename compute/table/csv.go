package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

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

// ParseCSV reads CSV as programs write it: a header, commas and decimal points. Codes stay text.
func ParseCSV(data []byte) (*Table, error) {
	t, quoted, err := parseTexts(data)
	if err != nil {
		return nil, err
	}
	parallel.For(len(t.Columns), func(_, i int) {
		texts := t.Columns[i]
		inferred := Infer(texts.Name, texts.Texts)
		if inferred.Kind == Number {
			if row, _ := FirstCode(texts.Name, texts.Texts, quoted[i]); row >= 0 {
				return
			}
		}
		t.Columns[i] = inferred
	})
	return t, nil
}

// ParseTexts is ParseCSV with every cell left as it is written.
func ParseTexts(data []byte) (*Table, error) {
	t, _, err := parseTexts(data)
	return t, err
}

// parseTexts also says which columns have all their cells in quotes, in a file that does not quote everything.
func parseTexts(data []byte) (t *Table, quoted []bool, err error) {
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // no byte-order mark starts in ASCII
		if data, err = text.Decode(data); err != nil {
			return nil, nil, err
		}
	}
	in := csv.NewReader(bytes.NewReader(data))
	in.ReuseRecord = true
	header, err := in.Read()
	if errors.Is(err, io.EOF) {
		return nil, nil, errors.New("the file is empty, but a table needs a header line")
	} else if err != nil {
		return nil, nil, err
	}
	t = New()
	mostRows := min(bytes.Count(data, []byte("\n")), len(data)/len(header))
	seen := make(map[string]bool, len(header))
	for _, name := range header {
		if seen[name] {
			return nil, nil, fmt.Errorf("two columns are named %q", name)
		}
		seen[name] = true
		t.Columns = append(t.Columns, Texts(name, make([]string, 0, mostRows)))
	}
	quotes := newQuoting(data, in, header)
	for {
		record, err := in.Read()
		if errors.Is(err, io.EOF) {
			return t, quotes.chosen(), nil
		} else if err != nil {
			return nil, nil, err
		}
		quotes.note(record)
		for i, cell := range record {
			t.Columns[i].Texts = append(t.Columns[i].Texts, cell)
		}
	}
}

// Infer returns a Number or Bool column if every cell that is present spells one, else a Text column.
func Infer(name string, cells []string) Column {
	if numbers, ok := parseAll(cells, parseNumber); ok {
		column := Column{Name: name, Kind: Number, Numbers: numbers}
		for row, cell := range cells {
			column.KeepDigits(row, cell)
		}
		return column
	}
	if numbers, ok := parseAll(cells, parseBool); ok {
		return Column{Name: name, Kind: Bool, Numbers: numbers}
	}
	return Texts(name, cells)
}

func parseAll(cells []string, parse func(string) (float64, bool)) ([]float64, bool) {
	numbers := make([]float64, len(cells))
	for i, cell := range cells {
		var ok bool
		if cell = strings.TrimSpace(cell); isAbsent(cell) {
			numbers[i] = math.NaN()
		} else if numbers[i], ok = parse(cell); !ok {
			return nil, false
		}
	}
	return numbers, true
}

func isAbsent(cell string) bool { return cell == "" || cell == "NaN" || cell == "nan" || cell == "NA" }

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
	damaged := math.Abs(x) >= ExactIntegers && strings.Trim(digits, "0123456789") == "" && FormatNumber(math.Abs(x)) != digits
	return x, !damaged
}

func parseBool(cell string) (float64, bool) {
	if strings.EqualFold(cell, "true") {
		return 1, true
	}
	return 0, strings.EqualFold(cell, "false")
}
