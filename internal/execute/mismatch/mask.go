package mismatch

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"

	"github.com/reprint-reports/reprint/compute/text"
)

// span is a stretch of a file that varies from run to run.
// The uses of one generated id share a number, and all dates have 0.
type span struct{ start, end, number int }

// label stands for the span in a comparison. No text holds a NUL, so none can pass for it.
func (s span) label() string { return "\x00" + strconv.Itoa(s.number) + "\x00" }

// mostSpans bounds the memory that one file can claim. What lies beyond is compared as it is.
const mostSpans = 1_000_000

// masked is a file with its spans, which are in order and do not overlap.
type masked struct {
	data  []byte
	spans []span
}

var postScriptDate = regexp.MustCompile(`\n%%CreationDate:([^\n]*)`)

func startsWithTag(data []byte) bool {
	start, _ := text.Decode(data[:min(len(data), 1024)]) // what cannot be decoded starts with none
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("<"))
}

func mask(data []byte) masked {
	var spans []span
	switch {
	case bytes.HasPrefix(data, []byte("%!PS")):
		spans = find(postScriptDate, data, 0)
	case isText(data) && startsWithTag(data):
		spans = markupSpans(data)
	}
	slices.SortStableFunc(spans, func(a, b span) int { return a.start - b.start })
	m, end := masked{data: data}, 0
	for _, s := range spans {
		if s.start >= end {
			m.spans, end = append(m.spans, s), s.end
		}
	}
	return m
}

// find returns where a pattern's first group matches in data, which starts at offset in its file.
func find(pattern *regexp.Regexp, data []byte, offset int) (spans []span) {
	for _, match := range pattern.FindAllSubmatchIndex(data, mostSpans) {
		spans = append(spans, span{start: offset + match[2], end: offset + match[3]})
	}
	return spans
}

// text returns the file with a label in the place of each span.
func (m masked) text() []byte {
	if len(m.spans) == 0 {
		return m.data
	}
	text, end := make([]byte, 0, len(m.data)), 0
	for _, s := range m.spans {
		text = append(append(text, m.data[end:s.start]...), s.label()...)
		end = s.end
	}
	return append(text, m.data[end:]...)
}

// origin returns the offset in the file of an offset in its text.
func (m masked) origin(offset int) int {
	for _, s := range m.spans {
		if offset < s.start+len(s.label()) {
			return min(offset, s.start)
		}
		offset += s.end - s.start - len(s.label())
	}
	return offset
}
