package sheet

import (
	"cmp"
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// cell is a cell of a workbook, with the type that it is stored in.
type cell struct {
	text     string // in its plain spelling
	spelling string // of a percentage or a sum of money, as the sheet shows it
	kind     cellKind
	bold     bool
	covered  bool // by a merged cell that starts to its left, whose value it has
}

type cellKind uint8

const (
	emptyCell cellKind = iota
	textCell
	numberCell
	boolCell
	dateCell
	unsavedCell // a formula that was never computed
)

// blockOf lays cells out as rows, in which the header and the notes can be found.
func blockOf(cells [][]cell) *Block {
	b := &Block{starts: []uint32{0}, stored: cells}
	for i, cells := range cells {
		b.rows = append(b.rows, row{uint32(len(b.starts) - 1), uint32(len(cells)), i + 1})
		for _, cell := range cells {
			if !cell.covered {
				b.text = append(b.text, cell.text...)
			}
			b.text = append(b.text, ',')
			b.starts = append(b.starts, uint32(len(b.text)))
		}
	}
	return b
}

// storedCell returns an empty cell if the rows are no workbook's.
func (b *Block) storedCell(row, column int) cell {
	if b.stored == nil || column >= int(b.rows[row].cells) {
		return cell{}
	}
	return b.stored[b.Line(row)-1][column]
}

func (b *Block) storesNumbers() bool {
	return slices.ContainsFunc(b.stored, func(cells []cell) bool {
		return slices.ContainsFunc(cells, func(c cell) bool { return c.kind == numberCell })
	})
}

// isBold reports whether a workbook's row has all its numbers and dates in bold.
func (b *Block) isBold(row int) bool {
	return b.stored != nil && !slices.ContainsFunc(b.stored[b.Line(row)-1], func(c cell) bool { return c.kind > textCell && !c.bold })
}

var errUnsaved = errors.New("its formula has no saved value; open the workbook in a spreadsheet, recalculate it and save it")

// storedColumn reads a column of a workbook. Text stays text,
// unless it stands among numbers or dates, or a setting says how to read it.
func (r *Reader) storedColumn(name string, column int) (table.Column, error) {
	cells, texts := make([]cell, r.Sample.Len()), make([]string, r.Sample.Len())
	var kinds []cellKind
	for row := range cells {
		cells[row] = r.Sample.storedCell(row, column)
		texts[row] = cmp.Or(cells[row].spelling, cells[row].text)
		switch kind := cells[row].kind; {
		case kind == unsavedCell:
			return table.Column{}, r.cellFault(name, row, errUnsaved)
		case kind > textCell && !slices.Contains(kinds, kind):
			kinds = append(kinds, kind)
		}
	}
	asText, wanted := table.Texts(name, texts), r.types[column]
	holds := func(kind cellKind) bool { return len(kinds) == 1 && kinds[0] == kind }
	isBlank := !slices.ContainsFunc(texts, func(text string) bool { return !isMissing(text) })
	isSpellingSet := r.options.Dates != "" || r.options.Decimal != ""
	switch {
	case wanted == NumberType && !holds(numberCell),
		wanted == DateType && !holds(dateCell),
		wanted == "" && len(kinds) == 0 && (isBlank || isSpellingSet):
		return r.only(column, cells, func(cell) bool { return true }).textColumn(name, 0)
	case wanted == TextType, len(kinds) != 1:
		return asText, nil
	}
	typed, err := r.only(column, cells, func(c cell) bool { return c.kind == textCell }).textColumn(name, 0)
	if err != nil {
		return typed, err
	}
	if joined, ok := joinCells(cells, kinds[0], typed); ok {
		return joined, nil
	}
	return asText, nil
}

// only returns a reader of one column, in which the cells that are not chosen are empty. Nothing tells it their decimal mark.
func (r *Reader) only(column int, cells []cell, chosen func(cell) bool) *Reader {
	rows := make([][]cell, len(cells))
	for row, c := range cells {
		if chosen(c) {
			rows[row] = []cell{{text: c.text}}
		}
	}
	b := blockOf(rows)
	for row := range b.rows {
		b.rows[row].line = r.Sample.Line(row)
	}
	b.stored = nil
	return &Reader{Name: r.Name, Sample: b, options: r.options, types: map[int]Type{0: r.types[column]}}
}

// joinCells makes one column of the cells that are stored as a kind and of what was typed among them, if that is of their kind.
func joinCells(cells []cell, kind cellKind, typed table.Column) (table.Column, bool) {
	plain := make([]string, len(cells))
	for row, c := range cells {
		if c.kind == kind {
			plain[row] = c.text
			continue
		}
		plain[row] = typed.Cell(row)
		fits := kind == numberCell && typed.Kind == table.Number ||
			kind == boolCell && typed.Kind == table.Bool ||
			kind == dateCell && isISODate(plain[row])
		if !fits && !isMissing(plain[row]) {
			return typed, false
		} else if !fits {
			plain[row] = ""
		}
	}
	if kind == dateCell {
		return table.Texts(typed.Name, withoutMidnights(withClocks(plain))), true
	}
	if kind == boolCell {
		return table.Infer(typed.Name, plain), true
	}
	numbers := plainNumbers(typed.Name, plain)
	for row, c := range cells {
		if spelling := cmp.Or(c.spelling, typed.Spelling(row)); spelling != "" {
			numbers.SetSpelling(row, spelling)
		}
	}
	return numbers, true
}

func isISODate(text string) bool {
	return len(text) >= len("2006-01-02") && text[4] == '-' && text[7] == '-' && classOf(text) == date
}

// withClocks gives the dates among times the start of their day.
func withClocks(times []string) []string {
	for i, t := range times {
		if len(t) == len("2006-01-02") && isISODate(t) {
			times[i] += "T00:00:00"
		}
	}
	return times
}
