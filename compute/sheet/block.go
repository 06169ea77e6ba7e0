package sheet

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// Block is a run of rows, split into cells.
type Block struct {
	text   []byte
	starts []uint32 // cell k is text[starts[k] : starts[k+1]-1]
	rows   []row
	words  []uint64 // scratch

	quoted []bool   // by cell, as starts; it is filled only if it is not nil
	stored [][]cell // by line from 1 and column, if the rows are a workbook's
}

type row struct {
	first, cells uint32 // in starts
	line         int
}

// Len returns the number of rows.
func (b *Block) Len() int { return len(b.rows) }

// Line returns a row's place in the file, from 1.
func (b *Block) Line(row int) int { return b.rows[row].line }

// Cell returns a cell's bytes, which are none if the row ends before it.
func (b *Block) Cell(row, column int) []byte {
	r := &b.rows[row]
	if uint32(column) >= r.cells {
		return nil
	}
	k := r.first + uint32(column)
	return b.text[b.starts[k] : b.starts[k+1]-1]
}

// Text returns a cell without the space around it.
func (b *Block) Text(row, column int) string { return trim(string(b.Cell(row, column))) }

// column returns the texts of a column.
func (b *Block) column(column int) []string {
	cells := make([]string, b.Len())
	for row := range cells {
		cells[row] = b.Text(row, column)
	}
	return cells
}

// isQuoted reports whether a cell is known to have been in quotes.
func (b *Block) isQuoted(row, column int) bool {
	r := b.rows[row]
	return len(b.quoted) > 0 && column < int(r.cells) && b.quoted[int(r.first)+column]
}

// texts returns a row's cells up to the last that is filled.
func (b *Block) texts(row int) []string {
	cells := make([]string, b.rows[row].cells)
	for column := range cells {
		cells[column] = b.Text(row, column)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\ufeff' || r == '\u200b' || r == '\x1a'
	})
}

// split takes over text, whose lines all end in LF and whose first has the given number.
// It returns the line of a quote that is never closed, or 0.
func (b *Block) split(text []byte, separator byte, line int) (unclosed int) {
	b.text, b.starts, b.rows = text, append(b.starts[:0], 0), b.rows[:0]
	if bytes.IndexByte(text, '"') >= 0 {
		return b.splitQuoted(separator, line)
	}
	b.splitPlain(separator, line)
	return 0
}

// splitPlain finds the boundaries a stretch at a time, so that there need only be room for the most that one can hold.
func (b *Block) splitPlain(separator byte, line int) {
	const stretch = 32 * stride
	var rowEnds [stretch + stride]uint32
	var first uint32
	for base := 0; base < len(b.text); {
		text := b.text[base:min(base+stretch, len(b.text))]
		if len(text) < stride {
			var padded [stride]byte
			copy(padded[:], text)
			text = padded[:]
		}
		text = text[:len(text)/stride*stride]
		known := len(b.starts)
		b.starts = slices.Grow(b.starts, len(text)+stride)
		cells, rows := boundaries(b.starts[known:cap(b.starts)], rowEnds[:], text, separator, uint32(base))
		b.starts, b.rows = b.starts[:known+cells], slices.Grow(b.rows, rows)[:len(b.rows)+rows]
		for i, added := 0, b.rows[len(b.rows)-rows:]; i < len(added); i++ {
			next := uint32(known-1) + rowEnds[i]
			added[i], first = row{first, next - first, line + i}, next
		}
		base, line = base+len(text), line+rows
	}
}

// splitQuoted removes the quotes in place, so that the cells lie as in plain text.
func (b *Block) splitQuoted(separator byte, line int) (unclosed int) {
	text, out := b.text, b.text[:0]
	current := row{line: line}
	for at := 0; at < len(text); {
		inside, end, quoted := cellAt(text, at, separator)
		if end < 0 {
			return line
		}
		ending := text[end]
		if quoted {
			line += bytes.Count(inside, []byte{'\n'})
			if bytes.IndexByte(inside, '"') >= 0 {
				inside = bytes.ReplaceAll(inside, []byte(`""`), []byte(`"`))
			}
		}
		out = append(append(out, inside...), ending)
		b.starts = append(b.starts, uint32(len(out)))
		if b.quoted != nil {
			b.quoted = append(b.quoted, quoted)
		}
		current.cells++
		if ending == '\n' {
			line++
			b.rows = append(b.rows, current)
			current = row{first: current.first + current.cells, line: line}
		}
		at = end + 1
	}
	return 0
}

// cellAt returns the cell that starts at text[at], and the index of the separator or line end after
// it, which is negative inside an open quote. Quotes that do not enclose a whole cell are text.
func cellAt(text []byte, at int, separator byte) (inside []byte, end int, quoted bool) {
	if open := skipSpaces(text, at); text[open] == '"' {
		closing := closingQuote(text, open)
		if closing < 0 {
			return nil, -1, true
		}
		if end = skipSpaces(text, closing+1); text[end] == separator || text[end] == '\n' {
			return text[open+1 : closing], end, true
		}
	}
	for end = at; text[end] != separator && text[end] != '\n'; {
		end++
	}
	return text[at:end], end, false
}

func skipSpaces(text []byte, at int) int {
	for text[at] == ' ' {
		at++
	}
	return at
}

func closingQuote(text []byte, open int) int {
	for at := open + 1; ; at += 2 {
		next := bytes.IndexByte(text[at:], '"')
		if next < 0 {
			return -1
		}
		if at += next; text[at+1] != '"' {
			return at
		}
	}
}

// wholeRows returns the length of the rows in text that are complete.
func wholeRows(text []byte, separator byte) int {
	text = text[:bytes.LastIndexByte(text, '\n')+1]
	if bytes.IndexByte(text, '"') < 0 {
		return len(text)
	}
	whole := 0
	for at := 0; at < len(text); {
		_, end, _ := cellAt(text, at, separator)
		if end < 0 {
			break
		}
		if at = end + 1; text[end] == '\n' {
			whole = at
		}
	}
	return whole
}

// dropBefore removes the rows above a line.
func (b *Block) dropBefore(line int) {
	if len(b.rows) > 0 && b.rows[0].line < line {
		b.rows = slices.DeleteFunc(b.rows, func(r row) bool { return r.line < line })
	}
}
