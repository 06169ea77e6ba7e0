package table

import (
	"bytes"
	"encoding/csv"
	"slices"
)

// quoting follows which cells of a CSV file are in quotes, by which R, Arrow and Python can mark text.
type quoting struct {
	in         *csv.Reader
	rest       []byte // the file from the start of line
	line       int
	bare       []bool // by column: some cell has no quotes
	bareHeader bool
	open       int // how many columns are not known to be bare
}

func newQuoting(data []byte, in *csv.Reader, header []string) *quoting {
	q := &quoting{in: in, rest: data, line: 1, bare: make([]bool, len(header)), open: len(header)}
	q.bareHeader = header[0] != "" && !q.isQuoted(0)
	return q
}

// note takes the record that was read last.
func (q *quoting) note(record []string) {
	for i := 0; q.open > 0 && i < len(record); i++ {
		if !q.bare[i] && !isAbsent(record[i]) && !q.isQuoted(i) {
			q.bare[i] = true
			q.open--
		}
	}
}

func (q *quoting) isQuoted(field int) bool {
	line, column := q.in.FieldPos(field)
	for ; q.line < line; q.line++ {
		q.rest = q.rest[bytes.IndexByte(q.rest, '\n')+1:]
	}
	return q.rest[column-1] == '"'
}

// chosen says of each column whether its writer chose to quote it.
func (q *quoting) chosen() []bool {
	selective := q.bareHeader || slices.Contains(q.bare, true)
	quoted := make([]bool, len(q.bare))
	for i, bare := range q.bare {
		quoted[i] = selective && !bare
	}
	return quoted
}
