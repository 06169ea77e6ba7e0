package redline

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// token is the least that is marked: a word, a number, a sign, a space, or a whole link, formula or picture.
type token struct {
	key    string
	source document.Inline
	text   string // its piece of the source, if that is text
	styles []*document.Styled
}

// pieces keeps a number whole, with its sign. Scripts without spaces go by character.
var pieces = lazy.Pattern(`(?s)[\p{Han}\p{Hiragana}\p{Katakana}]|\B[-−+]?\.\d+%?|(?:\B[-−+])?\d+(?:[.,]\d+)*(?:e[-+]?\d+|%)?|` +
	`[^\PL\p{Han}\p{Hiragana}\p{Katakana}](?:['’]?[^\PL\p{Han}\p{Hiragana}\p{Katakana}]|[\pM\pN\x{ad}])*| +|.\pM*`)

func (m *merger) tokens(content []document.Inline, styles []*document.Styled) (tokens []token) {
	var look string
	for _, styled := range styles {
		look += fmt.Sprint(styled.Style, "/")
	}
	whole := func(inline document.Inline, facts ...any) {
		tokens = append(tokens, token{key: look + fmt.Sprintf("%T%v", inline, facts), source: inline, styles: styles})
	}
	cut := func(inline document.Inline, kind, text string) {
		for _, piece := range pieces().FindAllString(text, -1) {
			tokens = append(tokens, token{look + kind + piece, inline, piece, styles})
		}
	}
	for _, inline := range content {
		switch inline := inline.(type) {
		case *document.Text:
			cut(inline, ":", inline.Text)
		case *document.Value:
			cut(inline, ":", inline.Text)
		case *document.Code:
			cut(inline, "`", inline.Text)
		case *document.Styled:
			tokens = append(tokens, m.tokens(inline.Content, append(slices.Clip(styles), inline))...)
		case *document.Math:
			whole(inline, shapeOf(inline.Formula))
		case *document.Link:
			whole(inline, inline.URL, m.spelling(inline.Content))
		case *document.Image:
			whole(inline, sha256.Sum256(inline.File.Data))
		case *document.Footnote:
			whole(inline, m.repeats[inline])
		case *document.Break:
			whole(inline)
		case *document.Anchor:
			whole(inline, inline.ID)
		}
	}
	return tokens
}

// shapeOf leaves out how a formula was typed, and so takes in what its macros mean.
func shapeOf(formula *tex.Formula) string {
	shape, _, _ := strings.Cut(formula.MathML(), "<annotation")
	return shape
}

func keyOf(t token) string { return t.key }

// spelling is the same for two lines exactly if merging them marks nothing but what their footnotes say.
func (m *merger) spelling(content []document.Inline) string {
	return strings.Join(keysOf(m.tokens(content, nil), keyOf), "\x00")
}

func (t token) isSpace() bool { return t.text != "" && strings.TrimLeft(t.text, " ") == "" }

func (t token) isWord() bool {
	return t.text == "" || strings.ContainsFunc(t.text, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
}

// inlines merges two lines word by word.
func (m *merger) inlines(old, now []document.Inline) (merged []document.Inline) {
	before, after := m.tokens(old, nil), m.tokens(now, nil)
	var kept []token
	var from match
	for _, at := range append(keptTokens(before, after), match{len(before), len(after)}) {
		if at.now < len(after) && !m.keep(before[at.old].source, after[at.now].source) {
			continue
		}
		went, came := before[from.old:at.old], after[from.now:at.now]
		for len(went) > 0 && len(came) > 0 && went[0].isSpace() && went[0].key == came[0].key {
			kept, went, came = append(kept, came[0]), went[1:], came[1:]
		}
		end := min(at.now+1, len(after))
		next := after[at.now:end]
		if len(went) > 0 && len(came) > 0 && went[len(went)-1].isSpace() && went[len(went)-1].key == came[len(came)-1].key {
			next, went, came = after[at.now-1:end], went[:len(went)-1], came[:len(came)-1]
		}
		if len(went)+len(came) > 0 {
			merged, kept = append(merged, assemble(kept, 0)...), nil
			merged = append(merged, m.markWords(document.Deleted, assemble(went, 0))...)
			merged = append(merged, m.markWords(document.Inserted, assemble(came, 0))...)
		}
		kept, from = append(kept, next...), match{at.old + 1, at.now + 1}
	}
	return append(merged, assemble(kept, 0)...)
}

// keptTokens aligns all but the spaces, which would draw words out of line.
// Of a passage that was rewritten it keeps nothing, as chance words would only cut up both versions.
func keptTokens(old, now []token) (kept []match) {
	solid := func(tokens []token) (indexes []int, keys []string, words int) {
		for i, t := range tokens {
			if !t.isSpace() {
				indexes, keys = append(indexes, i), append(keys, t.key)
			}
			if t.isWord() {
				words++
			}
		}
		return indexes, keys, words
	}
	oldIndexes, oldKeys, oldWords := solid(old)
	indexes, keys, words := solid(now)
	keptWords := 0
	for _, at := range pairEqual(oldKeys, keys, nil) {
		if at.change() != document.Unchanged {
			continue
		}
		kept = append(kept, match{oldIndexes[at.old], indexes[at.now]})
		if now[indexes[at.now]].isWord() {
			keptWords++
		}
	}
	const fewestToRewrite = 8 // a cell such as "0.3 (0.1)" keeps its brackets
	if fewer := min(oldWords, words); fewer >= fewestToRewrite && 4*keptWords < fewer {
		return nil
	}
	return kept
}

// keep merges what two equal tokens hold, and reports whether the new one can stand for both.
func (m *merger) keep(old, now document.Inline) bool {
	if link, ok := now.(*document.Link); ok {
		link.Content = m.inlines(old.(*document.Link).Content, link.Content)
	}
	mark, ok := now.(*document.Footnote)
	if !ok {
		return true
	}
	oldNote := old.(*document.Footnote).Note
	if m.repeats[mark] || m.notes[oldNote] != nil {
		return m.notes[oldNote] == mark.Note
	}
	if !canOpenAlike(oldNote.Blocks, mark.Note.Blocks) {
		return false
	}
	m.notes[oldNote] = mark.Note
	mark.Note.Blocks = m.itemBlocks(oldNote.Blocks, mark.Note.Blocks)
	return true
}

// assemble makes inlines of tokens that lie within so many styles.
func assemble(tokens []token, depth int) (content []document.Inline) {
	for len(tokens) > 0 {
		first, count := tokens[0], 1
		if len(first.styles) > depth {
			for count < len(tokens) && len(tokens[count].styles) > depth && tokens[count].styles[depth] == first.styles[depth] {
				count++
			}
			content = append(content, &document.Styled{Style: first.styles[depth].Style, Content: assemble(tokens[:count], depth+1)})
		} else {
			for count < len(tokens) && first.text != "" && tokens[count].source == first.source {
				count++
			}
			content = append(content, withText(first.source, strings.Join(keysOf(tokens[:count], func(t token) string { return t.text }), "")))
		}
		tokens = tokens[count:]
	}
	return content
}

func withText(source document.Inline, text string) document.Inline {
	switch source := source.(type) {
	case *document.Text:
		return &document.Text{Pos: source.Pos, Text: text}
	case *document.Value:
		return &document.Value{Pos: source.Pos, Origin: source.Origin, Text: text}
	case *document.Code:
		return &document.Code{Pos: source.Pos, Text: text}
	case *document.Styled, *document.Math, *document.Link, *document.Image, *document.Footnote, *document.Break, *document.Anchor:
	}
	return source
}
