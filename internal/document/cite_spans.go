package document

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/csl"
)

// span hands an author's words to the style, which sees only their plain text.
func (c *citation) span(content []Inline) *csl.Span {
	if len(content) == 0 {
		return nil
	}
	whole := &csl.Span{}
	for _, inline := range content {
		part := &csl.Span{Text: Plain([]Inline{inline})}
		if _, isText := inline.(*Text); !isText {
			part.Mark, part.Index, c.foreign = csl.Foreign, len(c.foreign), append(c.foreign, inline)
		}
		whole.Parts = append(whole.Parts, part)
	}
	return whole
}

// fill gives a citation its words, with links to those of its works that the page lists.
func (c *citation) fill(rendered csl.Rendered, page string, listed map[*csl.Item]*Entry) {
	w := spanWriter{pos: c.text.Pos, page: page, listed: listed, foreign: c.foreign}
	text := rendered.Text
	if c.author != nil {
		c.author.Content = w.inlines(rendered.Author, nil)
	} else if rendered.Author != nil && text != nil {
		text = &csl.Span{Parts: []*csl.Span{rendered.Author, {Text: " "}, text}}
	} else if rendered.Author != nil {
		text = rendered.Author
	}
	if c.author == nil && c.NamesAuthor && len(c.Cites) == 1 && c.foreign == nil {
		text = &csl.Span{Mark: csl.Cited, Item: c.Cites[0].Item, Parts: []*csl.Span{text}}
	}
	c.text.Content = w.inlines(text, nil)
}

// spanWriter makes inlines of what a style has set.
type spanWriter struct {
	pos     diag.Pos
	page    string
	listed  map[*csl.Item]*Entry
	foreign []Inline

	content []Inline
	last    *Text   // that further text in the same styles can join
	styles  []Style // of last
	isLink  bool
}

func (w spanWriter) inlines(s *csl.Span, styles []Style) []Inline {
	w.content, w.last = nil, nil
	if s != nil {
		w.write(s, styles)
	}
	return w.content
}

func (w *spanWriter) write(s *csl.Span, styles []Style) {
	with := func(style Style) { styles = append(slices.Clip(styles), style) }
	without := func(undone ...Style) {
		styles = slices.DeleteFunc(slices.Clone(styles), func(style Style) bool { return slices.Contains(undone, style) })
	}
	switch s.Mark { //nolint:exhaustive // the others do not leave package csl
	case csl.Italic:
		with(Emphasis)
	case csl.Bold:
		with(Strong)
	case csl.SmallCaps:
		with(SmallCaps)
	case csl.Underlined:
		with(Underlined)
	case csl.Raised:
		with(Superscript)
	case csl.Lowered:
		with(Subscript)
	case csl.Upright:
		without(Emphasis)
	case csl.Regular:
		without(Strong)
	case csl.FullSize:
		without(SmallCaps)
	case csl.Baseline:
		without(Superscript, Subscript)
	case csl.Block, csl.Margin, csl.Beside, csl.Indented:
		w.space()
	case csl.Foreign:
		w.add(w.foreign[s.Index], styles)
		return
	case csl.Linked, csl.Cited:
		if link := w.link(s); link != nil {
			inner := *w
			inner.isLink = true
			link.Content = inner.inlines(s, styles)
			w.add(link, nil)
			return
		}
	}
	w.text(s.Text, styles)
	for _, part := range s.Parts {
		w.write(part, styles)
	}
}

// link returns nil where there is nothing safe to lead to.
func (w *spanWriter) link(s *csl.Span) *Link {
	switch {
	case w.isLink:
	case s.Mark == csl.Linked && slices.Contains(schemes, parseAddress(s.Address).Scheme):
		return &Link{Pos: w.pos, URL: s.Address}
	case w.listed[s.Item] != nil:
		return &Link{Pos: w.pos, Page: w.page, Anchor: w.listed[s.Item].ID}
	}
	return nil
}

func (w *spanWriter) space() {
	if text := Plain(w.content); text != "" && text[len(text)-1] != ' ' {
		w.text(" ", nil)
	}
}

func (w *spanWriter) text(text string, styles []Style) {
	switch text = oneLine(text); {
	case text == "":
	case w.last != nil && slices.Equal(styles, w.styles):
		w.last.Text += text
	default:
		last := &Text{w.pos, text}
		w.add(last, styles)
		w.last, w.styles = last, styles
	}
}

func (w *spanWriter) add(inline Inline, styles []Style) {
	for _, style := range slices.Backward(styles) {
		inline = &Styled{style, []Inline{inline}}
	}
	w.content, w.last = append(w.content, inline), nil
}
