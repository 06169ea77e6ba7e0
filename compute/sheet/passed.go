package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// Passed is a row of a file that is neither its header nor its data.
type Passed struct {
	Row  int    // from 1
	Role string // what it was taken for, such as "a title"
	Text string
}

// PassedOver lists such rows in the file's order.
type PassedOver []Passed

// Notes describes the rows for people, and only counts those between the first few and the last.
func (p PassedOver) Notes() (notes []string) {
	const most, longest = 50, 100
	for i, row := range p {
		if i >= most && i < len(p)-1 {
			continue
		}
		text := []rune(row.Text)
		if len(text) > longest {
			text = append(text[:longest], '…')
		}
		notes = append(notes, strings.TrimSuffix(fmt.Sprintf("row %d, as %s: %s", row.Row, row.Role, string(text)), ": "))
	}
	if more := len(p) - len(notes); more > 0 {
		notes = append(notes, fmt.Sprintf("%d more rows", more))
	}
	return notes
}

// keepData leaves only the rows of data in a sample that is the whole file, and returns every other row that says anything.
func (r *Reader) keepData() (PassedOver, error) {
	b, whole := r.Sample, *r.Sample
	whole.rows = slices.Clone(b.rows)
	if r.doubtful > 0 {
		at := slices.IndexFunc(b.rows, func(row row) bool { return row.line == r.doubtful })
		return nil, r.doubtfulRow(at, "units", "units or names")
	}
	b.dropBefore(r.dataLine)
	if r.mayName {
		choices := []choice{{"1", "the names of the columns"}, {"0", "a row of data"}}
		return nil, &Error{r.Name, r.dataLine, ambiguity{cell: b.rowText(0), setting: "header_rows", choices: choices}}
	}
	r.dropFooter(b)
	r.dropFillers(b)
	if err := r.dropTotals(); err != nil {
		return nil, err
	}
	gaps := r.restoreEmptyRows(&whole)
	var passed PassedOver
	kept := b.rows
	for i, row := range whole.rows {
		if len(kept) > 0 && kept[0].line == row.line {
			kept = kept[1:]
		} else if gaps[row.line] {
			passed = append(passed, Passed{Row: row.line, Role: "a gap between rows"})
		} else if cells := whole.texts(i); len(cells) > 0 && !isFence(cells) && row.line != r.nameLine {
			passed = append(passed, Passed{row.line, r.roleOf(row.line, cells), whole.rowText(i)})
		}
	}
	return passed, nil
}

// doubtfulRow asks whether a row of the sample is data or something else.
func (r *Reader) doubtfulRow(row int, setting, otherwise string) error {
	choices := []choice{{string(Drop), otherwise}, {string(Keep), "a row of data"}}
	return &Error{r.Name, r.Sample.Line(row), ambiguity{cell: r.Sample.rowText(row), setting: setting, choices: choices}}
}

func (r *Reader) roleOf(line int, cells []string) string {
	switch {
	case line < r.dataLine && (line < r.nameLine || r.nameLine == 0):
		return "a title"
	case line < r.dataLine:
		return "units or names"
	case slices.Equal(cells, r.Header):
		return "the header again"
	case slices.ContainsFunc(cells, isTotalLabel):
		return "a total"
	}
	return "a note"
}

// rowText returns a row's filled cells on one line.
func (b *Block) rowText(row int) string {
	cells := slices.DeleteFunc(b.texts(row), func(cell string) bool { return cell == "" })
	return strings.Join(strings.Fields(strings.Join(cells, ", ")), " ")
}
