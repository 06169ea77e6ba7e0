package sheet

import (
	"bytes"
	"slices"
	"strings"
)

// standardText rewrites what R's write.table and its like save as ordinary delimited text,
// line for line. It returns nil if the text is that already.
func (r *Reader) standardText(text []byte, splitAtSpaces *bool) ([]byte, error) {
	separator, changed := r.separator, false
	if bytes.Contains(text, []byte(`\"`)) && !quotesPair(text) {
		if doubled := bytes.ReplaceAll(text, []byte(`\"`), []byte(`""`)); quotesPair(doubled) {
			text, changed = doubled, true
			separator = findSeparator(firstLines(text))
		}
	}
	if splitAtSpaces == nil {
		spaced, err := r.isSpaced(firstLines(text))
		if err != nil {
			return nil, err
		}
		splitAtSpaces = &spaced
	}
	if *splitAtSpaces {
		text, separator, changed = spacesToTabs(text), '\t', true
	}
	if hasRowNames(firstLines(text), separator) {
		return append([]byte{separator}, text...), nil
	} else if !changed {
		return nil, nil
	}
	return text, nil
}

// firstLines returns a copy of enough lines for a sample.
func firstLines(text []byte) []byte {
	if len(text) > sampleBytes {
		text = text[:sampleBytes+bytes.IndexByte(text[sampleBytes:], '\n')+1]
	}
	return slices.Clone(text)
}

// quotesPair reports whether every quote opens a cell, closes it, or is doubled within it.
func quotesPair(text []byte) bool {
	isEdge := func(c byte) bool { return strings.IndexByte("\n\t;|, ", c) >= 0 }
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], '"')
		if next < 0 {
			return true
		}
		if at += next; at > 0 && !isEdge(text[at-1]) {
			return false
		}
		if at = closingQuote(text, at); at < 0 || !isEdge(text[at+1]) {
			return false
		}
	}
}

// spacesToTabs puts one tab for each run of spaces between two cells.
func spacesToTabs(text []byte) []byte {
	out := make([]byte, 0, len(text))
	quoted, gap := false, false
	for _, c := range text {
		if c == ' ' && !quoted {
			gap = true
			continue
		}
		startsLine := len(out) == 0 || out[len(out)-1] == '\n'
		if gap && c != '\n' && !startsLine {
			out = append(out, '\t')
		}
		// A quote within a bare cell, as in 5", opens nothing.
		if c == '"' && (quoted || gap || startsLine || out[len(out)-1] == '"') {
			quoted = !quoted
		}
		out, gap = append(out, c), false
	}
	return out
}

var startsWithSpacedQuotes = pattern(`^("([^"\n]|"")*"( "([^"\n]|"")*")+\n|"[^"\n]*"\n"[^"\n]*" [^ ,;|\t\n])`)

// isSpaced reports whether spaces part the cells, and asks if they may as well part words.
func (r *Reader) isSpaced(start []byte) (bool, error) {
	if bytes.HasPrefix(start, []byte{'"'}) && startsWithSpacedQuotes(string(start)) {
		return true, nil
	}
	if r.width > 1 || r.typed(0) {
		return false, nil
	}
	var b Block
	b.split(spacesToTabs(start), '\t', 1)
	rows := topRows(&b)
	if len(rows) < 2 {
		return false, nil
	}
	names, width := len(rows[0].cells), len(rows[1].cells)
	if names < 2 || width != names && width != names+1 || slices.ContainsFunc(rows[1:], func(r topRow) bool { return len(r.cells) != width }) {
		return false, nil
	}
	figures := 0
	for _, class := range columnClasses(rows[1:]) {
		if class > word {
			figures++
		}
	}
	if figures == 1 && width == names {
		choices := []choice{{"true", "several cells"}, {"false", "one cell"}}
		return false, &Error{r.Name, rows[1].line, ambiguity{cell: strings.Join(rows[1].cells, " "), setting: "split_at_spaces", choices: choices}}
	}
	return figures > 1, nil
}

// hasRowNames reports whether each row starts with a name of its own, for which the header has no cell.
func hasRowNames(start []byte, separator byte) bool {
	b := Block{quoted: []bool{}}
	b.split(start, separator, 1)
	b.rows = slices.DeleteFunc(b.rows, func(r row) bool { return r.line > 1 && r.cells == 1 && b.starts[r.first+1]-b.starts[r.first] == 1 })
	// A comma without quotes is as likely to be a cell's own, and a bare line above two columns to be a title.
	if b.Len() < 2 || b.Text(0, 0) == "" || !b.quotesRow(1) && (separator != '\t' || b.rows[0].cells == 1) {
		return false
	}
	width, lastIsUsed := b.rows[0].cells+1, false
	for row := 1; row < b.Len(); row++ {
		if b.rows[row].cells != width || b.isQuoted(0, 0) && !b.isQuoted(row, 0) {
			return false
		}
		lastIsUsed = lastIsUsed || b.Text(row, int(width)-1) != ""
	}
	isTitle := width == 2 && b.Len() > 2 && classOf(b.Text(1, 1)) == word && classOf(b.Text(2, 1)) > word
	return lastIsUsed && !isTitle && !hasRepeats(b.column(0)[1:])
}
