package sheet

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/reprint-reports/reprint/compute/table"
)

// Read returns the table in a file's contents, and the rows that are no part of it.
// Dates become ISO 8601 text. Its errors are of type *Error.
func Read(name string, data []byte, settings Settings) (*table.Table, PassedOver, error) {
	t, passed, err := read(name, data, settings)
	return t, passed, inFile(name, err)
}

func read(name string, data []byte, settings Settings) (*table.Table, PassedOver, error) {
	if rows := settings.HeaderRows; rows != nil && (*rows < 0 || *rows > headRows) {
		return nil, nil, fmt.Errorf("%s must be from 0 to %d, not %d", settings.Setting("header_rows"), headRows, *rows)
	}
	part, start, err := tablePart(name, data, settings.Options)
	if err != nil {
		return nil, nil, err
	}
	if part.columns != nil {
		columns, err := part.columns()
		if err != nil {
			return nil, nil, err
		}
		t, err := Retype(part.Name, table.New(columns...), settings)
		return t, nil, err
	}
	// A table is held whole, so all of it can be the evidence of how it spells things.
	r, err := openWhole(part, start, settings)
	if err != nil {
		return nil, nil, err
	}
	r.totals, r.emptyRows = settings.Totals, settings.EmptyRows
	passed, err := r.keepData()
	if err != nil {
		return nil, nil, err
	}
	t, err := r.table(settings)
	return t, passed, err
}

// tablePart returns the one table in a file, and its first lines if it is text.
func tablePart(name string, data []byte, options Options) (part Part, start []byte, err error) {
	parts, err := unpack(name, section(data), options)
	if err == nil {
		part, err = onlyTable(parts, options)
	}
	switch {
	case err != nil:
		return part, nil, err
	case part.size > maxTable:
		return part, nil, errTooLarge
	case part.typed:
		return part, nil, nil
	}
	return part.text(options)
}

// openWhole returns a reader whose sample is every row of the file.
func openWhole(part Part, start []byte, settings Settings) (*Reader, error) {
	layout := layout{numberedColumns: true, units: settings.Units, headerRows: settings.HeaderRows}
	if part.typed {
		r := &Reader{Name: part.Name, Sample: blockOf(part.cells), part: part, options: settings.Options, separator: ','}
		if r.head = findHead(r.Sample, layout); r.width == 0 {
			return nil, errEmpty
		}
		r.Header = r.names
		return r, nil
	}
	if isJSON(start) {
		text, err := part.wholeText(settings.Options, '\n')
		if err != nil {
			return nil, err
		}
		return nil, JSON{text}
	}
	r, err := open(part, start, settings.Options, layout)
	if err != nil {
		return nil, err
	}
	text, err := part.wholeText(r.options, r.separator)
	if err != nil {
		return nil, err
	}
	standard, err := r.standardText(text, settings.SplitAtSpaces)
	if standard != nil {
		text = standard
		r, err = open(part, firstLines(text), settings.Options, layout)
	}
	if err != nil {
		return nil, err
	}
	r.Sample = &Block{quoted: []bool{}}
	err = r.split(r.Sample, text, 1)
	r.quotedNames = r.Sample.quotesRow(r.nameLine)
	return r, err
}

func (p Part) wholeText(options Options, separator byte) ([]byte, error) {
	in, err := p.lines(options)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.close() }()
	var piece []byte
	text := make([]byte, 0, min(p.size, maxTable)+1)
	for !in.done || in.failure != nil {
		if piece, _, err = in.next(piece, sampleBytes, separator); err != nil {
			return nil, err
		}
		if text = append(text, piece...); len(text) > maxTable {
			return nil, errTooLarge
		}
	}
	return text, nil
}

func (r *Reader) table(settings Settings) (*table.Table, error) {
	if r.Sample.Len()*r.width > maxCells {
		return nil, errTooManyCells
	}
	if err := r.checkWidths(); err != nil {
		return nil, err
	}
	names := make([]string, r.width)
	named := make(map[string]bool, r.width)
	for i := range names {
		if names[i] = r.columnName(i); named[names[i]] {
			return nil, &Error{r.Name, r.nameLine, fmt.Errorf("two columns are named %q", names[i])}
		}
		named[names[i]] = true
	}
	var err error
	if r.types, err = settings.typesByColumn(names); err != nil {
		return nil, err
	}
	r.fileDecimal = nil // the types may rule columns out
	readColumn := r.textColumn
	if r.Sample.stored != nil {
		readColumn = r.storedColumn
	}
	columns := make([]table.Column, r.width)
	for i, name := range names {
		if columns[i], err = readColumn(name, i); err != nil {
			return nil, err
		}
	}
	return table.New(r.withoutSpacers(columns)...), nil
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
