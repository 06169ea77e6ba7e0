package markup

import (
	"bytes"
	"slices"
)

// dashes are the columns of a simple or a multiline table: where each run of its rule starts and ends.
type dashes struct{ starts, ends []int }

func isDashed(line row) bool {
	return !line.isIndented() && len(bytes.Trim(line.text, "- \t")) == 0 && bytes.Contains(line.text, []byte("--"))
}

func dashesOf(rule row) (d dashes) {
	for column, offset := range rule.offsets() {
		switch last := len(d.ends) - 1; {
		case rule.text[offset] != '-':
		case last >= 0 && d.ends[last] == column:
			d.ends[last]++
		default:
			d.starts, d.ends = append(d.starts, column), append(d.ends, column+1)
		}
	}
	return d
}

// cells makes one row of some lines.
func (d dashes) cells(lines []row) []TableCell {
	cells := make([]TableCell, len(d.starts))
	for _, line := range lines {
		bounds := append(line.at(d.starts), len(line.text))
		bounds[0] = 0
		for i := range cells {
			if len(bytes.TrimSpace(line.text[bounds[i]:bounds[i+1]])) > 0 {
				cells[i].Lines = append(cells[i].Lines, line.cut(bounds[i], bounds[i+1]))
			}
		}
	}
	return cells
}

// table takes the alignments from how the shortest line of each of the first cells lies above its dashes.
func (d dashes) table(source []byte, header []row, rows [][]row) *Table {
	t := &Table{}
	if header != nil {
		t.Headers, rows = 1, slices.Insert(rows, 0, header)
	}
	for _, lines := range rows {
		t.Rows = append(t.Rows, d.cells(lines))
	}
	for i, cell := range t.Rows[0] {
		var shortest row
		for _, line := range cell.Lines {
			written := bytes.TrimRight(source[line.Start:line.Stop], " \t")
			if shortest.text == nil || len(written) < len(shortest.text) {
				shortest.text = written
			}
		}
		if i == 0 {
			shortest.text = bytes.TrimPrefix(shortest.text, bytes.Repeat([]byte(" "), d.starts[0]))
		}
		spaceBefore := bytes.IndexAny(shortest.text, " \t") == 0
		spaceAfter := shortest.text != nil && len(shortest.offsets()) < d.ends[i]-d.starts[i]
		t.Alignments = append(t.Alignments, alignment(spaceAfter, spaceBefore))
	}
	return t
}

// readSimple reads a header above a rule of dashes, and a row on each line below.
func readSimple(lines *lookahead, start int) (*Table, int) {
	if !isDashed(lines.line(start+1)) || isDashed(lines.line(start)) || lines.line(start).isBlank() {
		return nil, 0
	}
	columns := dashesOf(lines.rows[start+1])
	end := lines.until(start+2, func(line row) bool { return isDashed(line) || bytes.HasPrefix(line.text, []byte("Table:")) })
	if len(columns.starts) < 2 && columns.starts[0] == 0 || end == start+2 { // a heading
		return nil, 0
	}
	if !lines.fits(end-start, len(columns.starts)) {
		return nil, end
	}
	table := columns.table(lines.source, lines.rows[start:start+1], slices.Collect(slices.Chunk(lines.rows[start+2:end], 1)))
	if isDashed(lines.line(end)) {
		end++
	}
	return table, end
}

// readMultiline reads a table that starts and ends with dashes. Without a header or a blank line, each line is a row.
func readMultiline(lines *lookahead, start int) (*Table, int) {
	top := lines.line(start)
	if !isDashed(top) || lines.line(start+1).isBlank() || isDashed(lines.line(start+1)) {
		return nil, 0
	}
	var header []row
	rule := start
	if next := lines.until(start+1, isDashed); isDashed(lines.line(next)) && !endsTable(lines, next+1) {
		header, rule = lines.rows[start+1:next], next
	}
	columns := dashesOf(lines.rows[rule])
	// Text between rules across the page is no table of one column.
	if len(columns.starts) < 2 && columns.starts[0] == 0 && (header == nil || len(top.trimmed()) <= len("---")) {
		return nil, 0
	}
	var rows [][]row
	end := rule + 1
	for !isDashed(lines.line(end)) {
		next := lines.until(end, isDashed)
		if next == end {
			return nil, 0
		}
		rows, end = append(rows, lines.rows[end:next]), lines.pastBlanks(next)
	}
	if rows == nil || !endsTable(lines, end+1) {
		return nil, 0
	}
	if !lines.fits(end-start, len(columns.starts)) {
		return nil, end + 1
	}
	if header == nil && len(rows) == 1 && !lines.line(end-1).isBlank() {
		rows = slices.Collect(slices.Chunk(rows[0], 1))
	}
	return columns.table(lines.source, header, rows), end + 1
}

func endsTable(lines *lookahead, index int) bool {
	caption, _ := lines.caption(index)
	return caption != nil || lines.line(index).isBlank() || bytes.HasPrefix(lines.line(index).text, []byte("</"))
}
