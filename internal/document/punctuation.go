package document

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/util"
)

// punctuate returns the text between two bytes with curled quotes and real dashes. A backslash keeps a
// character as it is, and an option such as --frozen keeps its hyphens.
func (r *pageResolver) punctuate(start, end int) []byte {
	source := r.file.Text
	text := source[start:end]
	if bytes.IndexByte(text, '"') < 0 && bytes.IndexByte(text, '\'') < 0 && !bytes.Contains(text, []byte("--")) {
		return text
	}
	curledQuotes := map[byte][2]string{'"': r.doubleQuotes(), '\'': {"‘", "’"}}
	set := make([]byte, 0, len(text)+16)
	for i := start; i < end; i++ {
		switch c, rest := source[i], source[i:end]; {
		case c == '\\' && len(rest) > 1:
			set, i = append(set, rest[:2]...), i+1
		case (c == '"' || c == '\'') && startsWord(source[:i]) && !util.IsSpace(source[i+1]):
			set = append(set, curledQuotes[c][0]...)
		case c == '"' || c == '\'':
			set = append(set, curledQuotes[c][1]...)
		case bytes.HasPrefix(rest, []byte("---")):
			set, i = append(set, "—"...), i+2
		case bytes.HasPrefix(rest, []byte("--")) && (!startsWord(source[:i]) || !util.IsAlphaNumeric(source[i+2])):
			set, i = append(set, "–"...), i+1
		default:
			set = append(set, c)
		}
	}
	return set
}

// startsWord reports whether a word would start after some Markdown.
func startsWord(before []byte) bool {
	before = bytes.TrimRight(before[max(len(before)-8, 0):], `*_~"'`)
	return len(before) == 0 || strings.IndexByte(" \t\n([|-/", before[len(before)-1]) >= 0 || bytes.HasSuffix(before, []byte("—"))
}
