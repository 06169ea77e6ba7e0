package csl

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Span is formatted text. It has either Text or Parts, and nil is the empty one.
type Span struct {
	Mark  Mark
	Text  string
	Parts []*Span

	Address string // of a Linked span
	Item    *Item  // of a Cited span
	Index   int    // by which the caller knows a Foreign span
}

// Mark says how a Span is set.
type Mark uint8

// The marks. Upright, FullSize, Regular and Baseline undo the mark of an enclosing span.
const (
	Unmarked Mark = iota
	Italic
	Upright
	SmallCaps
	FullSize
	Bold
	Regular
	Underlined
	Raised
	Lowered
	Baseline
	Block    // on a line of its own
	Margin   // the label of an entry
	Beside   // what follows the Margin
	Indented // as a Block
	Linked
	Cited
	Foreign // the caller's own content, which is passed on as it is

	quoted
	fixedCase
	undecorated
	verbatim // an address, whose characters never change
)

// String returns the text without its formats.
func (s *Span) String() string {
	var text strings.Builder
	for leaf := range s.leaves() {
		text.WriteString(leaf.Text)
	}
	return text.String()
}

func (s *Span) leaves() iter.Seq[*Span] {
	return func(yield func(*Span) bool) { s.visitLeaves(yield) }
}

func (s *Span) visitLeaves(yield func(*Span) bool) bool {
	if s == nil {
		return true
	}
	for _, part := range s.Parts {
		if !part.visitLeaves(yield) {
			return false
		}
	}
	return s.Parts != nil || yield(s)
}

func (s *Span) clone() *Span {
	if s == nil {
		return nil
	}
	copied := *s
	copied.Parts = nil
	for _, part := range s.Parts {
		copied.Parts = append(copied.Parts, part.clone())
	}
	return &copied
}

func plain(text string) *Span {
	if text == "" {
		return nil
	}
	return &Span{Text: text}
}

func marked(mark Mark, s *Span) *Span {
	if s == nil || mark == Unmarked {
		return s
	}
	return &Span{Mark: mark, Parts: []*Span{s}}
}

// join puts the delimiter between those spans that are not empty.
func join(delimiter string, spans ...*Span) *Span {
	var parts []*Span
	for _, s := range spans {
		if s == nil {
			continue
		}
		if parts == nil {
			parts = make([]*Span, 0, 2*len(spans)-1)
		} else if delimiter != "" {
			parts = append(parts, plain(delimiter))
		}
		parts = append(parts, s)
	}
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0]
	}
	return &Span{Parts: parts}
}

func affixed(prefix string, s *Span, suffix string) *Span {
	if s == nil || prefix == "" && suffix == "" {
		return s
	}
	return join("", plain(prefix), s, plain(suffix))
}

func firstRune(text string) rune {
	c, _ := utf8.DecodeRuneInString(text)
	return c
}

func lastRune(text string) rune {
	c, _ := utf8.DecodeLastRuneInString(text)
	return c
}

func withoutLastSpace(s *Span) *Span {
	last := s
	for leaf := range s.leaves() {
		if leaf.Text != "" {
			last = leaf
		}
	}
	last.Text = strings.TrimRight(last.Text, " ")
	return s
}
