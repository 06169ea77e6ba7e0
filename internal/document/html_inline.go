package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var elementStyles = map[atom.Atom]Style{
	atom.B: Strong, atom.Strong: Strong, atom.Dt: Strong, atom.Legend: Strong,
	atom.H1: Strong, atom.H2: Strong, atom.H3: Strong, atom.H4: Strong, atom.H5: Strong, atom.H6: Strong,
	atom.I: Emphasis, atom.Em: Emphasis, atom.Cite: Emphasis, atom.Var: Emphasis, atom.Dfn: Emphasis,
	atom.S: Struck, atom.Del: Struck, atom.Strike: Struck, atom.Sub: Subscript, atom.Sup: Superscript,
}

func stylesOf(node *html.Node) (styles []Style) {
	if style, found := elementStyles[node.DataAtom]; found {
		styles = append(styles, style)
	}
	if slices.Contains([]string{"bold", "bolder", "600", "700", "800", "900"}, styleOf(node, "font-weight")) {
		styles = append(styles, Strong)
	}
	if styleOf(node, "font-style") == "italic" {
		styles = append(styles, Emphasis)
	}
	if strings.Contains(styleOf(node, "text-decoration"), "line-through") {
		styles = append(styles, Struck)
	}
	return slices.Compact(styles)
}

// dressed adds an element's styles to those around it.
func (h *htmlReader) dressed(node *html.Node, worn dress) dress {
	for _, style := range stylesOf(node) {
		outer := worn
		worn = func(content []Inline) []Inline { return outer.on(&Styled{style, content}) }
	}
	return worn
}

func (h *htmlReader) inline(flow *htmlFlow, node *html.Node, worn dress) {
	switch node.DataAtom {
	case atom.Br:
		flow.line = append(flow.line, &Break{})
	case atom.Code, atom.Kbd, atom.Tt, atom.Samp:
		flow.line = append(flow.line, worn.on(&Code{h.pos, oneLine(textWithin(node))})...)
	default:
		h.children(flow, node, h.dressed(node, worn))
	}
}

func (h *htmlReader) text(text string) []Inline { return plainText(h.pos, oneLine(text)) }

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
		default:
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
		default:
			return content
		}
	}
	return nil
}
