package markup

import (
	"bytes"
	"iter"
	"strings"
)

// holdsValues reports whether a line goes on with a destination of which values are only parts.
func holdsValues(line []byte) bool {
	const longest = 1000
	if !bytes.HasPrefix(line, []byte("(")) {
		return false
	}
	n := addressLength(line[:min(len(line), longest)])
	return n > 0 && (line[1] != '{' || valueLength(line[1:n]) < n-2)
}

// addressLength is the measure of a destination in its brackets that holds values, as (maps/{{ row.id }}.png) does.
func addressLength(text []byte) int {
	hasValue, depth := false, 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case bytes.HasPrefix(text[i:], []byte("{{")):
			n := valueLength(text[i:])
			if n <= 0 || text[i+2] == '<' || text[i+2] == '{' {
				return 0
			}
			hasValue, i = true, i+n-1
		case c <= ' ' || c == '\\' || c == '<':
			return 0
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 && hasValue {
				return i + 1
			} else if depth == 0 {
				return 0
			}
		}
	}
	return 0
}

// AddressParts yields the text before each value of the link's Address with that value, and then the rest with nil.
func (l *ValueLink) AddressParts() iter.Seq2[string, *Value] {
	return func(yield func(string, *Value) bool) {
		rest := l.Address
		for start := strings.Index(rest, "{{"); start >= 0; start = strings.Index(rest, "{{") {
			span := rest[start : start+valueLength([]byte(rest[start:]))]
			if !yield(rest[:start], &Value{Expr: inBraces(span), Written: span}) {
				return
			}
			rest = rest[start+len(span):]
		}
		yield(rest, nil)
	}
}
