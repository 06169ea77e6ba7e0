package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var abbreviations = []string{"al", "approx", "cf", "Dr", "e.g", "Eq", "Fig", "i.e", "Mr", "Mrs", "Ms", "No", "pp", "Prof", "St", "vs"}

// Sentences cuts content at the spaces between its sentences, which it leaves out.
// The cuts do not depend on any Value, so a changed result changes only its own sentence.
func Sentences(content []Inline) [][]Inline { return new(Cutter).Sentences(content) }

// Cutter finds sentences in memory that it uses again.
type Cutter struct {
	sentences [][]Inline
	pieces    []Inline
	parts     []Text
}

// Sentences is the function of that name. Its result holds until the next call.
func (c *Cutter) Sentences(content []Inline) [][]Inline {
	sentences, pieces := c.sentences[:0], c.pieces[:0]
	c.parts = c.parts[:0]
	start, before := 0, "" // before is the text just ahead of the inline at hand
	for i, inline := range content {
		text, ok := inline.(*Text)
		if !ok {
			pieces, before = append(pieces, inline), ending(inline, before)
			continue
		}
		rest := text.Text
		for at := sentenceGap(before, rest, content[i+1:]); at >= 0; at = sentenceGap("", rest, content[i+1:]) {
			if at > 0 {
				pieces = append(pieces, c.part(text, rest[:at]))
			}
			sentences, start, rest = append(sentences, slices.Clip(pieces[start:])), len(pieces), rest[at+1:]
		}
		if before = rest; rest != "" {
			pieces = append(pieces, c.part(text, rest))
		}
	}
	if start < len(pieces) {
		sentences = append(sentences, pieces[start:])
	}
	c.sentences, c.pieces = sentences, pieces
	return sentences
}

func (c *Cutter) part(whole *Text, text string) *Text {
	if len(text) == len(whole.Text) {
		return whole
	}
	c.parts = append(c.parts, Text{whole.Pos, text})
	return &c.parts[len(c.parts)-1]
}

// ending returns the text in which an inline ends. A footnote's mark changes nothing.
func ending(inline Inline, before string) string {
	switch inline := inline.(type) {
	case *Text:
		return inline.Text
	case *Footnote, *Anchor:
		return before
	case *Styled:
		if n := len(inline.Content); n > 0 {
			return ending(inline.Content[n-1], before)
		}
	case *Value, *Code, *Math, *Link, *Image, *Break:
	}
	return ""
}

// sentenceGap returns the index of the first space of text that lies between sentences, or -1.
func sentenceGap(before, text string, following []Inline) int {
	if strings.HasPrefix(text, " ") && endsSentence(before) && startsSentence(text[1:], following) {
		return 0
	}
	for at := 1; at < len(text); at++ {
		if mayEndSentence[text[at-1]] && text[at] == ' ' && endsSentence(text[:at]) && startsSentence(text[at+1:], following) {
			return at
		}
	}
	return -1
}

// closers may follow the stop of a sentence.
const closers = `"')]”’`

// mayEndSentence is a quick look at the last byte.
var mayEndSentence = func() (table [256]bool) {
	for _, b := range []byte(".?!" + closers) {
		table[b] = true
	}
	return table
}()

func endsSentence(text string) bool {
	text = strings.TrimRight(text, closers)
	text, stopped := strings.CutSuffix(text, ".")
	if !stopped {
		return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!")
	}
	word := text[strings.LastIndexAny(text, " (")+1:]
	isInitial := len(word) == 1 && unicode.IsUpper(rune(word[0]))
	return !isInitial && !slices.Contains(abbreviations, word)
}

func startsSentence(text string, following []Inline) bool {
	if text == "" && len(following) > 0 {
		next, ok := following[0].(*Text)
		if !ok {
			return true
		}
		text = next.Text
	}
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && !unicode.IsLower(first) && !unicode.IsDigit(first)
}
