package markup

import (
	"bytes"

	extast "github.com/yuin/goldmark/extension/ast"
)

// readPipes reads a table between | signs as Pandoc does, and returns the line after it.
func readPipes(lines *lookahead, start int) (*Table, int) {
	lacksBar := func(line row) bool { return bytes.IndexByte(line.text, '|') < 0 }
	header := lines.line(start)
	if lacksBar(header) || header.isIndented() && lines.line(start+1).isIndented() {
		return nil, 0
	}
	table := &Table{Headers: 1, Alignments: pipeAlignments(lines.line(start + 1).trimmed())}
	if table.Alignments == nil {
		return nil, 0
	}
	end := lines.until(start+2, func(line row) bool { return lacksBar(line) || bytes.HasPrefix(line.text, []byte(": ")) })
	if !lines.fits(end-start, len(table.Alignments)) {
		return nil, end
	}
	table.addPipeRow(header)
	for _, line := range lines.rows[start+2 : end] {
		table.addPipeRow(line)
	}
	return table, end
}

func pipeAlignments(rule []byte) (alignments []extast.Alignment) {
	if !bytes.ContainsAny(rule, "|+") {
		return nil
	}
	for part := range bytes.FieldsFuncSeq(rule, func(c rune) bool { return c == '|' || c == '+' }) {
		part = bytes.TrimSpace(part)
		if dashes := bytes.Trim(part, ":"); len(dashes) == 0 || len(bytes.Trim(dashes, "-")) > 0 {
			return nil
		}
		alignments = append(alignments, colonAlignment(part))
	}
	return alignments
}

func (t *Table) addPipeRow(line row) {
	columns := len(t.Alignments)
	parts := splitAtBars(line, true)
	if len(parts) < columns { // what looked like code or a formula was two cells
		if plain := splitAtBars(line, false); len(plain) == columns {
			parts = plain
		}
	}
	if len(parts) > columns {
		rest := line.text[parts[columns].Start-line.start:]
		if len(bytes.Trim(rest, "| \t")) > 0 {
			parts[columns-1].Stop, t.surplus = parts[len(parts)-1].Stop, append(t.surplus, line.start)
		}
	}
	cells := make([]TableCell, columns)
	for i := range min(columns, len(parts)) {
		cells[i].Lines = parts[i : i+1]
	}
	t.Rows = append(t.Rows, cells)
}

// splitAtBars returns a row's cells. If spansHold, a | within code, a formula or a value parts none.
func splitAtBars(line row, spansHold bool) (parts Lines) {
	written := line.text
	from := len(written) - len(bytes.TrimLeft(written, " \t"))
	if written[from] == '|' {
		from++
	}
	for i := from; i < len(written); i++ {
		switch c, rest := written[i], written[i:min(len(written), i+longestSpan)]; {
		case c == '\\':
			i++
		case c == '|':
			parts, from = append(parts, line.cut(from, i)), i+1
		case !spansHold:
		case c == '$':
			i += max(formulaLength(rest)-1, 0)
		case c == '`':
			i += codeSpanLength(rest) - 1
		case bytes.HasPrefix(rest, []byte("{{")):
			i += max(valueLength(rest)-1, 0)
		}
	}
	if from < len(written) {
		parts = append(parts, line.cut(from, len(written)))
	}
	return parts
}

// codeSpanLength returns that of the code which starts text, or of its backticks if nothing closes them.
func codeSpanLength(text []byte) int {
	ticks := len(text) - len(bytes.TrimLeft(text, "`"))
	if end := bytes.Index(text[ticks:], text[:ticks]); end >= 0 {
		return end + 2*ticks
	}
	return ticks
}
