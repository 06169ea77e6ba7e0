package document

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// This file reads Markdown that has HTML among it. The tags are joined into one source, with a comment for each
// stretch of Markdown, so that HTML's own rules say which element holds what, even if the tags are not balanced.

var rawHTMLInfo = regexp.MustCompile(`^\{\s*=html[45]?\s*\}$`)

// placeAttribute numbers the place where a tag was written.
const placeAttribute = "data-reprint-place"

// place is where some HTML comes from. Typed HTML has no Origin.
type place struct {
	pos    diag.Pos
	origin Origin
}

// heldMarkdown is some siblings, all blocks or all inlines, that a comment stands for. With none, it ends a paragraph.
type heldMarkdown struct {
	file        *markup.File
	first, last ast.Node
	isLine      bool // they are a paragraph between tags, which runs on with what is beside it
	isRead      bool
}

func (m *heldMarkdown) isBlocks() bool {
	return m.first != nil && m.first.Type() != ast.TypeInline && !m.isLine
}

func (h *htmlReader) hold(held heldMarkdown) {
	fmt.Fprintf(&h.source, "<!--%d-->", len(h.held))
	h.held = append(h.held, &held)
}

// heldAt returns the Markdown that a node stands for, or nil.
func (h *htmlReader) heldAt(node *html.Node) *heldMarkdown {
	if node.Type != html.CommentNode {
		return nil
	}
	if i, err := strconv.Atoi(node.Data); err == nil && i >= 0 && i < len(h.held) {
		return h.held[i]
	}
	return nil
}

func (h *htmlReader) markdown(held *heldMarkdown) (pieces []piece) {
	if held == nil || held.isRead {
		return nil
	}
	if held.isRead = true; held.first == nil {
		return []piece{{}}
	}
	return within(h.r, held.file, func() []piece {
		switch first := held.first; {
		case first.Type() == ast.TypeInline:
			return inLine(h.r.inlineRun(first, held.last)...)
		case held.isLine && (h.inLine || !isImage(first.FirstChild())):
			return inLine(h.r.inlines(first)...)
		case held.isLine:
			return apart(h.r.blocks(first.Parent())...)
		case first.Kind() == ast.KindDocument:
			return apart(h.r.blocks(first)...)
		default:
			return apart(h.r.blockRun(first, held.last)...)
		}
	})
}

// markdownIn returns the Markdown that Quarto lets an attribute hold. Where a library also wrote it as HTML, that is read instead.
func (h *htmlReader) markdownIn(node *html.Node) string {
	decoded, _ := base64.StdEncoding.DecodeString(attr(node, "data-qmd-base64")) // what cannot be read leaves the element as it is
	written := cmp.Or(attr(node, "data-qmd"), strings.ToValidUTF8(string(decoded), "\ufffd"))
	if node.Data != "span" && node.Data != "div" || node.FirstChild != nil && (h.isComputed() || h.holdsBlocks(node)) {
		return ""
	}
	return written
}

func (h *htmlReader) attributeMarkdown(node *html.Node, markdown string) []piece {
	h.passOver(node)
	written := project.Written{Text: markdown, Pos: h.pos}
	if node.Data == "span" {
		return inLine(h.r.phrase(written)...)
	}
	return apart(h.r.passage(written)...)
}

// passOver takes only the macros of the Markdown within a hidden element.
func (h *htmlReader) passOver(hidden *html.Node) {
	for node := range hidden.Descendants() {
		if held := h.heldAt(node); held != nil {
			held.isRead = true
			for part := range siblings(held.first, held.last) {
				takeMacros(h.r.macros, part)
			}
		}
	}
}

// finish resolves the source. Markdown that its tags swallowed, as an unclosed <video> would, follows the rest.
func (h *htmlReader) finish() []piece {
	pieces := h.children(h.parse(h.source.String()))
	for _, held := range h.held {
		pieces = append(pieces, h.markdown(held)...)
	}
	return pieces
}

func (h *htmlReader) writeHTML(lines *text.Segments, raw bool) {
	file := h.r.file
	for _, part := range file.HTMLParts(lines.Sliced(0, lines.Len()), raw) {
		switch name, closes := markup.TagName([]byte(part.HTML)); {
		case part.Markdown != nil:
			h.writeMarkdown(part.Markdown)
		case name == "" || closes:
			h.source.WriteString(part.HTML)
		default:
			end := len("<") + len(name)
			fmt.Fprintf(&h.source, `%s %s="%d"%s`, part.HTML[:end], placeAttribute, len(h.places), part.HTML[end:])
			h.places = append(h.places, place{file.Pos(part.Start), h.r.originAt(part.Start)})
		}
	}
}

func (h *htmlReader) writeMarkdown(lines markup.Lines) {
	file := h.r.file.ExcerptInHTML(lines, &h.r.faults)
	if root := file.Root; root.ChildCount() == 1 && isProse(root.FirstChild()) {
		h.hold(heldMarkdown{file: file, first: root.FirstChild(), last: root.FirstChild(), isLine: true})
	} else {
		h.hold(heldMarkdown{file: file, first: root, last: root})
	}
}

// htmlLines returns those of a block that is HTML, and whether they are raw, which means that they hold no Markdown.
func (r *pageResolver) htmlLines(node ast.Node) (lines *text.Segments, raw bool) {
	switch node := node.(type) {
	case *ast.HTMLBlock:
		lines = text.NewSegments()
		lines.AppendAll(node.Lines().Sliced(0, node.Lines().Len()))
		if node.HasClosure() {
			lines.Append(node.ClosureLine)
		}
		return lines, false
	case *ast.FencedCodeBlock:
		if node.Info != nil && rawHTMLInfo.Match(node.Info.Value(r.file.Text)) {
			return node.Lines(), true
		}
	}
	return nil, false
}

// isHTML reports whether a block has tags that may enclose the blocks after it.
func (r *pageResolver) isHTML(node ast.Node) bool {
	if lines, _ := r.htmlLines(node); lines != nil {
		return true
	}
	if !isProse(node) || isDefinition(node.NextSibling()) {
		return false
	}
	tags, hasWords := r.tagsOf(node), false
	if tags == nil {
		return false
	}
	for child := range nodesOf(node) {
		text, isText := child.(*ast.Text)
		if markup.IsBlockElement(tags[child].name) {
			return true
		}
		hasWords = hasWords || tags[child] == (tag{}) && (!isText || len(bytes.TrimSpace(text.Value(r.file.Text))) > 0)
	}
	return !hasWords
}

// blocksWithHTML resolves some siblings, of which the first is HTML.
func (r *pageResolver) blocksWithHTML(first ast.Node) []Block {
	h := &htmlReader{r: r, place: place{pos: r.pos(first)}}
	for node := first; node != nil; node = node.NextSibling() {
		if lines, raw := r.htmlLines(node); lines != nil {
			h.writeHTML(lines, raw)
			h.hold(heldMarkdown{})
		} else if r.isHTML(node) {
			h.writeInlines(node, r.tagsOf(node))
			h.hold(heldMarkdown{})
		} else {
			start := node
			for node.NextSibling() != nil && !r.isHTML(node.NextSibling()) {
				node = node.NextSibling()
			}
			h.hold(heldMarkdown{file: r.file, first: start, last: node})
		}
	}
	return h.paragraphs(h.finish())
}

// tag is one within a line. Raw HTML in backticks counts as one.
type tag struct {
	name   string
	closes bool
	isRaw  bool
}

// tagsOf returns the children of parent that are meant as HTML. Others, such as the <T> of List<T>, are text.
// In our own Markdown so is a tag that lacks its partner, as in "put it in a <div>".
func (r *pageResolver) tagsOf(parent ast.Node) (tags map[ast.Node]tag) {
	var open map[string][]ast.Node
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() { // an iterator would allocate for each cell
		raw, ok := node.(*ast.RawHTML)
		if !ok || raw.Segments.Len() == 0 {
			continue
		}
		if tags == nil {
			tags, open = map[ast.Node]tag{}, map[string][]ast.Node{}
		}
		written, start := raw.Segments.Value(r.file.Text), raw.Segments.At(0).Start
		t := tag{isRaw: bytes.HasSuffix(bytes.TrimRight(r.file.Text[:start], " "), []byte("`"))}
		t.isRaw = t.isRaw && bytes.HasPrefix(bytes.TrimLeft(r.file.Text[raw.Segments.At(raw.Segments.Len()-1).Stop:], " `"), []byte("{="))
		t.name, t.closes = markup.TagName(written)
		standsAlone := slices.Contains([]string{"br", "sub", "sup"}, t.name) && !t.closes || t.name == "img" && bytes.Contains(written, []byte("="))
		switch partners := open[t.name]; {
		case t.isRaw:
			tags[node] = t
		case !markup.IsElement(t.name):
		case t.closes && markup.IsBlockElement(t.name) && len(partners) == 0 && r.file.HoldsHTML():
			tags[node] = t
		case standsAlone || r.file.IsPandoc() || r.file.Computed(start):
			tags[node], open[t.name] = t, append(partners, node)
		case !t.closes:
			open[t.name] = append(partners, node)
		case len(partners) > 0:
			tags[node], tags[partners[len(partners)-1]] = t, tag{name: t.name}
			open[t.name] = partners[:len(partners)-1]
		}
	}
	if len(tags) == 0 {
		return nil
	}
	return tags
}

func (h *htmlReader) writeInlines(parent ast.Node, tags map[ast.Node]tag) {
	source, inCode := h.r.file.Text, false
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		t, isTag := tags[node]
		words, isText := node.(*ast.Text)
		switch {
		case isTag && !t.closes && !t.isRaw && markup.IsLiteralElement(t.name):
			node = h.writeLiteral(node.(*ast.RawHTML), tags)
		case isTag:
			h.writeHTML(node.(*ast.RawHTML).Segments, true)
			if slices.Contains(codeElements, t.name) {
				inCode = !t.closes
			}
		case inCode && isText && !h.r.file.Computed(words.Segment.Start): // whose quotes and dashes stay as they are
			h.source.WriteString(html.EscapeString(unescape(words.Value(source))))
			if words.SoftLineBreak() {
				h.source.WriteByte(' ')
			}
		default:
			first := node
			for !inCode && node.NextSibling() != nil && tags[node.NextSibling()] == (tag{}) {
				node = node.NextSibling()
			}
			h.hold(heldMarkdown{file: h.r.file, first: first, last: node})
		}
	}
}

// writeLiteral writes an element that holds no Markdown as it was typed, and returns its last node.
func (h *htmlReader) writeLiteral(opening *ast.RawHTML, tags map[ast.Node]tag) ast.Node {
	last := opening
	for node := opening.NextSibling(); node != nil && tags[node] != tags[opening]; node = node.NextSibling() {
		if t := tags[node]; t.closes && t.name == tags[opening].name {
			last = node.(*ast.RawHTML)
			break
		}
	}
	whole := text.NewSegments()
	whole.Append(text.NewSegment(opening.Segments.At(0).Start, last.Segments.At(last.Segments.Len()-1).Stop))
	h.writeHTML(whole, true)
	return last
}

// inlinesWithHTML resolves the children of parent, among which are tags.
func (r *pageResolver) inlinesWithHTML(parent ast.Node, tags map[ast.Node]tag) []Inline {
	h := &htmlReader{r: r, place: place{pos: r.pos(parent)}, inLine: true}
	h.writeInlines(parent, tags)
	pieces := h.finish()
	if slices.ContainsFunc(pieces, piece.isApart) {
		return flatten(h.pos, h.paragraphs(pieces))
	}
	var content []Inline
	for _, piece := range pieces {
		content = append(content, piece.line...)
	}
	return content
}

// strayTag returns a tag that is not meant as HTML as the text that it is.
func (r *pageResolver) strayTag(node *ast.RawHTML) []Inline {
	written := oneLine(string(node.Segments.Value(r.file.Text)))
	if strings.HasPrefix(written, "<!--") {
		return nil
	}
	return plainText(r.pos(node), written)
}
