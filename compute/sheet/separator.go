package sheet

import (
	"bytes"
	"slices"
	"strings"
)

var separatorNames = map[byte]string{'\t': "tab", ';': "semicolon", '|': "bar", ',': "comma"}

// findSeparator returns the separator that gives the most rows one width. Of several, it takes the one
// that quotes stand next to. The comma loses other ties, since it may be the decimal mark.
func findSeparator(start []byte) byte {
	var lines []string
	for line := range bytes.Lines(start) {
		if len(bytes.TrimSpace(line)) > 0 && len(lines) < headRows {
			lines = append(lines, string(line))
		}
	}
	best, most, mostQuoted := byte(','), 0, 0
	var b Block
	for _, separator := range []byte("\t;|,") {
		b.quoted = []bool{}
		b.split([]byte(strings.Join(lines, "")), separator, 1)
		var widths []int
		for _, r := range b.rows {
			if r.cells > 1 {
				widths = append(widths, int(r.cells))
			}
		}
		_, agreeing := commonest(widths)
		quoted := len(slices.DeleteFunc(b.quoted, func(quoted bool) bool { return !quoted }))
		better := agreeing > most || agreeing == most && most > 0 && quoted > mostQuoted
		// A separator that many rows lack is only a character in their text.
		if better && (separator == ',' || 3*len(widths) > b.Len()) {
			best, most, mostQuoted = separator, agreeing, quoted
		}
	}
	if most > 0 && !strings.ContainsRune(lines[0], rune(best)) && !slices.ContainsFunc(lines[1:], func(line string) bool { return classOf(trim(line)) == word }) {
		return ';' // one column, of numbers with commas
	}
	return best
}

// commonest returns the value that occurs most, the largest of several, and how often it does.
func commonest(values []int) (value, times int) {
	counts := map[int]int{}
	for _, v := range values {
		if counts[v]++; counts[v] > times || counts[v] == times && v > value {
			value, times = v, counts[v]
		}
	}
	return value, times
}
