// Package bibtex reads BibTeX's files, and biblatex's, as the works of package csl.
package bibtex

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Limits on what @string macros, which can double one another, may stand for.
const (
	longestField = 1 << 20
	mostExpanded = 64 << 20 // in a file
)

// Entry is one work.
type Entry struct {
	Pos    diag.Pos
	Type   string // in lower case
	Key    string
	Fields map[string]string // by lower-case name, still in TeX
}

// Parse returns the entries of a file, with a fault for each that it cannot read.
func Parse(file, text string) ([]Entry, error) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // as entries copied from the web are indented
	s := scanner{text: text, macros: map[string]string{}}
	var entries []Entry
	var faults diag.List
	pos, counted := diag.Pos{File: file, Line: 1}, 0
	for s.nextEntry() {
		pos.Line += strings.Count(text[counted:s.at], "\n")
		counted = s.at
		kind := strings.ToLower(s.word())
		if !s.accept("{(") {
			continue // an address in a comment
		}
		entry := Entry{Pos: pos, Type: kind, Fields: map[string]string{}}
		var ok bool
		switch kind {
		case "comment", "preamble":
			_, ok = s.balanced(closers[text[s.at-1]])
		case "string":
			ok = s.fields(s.macros)
		default:
			entry.Key = cmp.Or(s.word(), "line-"+strconv.Itoa(pos.Line)) // nocite can list one that has no key
			if ok = s.fields(entry.Fields); ok {
				entries = append(entries, entry)
			}
		}
		if s.expanded > mostExpanded {
			return nil, pos.Errorf("the file's @string macros stand for over %d MB", mostExpanded>>20)
		}
		if !ok {
			faults.Addf(pos, "cannot read @%s{%s; check its braces and the commas between its fields", kind, entry.Key)
		}
	}
	return entries, faults.Err()
}

var closers = map[byte]byte{'{': '}', '(': ')', '"': '"'}

type scanner struct {
	text   string
	at     int
	macros map[string]string

	expanded int // bytes
}

// nextEntry moves past the next @ that is in no comment.
func (s *scanner) nextEntry() bool {
	for s.skipSpace(); s.at < len(s.text); s.skipSpace() {
		if s.at++; s.text[s.at-1] == '@' {
			return true
		}
	}
	return false
}

func (s *scanner) skipSpace() {
	for comment := false; s.at < len(s.text); s.at++ {
		c := s.text[s.at]
		if comment = c == '%' || comment && c != '\n'; !comment && c > ' ' {
			return
		}
	}
}

// accept consumes the next character if it is one of those given.
func (s *scanner) accept(characters string) bool {
	s.skipSpace()
	if s.at == len(s.text) || strings.IndexByte(characters, s.text[s.at]) < 0 {
		return false
	}
	s.at++
	return true
}

func (s *scanner) word() string {
	s.skipSpace()
	start := s.at
	for s.at < len(s.text) && s.text[s.at] > ' ' && strings.IndexByte(`{}(),=#"@`, s.text[s.at]) < 0 {
		s.at++
	}
	return s.text[start:s.at]
}

// balanced returns the text up to the first closer that is outside all braces.
func (s *scanner) balanced(closer byte) (string, bool) {
	for start, depth := s.at, 0; s.at < len(s.text); s.at++ {
		switch c := s.text[s.at]; {
		case c == closer && depth == 0:
			s.at++
			return s.text[start : s.at-1], true
		case c == '\\' && s.at+1 < len(s.text):
			s.at++
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return "", false
}

// fields reads "name = value" up to the end of the entry.
func (s *scanner) fields(into map[string]string) bool {
	for s.accept(","); !s.accept("})"); s.accept(",") {
		name := strings.ToLower(s.word())
		if name == "" || !s.accept("=") {
			return false
		}
		value, ok := s.value()
		if !ok {
			return false
		}
		into[name] = value
	}
	return true
}

// value reads texts, numbers and macros joined by #.
func (s *scanner) value() (string, bool) {
	var value strings.Builder
	for more := true; more; more = s.accept("#") {
		var part string
		ok := true
		if s.accept(`{"`) {
			part, ok = s.balanced(closers[s.text[s.at-1]])
		} else if part = s.word(); s.macros[strings.ToLower(part)] != "" {
			part = s.macros[strings.ToLower(part)]
			s.expanded += len(part)
		}
		if value.WriteString(part); !ok || value.Len() > longestField || s.expanded > mostExpanded {
			return "", false
		}
	}
	return value.String(), true
}
