package csl

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// deepestMarkup bounds the nesting of tags and quotes in a field. Deeper ones stay text.
const deepestMarkup = 32

type tag struct {
	opening, closing string
	mark             Mark
}

var tags = []tag{
	{"<i>", "</i>", Italic}, {"<b>", "</b>", Bold}, {"<sup>", "</sup>", Raised}, {"<sub>", "</sub>", Lowered}, {"<sc>", "</sc>", SmallCaps},
	{`<span style="font-variant:small-caps;">`, "</span>", SmallCaps}, {`<span style="font-variant: small-caps;">`, "</span>", SmallCaps},
	{`<span class="nocase">`, "</span>", fixedCase}, {`<span class="nodecor">`, "</span>", undecorated},
	{`"`, `"`, quoted}, {"'", "'", quoted}, {"“", "”", quoted}, {"‘", "’", quoted},
}

const markupStarts = `<"'“”‘’`

// markupLevel is a tag that is still open, with what has followed it.
type markupLevel struct {
	tag
	parts []*Span
}

// Markup reads the text of a field, with CSL's few tags and with quotes. What is never closed stays text.
func Markup(text string) *Span {
	if !strings.ContainsAny(text, markupStarts) {
		return plain(text)
	}
	open, start := []markupLevel{{}}, 0
	add := func(s *Span) { open[len(open)-1].parts = append(open[len(open)-1].parts, s) }
	addText := func(text string) { add(plain(strings.ReplaceAll(text, "'", "’"))) }
	abandonFrom := func(depth int) {
		for len(open) > depth {
			level := open[len(open)-1]
			open = open[:len(open)-1]
			addText(level.opening)
			add(join("", level.parts...))
		}
	}
	for at, c := range text {
		if at < start || !strings.ContainsRune(markupStarts, c) {
			continue
		}
		if depth := closedLevel(open, text, at); depth > 0 {
			addText(text[start:at])
			abandonFrom(depth + 1)
			level := open[depth]
			open, start = open[:depth], at+len(level.closing)
			add(marked(level.mark, join("", level.parts...)))
		} else if t, opens := openedTag(text, at); opens && len(open) < deepestMarkup {
			addText(text[start:at])
			open, start = append(open, markupLevel{tag: t}), at+len(t.opening)
		}
	}
	addText(text[start:])
	abandonFrom(1)
	return join("", open[0].parts...)
}

func isWordPart(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

// closedLevel returns which of the open tags ends at a place, or 0.
func closedLevel(open []markupLevel, text string, at int) int {
	for depth := len(open) - 1; depth > 0; depth-- {
		level := open[depth]
		after, closes := strings.CutPrefix(text[at:], level.closing)
		if level.mark != quoted && closes {
			return depth
		} else if level.mark != quoted {
			if text[at] != '<' {
				return 0
			}
			continue
		}
		isEmpty := strings.HasSuffix(text[:at], level.opening)
		if closes && !isEmpty && !unicode.IsSpace(lastRune(text[:at])) && !isWordPart(firstRune(after)) {
			return depth
		}
	}
	return 0
}

func openedTag(text string, at int) (tag, bool) {
	for _, t := range tags {
		after, found := strings.CutPrefix(text[at:], t.opening)
		if !found {
			continue
		}
		before := lastRune(text[:at])
		startsWord := before == utf8.RuneError || unicode.IsSpace(before) || strings.ContainsRune(`([/-–—>"'“‘`, before)
		return t, t.mark != quoted || startsWord && after != "" && !unicode.IsSpace(firstRune(after))
	}
	return tag{}, false
}
