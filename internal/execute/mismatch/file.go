package mismatch

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"
)

// InFiles says where two files first differ, or returns "" if they differ only in what
// varies from run to run: generated ids, dates in metadata, and the way they are packed.
func InFiles(old, now []byte) string {
	return compareFiles(side{old, allowanceFor(old)}, side{now, allowanceFor(now)}, 0)
}

// side is a file, or a part of one.
type side struct {
	data      []byte
	allowance *allowance
}

// deepest is how many packed files within one another are opened.
const deepest = 4

func compareFiles(old, now side, depth int) string {
	if bytes.Equal(old.data, now.data) {
		return ""
	}
	var where string
	oldParts, nowParts, opened := openBoth(old, now, depth)
	if opened {
		where = compareParts(oldParts, nowParts, depth)
	} else {
		where = compareMasked(mask(old.data), mask(now.data))
	}
	if where == "" || depth > 0 { // an archive could hold any number of large images
		return where
	}
	return inImages(old.data, now.data, where)
}

func compareMasked(old, now masked) string {
	a, b := old.text(), now.text()
	if bytes.Equal(a, b) {
		return ""
	}
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	oldAt, nowAt := old.origin(same), now.origin(same)
	if isText(old.data) && isText(now.data) {
		line := 1 + bytes.Count(now.data[:nowAt], []byte("\n"))
		where := fmt.Sprintf("at line %d: was %s, now %s", line, excerpt(old.data, oldAt), excerpt(now.data, nowAt))
		if !bytes.Equal(laterLines(a[same:]), laterLines(b[same:])) {
			return "first " + where
		}
		return where
	}
	if len(old.data) != len(now.data) {
		return fmt.Sprintf("at offset %d: was %d bytes long, now %d", nowAt, len(old.data), len(now.data))
	}
	return fmt.Sprintf("at offset %d", nowAt)
}

func laterLines(text []byte) []byte {
	_, later, _ := bytes.Cut(text, []byte("\n"))
	return later
}

// isText also accepts the older encodings of one byte a character.
func isText(data []byte) bool {
	isControl := func(c byte) bool { return c < ' ' && !unicode.IsSpace(rune(c)) }
	return bytes.IndexByte(data, 0) < 0 && (utf8.Valid(data) || !slices.ContainsFunc(data, isControl))
}

// excerpt quotes the line around a byte of a text.
func excerpt(text []byte, at int) string {
	const reach = 30 // bytes to either side
	start, end := bytes.LastIndexByte(text[:at], '\n')+1, len(text)
	if start == end {
		return "the end of the file"
	}
	if length := bytes.IndexByte(text[at:], '\n'); length >= 0 {
		end = at + length
	}
	before, after := "", ""
	if at-start > reach {
		start, before = characterAt(text, at-reach), "…"
	}
	if end-at > reach {
		end, after = characterAt(text, at+reach), "…"
	}
	quoted := fmt.Sprintf("%q", before+string(text[start:end])+after)
	if at == len(text) {
		return quoted + " at the end of the file"
	}
	return quoted
}

// characterAt returns where the character that holds a byte starts.
func characterAt(text []byte, at int) int {
	for back := range min(utf8.UTFMax, at+1) {
		if utf8.RuneStart(text[at-back]) {
			return at - back
		}
	}
	return at
}
