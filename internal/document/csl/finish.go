package csl

import (
	"slices"
	"strings"
)

// finisher settles what depends on the surroundings of a span: its quotes, its formats, and the punctuation that meets at its ends.
type finisher struct {
	*locale
	last    *Span   // the latest text
	closing []*Span // the quotation marks since then
}

// surroundings are the formats in force.
type surroundings struct {
	isItalic, isBold, isSmall, isShifted, isQuoted bool
}

// finish changes a span in place, so that it has only exported marks.
func (l *locale) finish(s *Span) *Span {
	if s != nil {
		(&finisher{locale: l}).visit(s, surroundings{})
	}
	return s
}

func (f *finisher) visit(s *Span, around surroundings) {
	switch {
	case s.Mark == quoted:
		f.quote(s, around)
		return
	case s.Mark == Foreign:
		f.last, f.closing = nil, nil
		return
	case s.Mark == verbatim:
		s.Mark, f.last, f.closing = Unmarked, plain(s.Text), nil
		return
	case s.Mark == undecorated:
		inner := marked(Upright, marked(FullSize, marked(Regular, &Span{Parts: s.Parts})))
		s.Mark, s.Parts = Unmarked, []*Span{inner}
	case s.Parts == nil:
		f.meet(s)
	}
	s.Mark = around.enter(s.Mark)
	for _, part := range s.Parts {
		f.visit(part, around)
	}
}

// enter returns what a mark does here: italics within italics are upright, and upright within upright is nothing.
func (s *surroundings) enter(mark Mark) Mark {
	for _, format := range []struct {
		isOn    *bool
		on, off Mark
	}{{&s.isItalic, Italic, Upright}, {&s.isBold, Bold, Regular}, {&s.isSmall, SmallCaps, FullSize}} {
		switch {
		case mark != format.on && mark != format.off:
		case *format.isOn:
			*format.isOn = false
			return format.off
		case mark == format.on:
			*format.isOn = true
			return mark
		default:
			return Unmarked
		}
	}
	if mark == fixedCase || mark == Baseline && !s.isShifted {
		return Unmarked
	}
	s.isShifted = s.isShifted || mark == Raised || mark == Lowered
	return mark
}

func (f *finisher) quote(s *Span, around surroundings) {
	kind := "quote"
	if around.isQuoted {
		kind = "inner-quote"
	}
	around.isQuoted = !around.isQuoted
	f.last, f.closing = nil, nil
	for _, part := range s.Parts {
		f.visit(part, around)
	}
	closing := &Span{Text: f.word("close-" + kind)}
	s.Mark, s.Parts = Unmarked, slices.Concat([]*Span{{Text: f.word("open-" + kind)}}, s.Parts, []*Span{closing})
	f.closing = append(f.closing, closing)
}

// meet joins a text to the one before it.
func (f *finisher) meet(s *Span) {
	for f.last != nil && f.closing != nil && f.punctuationInQuote && s.Text != "" && strings.ContainsRune(".,", rune(s.Text[0])) {
		moved := &Span{Text: s.Text[:1]}
		s.Text = s.Text[1:]
		if mergePunctuation(f.last, moved); moved.Text == "," && strings.ContainsRune(".?!", lastRune(f.last.Text)) {
			moved.Text = ""
		}
		if moved.Text != "" {
			inner := f.closing[0]
			mark := &Span{Text: inner.Text}
			inner.Text, inner.Parts = "", []*Span{moved, mark}
			f.last, f.closing[0] = moved, mark
		}
	}
	if f.last != nil && f.closing == nil {
		mergePunctuation(f.last, s)
	} else if f.last != nil && strings.HasPrefix(s.Text, ".") && strings.HasSuffix(f.last.Text, ".") {
		s.Text = s.Text[1:]
	}
	if s.Text != "" {
		f.last, f.closing = s, nil
	}
}

// absorbed lists the marks that vanish after each one.
var absorbed = map[byte]string{'.': ".", ',': ",", ':': ":.", ';': ";:.", '!': "!:.", '?': "?:.", ' ': " "}

func mergePunctuation(left, right *Span) {
	if left.Text == "" || right.Text == "" {
		return
	}
	end, start := left.Text[len(left.Text)-1], right.Text[0]
	switch {
	case strings.IndexByte(absorbed[end], start) >= 0, start == ' ' && strings.HasSuffix(left.Text, "\u00a0"):
		right.Text = right.Text[1:]
	case (end == ':' || end == ';') && (start == '!' || start == '?'), end == ' ' && (start == ',' || right.Text == "." || right.Text == ". "):
		left.Text = left.Text[:len(left.Text)-1]
		mergePunctuation(left, right)
	}
}
