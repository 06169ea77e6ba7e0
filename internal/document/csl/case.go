package csl

import (
	"slices"
	"strings"
	"unicode"
)

// stopWords stay in lower case within a title.
var stopWords = strings.Fields("a about an and as at but by de down for from in into nor of on onto or over so the till to up van via von with yet")

// letter is a character of a span whose case is being changed.
type letter struct {
	rune
	isFixed bool
}

func gatherLetters(s *Span, isFixed bool, letters []letter) []letter {
	isFixed = isFixed || slices.Contains([]Mark{fixedCase, undecorated, verbatim, Foreign, SmallCaps, Raised, Lowered}, s.Mark)
	for _, c := range s.Text {
		letters = append(letters, letter{c, isFixed})
	}
	for _, part := range s.Parts {
		letters = gatherLetters(part, isFixed, letters)
	}
	return letters
}

// changeCase applies a text-case to a span, in place.
func changeCase(s *Span, textCase, language string) {
	if s == nil || textCase == "title" && language != "en" {
		return
	}
	c := caser{letters: gatherLetters(s, false, nil)}
	if language == "tr" || language == "az" {
		c.special = unicode.TurkishCase
	}
	c.apply(textCase)
	rest := c.letters
	for leaf := range s.leaves() {
		leaf.Text = strings.Map(func(rune) rune {
			next := rest[0].rune
			rest = rest[1:]
			return next
		}, leaf.Text)
	}
}

type caser struct {
	letters []letter
	special unicode.SpecialCase
}

func (c caser) apply(textCase string) {
	words := c.words()
	switch textCase {
	case "lowercase":
		set(c.letters, c.special.ToLower)
	case "uppercase":
		set(c.letters, c.special.ToUpper)
	case "capitalize-first":
		for _, w := range words[:min(1, len(words))] {
			c.capitalize(w)
		}
	case "capitalize-all":
		for _, w := range words {
			c.capitalize(w)
		}
	case "sentence":
		isShouted := !has(c.letters, unicode.IsLower)
		for i, w := range words {
			if isShouted || !has(w.letters[1:], unicode.IsUpper) {
				set(w.letters, c.special.ToLower)
			}
			if i == 0 {
				c.capitalize(w)
			}
		}
	case "title":
		for i, w := range words {
			if i == 0 || w.isProminent(i == len(words)-1) {
				c.capitalize(w)
			}
		}
	}
}

type word struct {
	letters []letter
	before  string // since the word before
	next    rune
}

func (c caser) words() (words []word) {
	isInner := func(i int) bool {
		l := c.letters[i].rune
		return isWordPart(l) || unicode.IsMark(l) || strings.ContainsRune("’'`.", l) && i+1 < len(c.letters) && isWordPart(c.letters[i+1].rune)
	}
	for start, last := 0, 0; start < len(c.letters); start++ {
		if !isWordPart(c.letters[start].rune) {
			continue
		}
		end := start + 1
		for end < len(c.letters) && isInner(end) {
			end++
		}
		w := word{letters: c.letters[start:end], before: spell(c.letters[last:start])}
		if end < len(c.letters) {
			w.next = c.letters[end].rune
		}
		words, start, last = append(words, w), end, end
	}
	return words
}

func (w word) isProminent(isLast bool) bool {
	text := spell(w.letters)
	switch {
	case w.before == ")" || w.before == "?":
		return false
	case strings.ContainsAny(w.before, ":?!“‘"):
		return true
	case strings.HasSuffix(w.before, "’") || len(w.letters) == 1:
		return false
	case w.next == '-' && w.before != "-", isLast && w.before != "-":
		return true
	}
	return !slices.Contains(stopWords, text) && !strings.HasPrefix(text, "d’")
}

// capitalize leaves a word such as iPod, and a Greek letter that stands as a symbol.
func (c caser) capitalize(w word) {
	isSymbol := len(w.letters) == 1 && unicode.Is(unicode.Greek, w.letters[0].rune)
	head, _, _ := strings.Cut(spell(w.letters), ".")
	if !strings.ContainsFunc(head, unicode.IsUpper) && !isSymbol {
		set(w.letters[:1], c.special.ToTitle)
	}
}

func set(letters []letter, change func(rune) rune) {
	for i, l := range letters {
		if !l.isFixed {
			letters[i].rune = change(l.rune)
		}
	}
}

func has(letters []letter, is func(rune) bool) bool {
	return slices.ContainsFunc(letters, func(l letter) bool { return is(l.rune) })
}

func spell(letters []letter) string {
	var text strings.Builder
	for _, l := range letters {
		text.WriteRune(l.rune)
	}
	return text.String()
}
