package review

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/format"
)

type style uint8

const (
	plain style = iota
	name        // of a step, value or page, or an expression
	strong
	removed
	added
)

type span struct {
	style style
	text  string
}

type line []span

// mostSpan bounds one piece of text, in characters, whatever a result holds.
const mostSpan = 600

// inert returns the span's text as one line that cannot steer a terminal.
func (s span) inert() string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, s.text)
}

// clean also bounds it.
func (s span) clean() string {
	text := s.inert()
	if short := fmt.Sprintf("%.*s", mostSpan, text); short != text {
		return short + "…"
	}
	return text
}

func say(format string, args ...any) line { return line{{plain, fmt.Sprintf(format, args...)}} }

func named(text string, rest ...line) line {
	return append(line{{name, text}}, slices.Concat(rest...)...)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return format.Thousands(float64(n), 0) + " " + noun
}

// mostDetails is how many lines explain one item, and how many names stand in a list.
const mostDetails = 6

func names(list []string) (text line) {
	for i, entry := range list[:min(len(list), mostDetails)] {
		if i > 0 {
			text = append(text, span{plain, ", "})
		}
		text = append(text, span{name, entry})
	}
	if more := len(list) - mostDetails; more > 0 {
		text = append(text, say(" and %d more", more)...)
	}
	return text
}
