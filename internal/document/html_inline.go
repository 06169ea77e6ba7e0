package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

var elementStyles = map[string]Style{
	"b": Strong, "strong": Strong, "dt": Strong, "legend": Strong,
	"h1": Strong, "h2": Strong, "h3": Strong, "h4": Strong, "h5": Strong, "h6": Strong,
	"i": Emphasis, "em": Emphasis, "cite": Emphasis, "var": Emphasis, "dfn": Emphasis,
	"s": Struck, "del": Struck, "strike": Struck, "sub": Subscript, "sup": Superscript,
	"u": Underlined, "ins": Underlined, "mark": Highlighted, "kbd": Keys,
}

var codeElements = []string{"code", "tt", "samp"}

func stylesOf(node *html.Node) (styles []Style) {
	add := func(style Style, holds bool) {
		if holds && !slices.Contains(styles, style) {
			styles = append(styles, style)
		}
	}
	style, found := elementStyles[node.Data]
	add(style, found)
	if attr(node, "style") == "" && attr(node, "class") == "" {
		return styles
	}
	isSpan := node.DataAtom == atom.Span
	add(Strong, slices.Contains([]string{"bold", "bolder", "600", "700", "800", "900"}, styleOf(node, "font-weight")))
	add(Emphasis, styleOf(node, "font-style") == "italic")
	add(Struck, strings.Contains(styleOf(node, "text-decoration"), "line-through"))
	add(Underlined, strings.Contains(styleOf(node, "text-decoration"), "underline"))
	add(SmallCaps, styleOf(node, "font-variant") == "small-caps" || hasClass(node, "smallcaps"))
	add(Superscript, isSpan && (styleOf(node, "vertical-align") == "super" || hasClass(node, "gt_footnote_marks") && childOf(node, atom.Sup) == nil))
	add(Highlighted, isSpan && tintOf(node).A > 0)
	add(Marginal, isSpan && inMargin(optionsOf(node)))
	return styles
}

// wrapped puts the text of some pieces within something, such as a style or a link.
func wrapped(pieces []piece, wrap func([]Inline) []Inline) []piece {
	for i, piece := range pieces {
		if paragraph, ok := piece.block.(*Paragraph); ok {
			paragraph.Content = wrap(paragraph.Content)
		} else if !piece.isApart() {
			pieces[i].line = wrap(piece.line)
		}
	}
	return pieces
}

// styled resolves what an element holds, in its styles. It adds none that is already worn, but for raising and lowering.
func (h *htmlReader) styled(node *html.Node) []piece {
	if len(h.worn) > markup.Deepest {
		h.r.faults.Addf(h.pos, "this is nested too deeply")
		h.passOver(node)
		return nil
	}
	h.noteColor(node)
	worn := h.worn
	for _, style := range stylesOf(node) {
		if !slices.Contains(worn, style) || style == Subscript || style == Superscript {
			h.worn = append(h.worn, style)
		}
	}
	pieces := h.children(node)
	for _, style := range slices.Backward(h.worn[len(worn):]) {
		pieces = wrapped(pieces, func(content []Inline) []Inline { return []Inline{&Styled{style, content}} })
	}
	h.worn = worn
	return pieces
}

func (h *htmlReader) inline(node *html.Node) []piece {
	switch {
	case node.DataAtom == atom.Br:
		return inLine(&Break{})
	case node.DataAtom == atom.A:
		return h.link(node)
	case node.DataAtom == atom.Q:
		return slices.Concat(inLine(&Text{h.pos, "“"}), h.styled(node), inLine(&Text{h.pos, "”"}))
	case slices.Contains(codeElements, node.Data):
		return wrapped(h.styled(node), asCode)
	}
	return h.styled(node)
}

func asCode(content []Inline) (code []Inline) {
	for _, inline := range content {
		if text, ok := inline.(*Text); ok {
			inline = &Code{text.Pos, text.Text}
		}
		code = append(code, inline)
	}
	return code
}

func (h *htmlReader) link(node *html.Node) []piece {
	pos, address := h.pos, attr(node, "href")
	// What a cell gives cannot know the page's anchors, and its own are not kept.
	if address == "" || address == "#" || h.isComputed() && address[0] == '#' {
		return h.styled(node)
	}
	return wrapped(h.styled(node), func(content []Inline) []Inline {
		if len(content) == 1 && Plain(content) == " " {
			return content
		}
		return []Inline{h.r.linkTo(h.r.expand(pos, address), &Link{Pos: pos, Content: unlinked(content), Title: attr(node, "title")})}
	})
}

// unlinked puts their words for the links within a link.
func unlinked(content []Inline) (words []Inline) {
	for _, inline := range content {
		if link, ok := inline.(*Link); ok {
			words = append(words, link.Content...)
		} else {
			words = append(words, inline)
		}
	}
	return words
}

// text resolves the formulas in some text, as a notebook would. Dollar signs around words or amounts are no formula.
func (h *htmlReader) text(text string) (content []Inline) {
	text = oneLine(text)
	start := 0
	for i := 0; i < len(text); i++ {
		if text[i] != '$' && text[i] != '\\' {
			continue
		}
		source, length := markup.FormulaAt(text[i:])
		if length == 0 || text[i] == '$' && len(source) > 1 && !strings.ContainsAny(source, `\^_=`) {
			continue
		}
		if formula, err := h.r.macros.Parse(source, false); err == nil && !formula.IsEmpty() {
			content = append(append(content, plainText(h.pos, text[start:i])...), &Math{Pos: h.pos, Source: source, Formula: formula})
			start = i + length
		}
		i += length - 1
	}
	return append(content, plainText(h.pos, text[start:])...)
}

// tidied returns a paragraph with its spaces as a browser shows them: one at a time, and none at the ends of a line.
func tidied(content []Inline) []Inline {
	afterSpace := true
	content = squeezed(content, &afterSpace)
	for len(content) > 0 && isBreak(content[0]) {
		content = content[1:]
	}
	return trimmed(content)
}

func isBreak(inline Inline) bool {
	_, is := inline.(*Break)
	return is
}

func squeezed(content []Inline, afterSpace *bool) (kept []Inline) {
	for _, inline := range content {
		switch inline := inline.(type) {
		case *Text:
			inline.Text = strings.Map(func(c rune) rune {
				repeats := c == ' ' && *afterSpace
				if *afterSpace = c == ' '; repeats {
					return -1
				}
				return c
			}, inline.Text)
			if inline.Text == "" {
				continue
			}
		case *Styled:
			if inline.Content = squeezed(inline.Content, afterSpace); inline.Content == nil {
				continue
			}
		case *Anchor:
		case *Value, *Code, *Math, *Link, *Image, *Footnote, *Break:
			*afterSpace = isBreak(inline)
		}
		kept = append(kept, inline)
	}
	return kept
}

// trimmed removes the spaces and breaks that end content.
func trimmed(content []Inline) []Inline {
	for ; len(content) > 0; content = content[:len(content)-1] {
		switch last := content[len(content)-1].(type) {
		case *Text:
			if last.Text = strings.TrimRight(last.Text, " \u00a0"); last.Text != "" {
				return content
			}
		case *Styled:
			if last.Content = trimmed(last.Content); last.Content != nil {
				return content
			}
		case *Break:
		case *Value, *Code, *Math, *Link, *Image, *Footnote, *Anchor:
			return content
		}
	}
	return nil
}
