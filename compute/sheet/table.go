package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/compute/table"
)

// Read returns the table in a file's contents. Dates become ISO 8601 text. Its errors are of type *Error.
func Read(name string, data []byte, options Options) (*table.Table, error) {
	t, err := read(name, data, options)
	return t, inFile(name, err)
}

func read(name string, data []byte, options Options) (*table.Table, error) {
	parts, err := unpack(name, section(data), options)
	if err != nil {
		return nil, err
	}
	part, err := onlyTable(parts, options)
	if err != nil {
		return nil, err
	}
	if part.size > maxTable {
		return nil, errTooLarge
	}
	r, err := open(part, options, true)
	if err != nil {
		return nil, err
	}
	// A table is held whole, so all of it can be the evidence of how it spells things.
	if r.Sample, err = r.all(); err != nil {
		return nil, err
	}
	if err := r.checkWidths(); err != nil {
		return nil, err
	}
	columns := make([]table.Column, r.width)
	named := make(map[string]bool, r.width)
	for i := range columns {
		name := r.columnName(i)
		if named[name] {
			return nil, &Error{r.Name, r.dataLine - 1, fmt.Errorf("two columns are named %q", name)}
		}
		named[name] = true
		if columns[i], err = r.column(name, i); err != nil {
			return nil, err
		}
	}
	return table.New(r.withoutSpacers(columns)...), nil
}

// all returns every row of data as one block.
func (r *Reader) all() (*Block, error) {
	in, err := r.part.lines(r.options)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.close() }()
	var text, piece []byte
	for !in.done || in.failure != nil {
		if piece, _, err = in.next(piece, sampleBytes, r.separator); err != nil {
			return nil, err
		}
		if text = append(text, piece...); len(text) > maxTable {
			return nil, errTooLarge
		}
	}
	var b Block
	if err := r.load(&b, text, 1, true); err != nil {
		return nil, err
	}
	r.dropFillers(&b)
	if b.Len()*r.width > maxCells {
		return nil, errTooManyCells
	}
	return &b, nil
}

// checkWidths lets rows leave out their last cells, unless only the last row does.
func (r *Reader) checkWidths() error {
	ragged := false
	for row := range r.Sample.Len() {
		err := r.Misfit(r.Sample, row)
		if errors.Is(err, errShortRow) && (ragged || row == 0 || row < r.Sample.Len()-1) {
			ragged = true
		} else if err != nil {
			return &Error{r.Name, r.Sample.Line(row), err}
		}
	}
	return nil
}

func (r *Reader) unnamed(column int) bool { return column >= len(r.Header) || r.Header[column] == "" }

func (r *Reader) columnName(column int) string {
	if r.unnamed(column) {
		return fmt.Sprintf("column%d", column+1)
	}
	return norm.NFC.String(strings.Join(strings.Fields(r.Header[column]), " "))
}

// withoutSpacers leaves out the columns that have neither a name nor a cell.
func (r *Reader) withoutSpacers(columns []table.Column) []table.Column {
	var kept []table.Column
	for i, column := range columns {
		used := !r.unnamed(i)
		for row := 0; !used && row < column.Len(); row++ {
			used = !column.Missing(row)
		}
		if used {
			kept = append(kept, column)
		}
	}
	return kept
}

func (r *Reader) column(name string, column int) (table.Column, error) {
	cells := make([]string, r.Sample.Len())
	for row := range cells {
		cells[row] = norm.NFC.String(r.Sample.Text(row, column))
	}
	if !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && !isMissing(cell) }) {
		return table.Infer(name, cells), nil
	}
	if numbers, err := r.respell(name, cells, r.numberSpeller(column)); err != nil {
		return table.Column{}, err
	} else if inferred := table.Infer(name, numbers); numbers != nil && inferred.Kind != table.Text {
		return inferred, nil
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return classOf(cell) == word || classOf(cell) == number }) {
		return table.Texts(name, cells), nil
	}
	dates, err := r.respell(name, cells, r.dateSpeller(column))
	if dates == nil {
		return table.Texts(name, cells), err
	}
	return table.Texts(name, withoutMidnights(dates)), nil
}

// respell returns every cell in its plain spelling, or nil if some cell has none. A cell
// with two readings is an error only in a column that could otherwise be read.
func (r *Reader) respell(name string, cells []string, spell func(string) (string, error)) ([]string, error) {
	plain := make([]string, len(cells))
	var doubt error
	for row, cell := range cells {
		if isMissing(cell) {
			continue
		}
		var err error
		if plain[row], err = spell(cell); err != nil && !errors.Is(err, ErrAmbiguous) {
			return nil, nil
		} else if err != nil && doubt == nil {
			doubt = &Error{r.Name, r.Sample.Line(row), fmt.Errorf("column %q: %w", name, err)}
		}
	}
	if doubt != nil {
		return nil, doubt
	}
	return plain, nil
}

// numberSpeller passes true and false through, and refuses a second currency, as the numbers would not compare.
func (r *Reader) numberSpeller(column int) func(string) (string, error) {
	decimal, currency := r.Decimal(column), rune(0)
	return func(cell string) (string, error) {
		if strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false") {
			return cell, nil
		}
		for _, symbol := range cell {
			if isCurrency(symbol) {
				if currency != 0 && symbol != currency {
					return "", notNumber(cell)
				}
				currency = symbol
			}
		}
		return decimal.plain(cell)
	}
}

const (
	clockLayout = "15:04:05.999999999"
	isoLayout   = time.DateOnly + "T" + clockLayout
)

func (r *Reader) dateSpeller(column int) func(string) (string, error) {
	times := r.Times(column)
	return func(cell string) (string, error) {
		t, err := times.Parse([]byte(cell))
		switch {
		case err != nil:
			return "", err
		case t.Zone == NamedZone:
			return "", notTime(cell)
		case t.Zone == NoZone:
			return time.Unix(t.Seconds, int64(t.Nanos)).UTC().Format(isoLayout), nil
		}
		return time.Unix(t.Seconds-int64(t.Offset), int64(t.Nanos)).In(time.FixedZone("", int(t.Offset))).Format(time.RFC3339Nano), nil
	}
}

// withoutMidnights shortens a column of times that all start a day to their dates.
func withoutMidnights(times []string) []string {
	dates := make([]string, len(times))
	for i, t := range times {
		var midnight bool
		if dates[i], midnight = strings.CutSuffix(t, "T00:00:00"); !midnight && t != "" {
			return times
		}
	}
	return dates
}
