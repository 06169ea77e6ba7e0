package document

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// htmlReader turns HTML into blocks and inlines, so that no foreign markup, style or script reaches a page.
type htmlReader struct {
	r *pageResolver
	place
	worn   []Style
	inLine bool // it reads a title, a cell or the like, which has no sections or figures

	source strings.Builder
	places []place
	held   []*heldMarkdown
}

// htmlBlocks resolves the HTML that a cell showed.
func (r *pageResolver) htmlBlocks(pos diag.Pos, origin Origin, source string) []Block {
	// A link or an image that a library wrote is no fault of the author's.
	defer func(was bool) { r.isPandoc = was }(r.isPandoc)
	r.isPandoc = true
	h := &htmlReader{r: r, place: place{pos, origin}}
	return h.blocks(h.parse(source))
}

func (h *htmlReader) isComputed() bool { return h.origin.Expr != "" }

func (h *htmlReader) parse(source string) *html.Node {
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragmentWithOptions(strings.NewReader(source), body, html.ParseOptionEnableScripting(false))
	if err != nil {
		h.r.faults.Addf(h.pos, "this is nested too deeply, or its tags are never closed: %v", err)
	}
	for _, node := range nodes {
		body.AppendChild(node)
	}
	if strings.Contains(source, "<style") {
		inlineStyles(body)
	}
	return body
}

// piece is some of a line, or else a block, or with neither the end of a paragraph.
type piece struct {
	line  []Inline
	block Block
}

func (p piece) isApart() bool { return p.line == nil }

func inLine(content ...Inline) []piece {
	if len(content) == 0 {
		return nil
	}
	return []piece{{line: content}}
}

func apart(blocks ...Block) []piece {
	pieces := []piece{{}}
	for _, block := range blocks {
		pieces = append(pieces, piece{block: block})
	}
	return pieces
}

// paragraphs makes blocks of some pieces.
func (h *htmlReader) paragraphs(pieces []piece) (blocks []Block) {
	var line []Inline
	for _, piece := range append(pieces, piece{}) {
		if line = append(line, piece.line...); !piece.isApart() {
			continue
		}
		if line = tidied(line); len(line) > 0 {
			blocks = append(blocks, h.paragraph(line)...)
		}
		if line = nil; piece.block != nil {
			blocks = append(blocks, piece.block)
		}
	}
	return withSizeNotes(blocks)
}

// paragraph makes a figure of an image that stands alone, as in Markdown.
func (h *htmlReader) paragraph(line []Inline) []Block {
	if image, ok := line[0].(*Image); ok && len(line) == 1 && !h.inLine && h.r.apart[image] == nil {
		figure := &Figure{Float: Float{Pos: image.Pos, Origin: image.Origin}, Image: image}
		h.r.addFloat(&figure.Float, FigureLabel, words("figure", image.File.Path))
		return []Block{figure}
	}
	pos := h.pos
	if text, ok := line[0].(*Text); ok {
		pos = text.Pos
	}
	return h.r.parted(&Paragraph{pos, line})
}

// blocks resolves what an element holds.
func (h *htmlReader) blocks(parent *html.Node) []Block {
	return h.r.settle(h.paragraphs(h.styled(parent)))
}

// contained is blocks for a cell or a title.
func (h *htmlReader) contained(parent *html.Node) []Block {
	defer func(was bool) { h.inLine = was }(h.inLine)
	h.inLine = true
	return h.blocks(parent)
}

func (h *htmlReader) inlines(parent *html.Node) []Inline { return flatten(h.pos, h.contained(parent)) }

func (h *htmlReader) children(parent *html.Node) (pieces []piece) {
	for node := range parent.ChildNodes() {
		for _, piece := range h.node(node) {
			if last := len(pieces) - 1; last >= 0 && !piece.isApart() && !pieces[last].isApart() {
				pieces[last].line = append(pieces[last].line, piece.line...)
			} else {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

func (h *htmlReader) node(node *html.Node) []piece {
	switch {
	case node.Type == html.TextNode:
		return inLine(h.text(node.Data)...)
	case node.Type != html.ElementNode:
		return h.markdown(h.heldAt(node))
	case h.skips(node):
		return nil
	}
	defer func(outer place) { h.place = outer }(h.place)
	if i, err := strconv.Atoi(attr(node, placeAttribute)); err == nil && i >= 0 && i < len(h.places) {
		h.place = h.places[i]
	}
	if pieces, isMedium := h.medium(node); isMedium {
		return pieces
	}
	if written := h.markdownIn(node); written != "" {
		return h.attributeMarkdown(node, written)
	}
	if !markup.IsBlockElement(node.Data) {
		return append(h.anchor(node), h.inline(node)...)
	}
	return h.block(node)
}

// skips passes over an element that a browser would not show.
func (h *htmlReader) skips(node *html.Node) bool {
	isHidden := isUnseen(node) || hasClass(node, "hidden", "katex-html", "sr-only", "visually-hidden")
	if isHidden {
		h.passOver(node)
	}
	return isHidden
}

// id returns the one that an author gave an element. Those that libraries make up would change from run to run.
func (h *htmlReader) id(node *html.Node) string {
	id := attr(node, "id")
	if node.DataAtom == atom.A {
		id = cmp.Or(id, attr(node, "name"))
	}
	if h.isComputed() || len(id) > mostID || strings.ContainsAny(id, `/\`) {
		return ""
	}
	return id
}

func (h *htmlReader) anchor(node *html.Node) []piece {
	return inLine(h.r.anchor(h.pos, h.id(node), true)...)
}

func (h *htmlReader) block(node *html.Node) []piece {
	switch name := node.Data; {
	case name == "table":
		return apart(h.table(node)...)
	case name == "div" && !h.isComputed(), name == "aside", name == "div" && hasClass(node, "alert"):
		return apart(h.div(node)...)
	case len(name) == 2 && name[0] == 'h' && name != "hr" && !h.inLine && !h.isComputed() && !h.holdsBlocks(node):
		return apart(h.heading(node, int(name[1]-'0'))...)
	}
	return slices.Concat(apart(), h.anchor(node), h.unnamedBlock(node), apart())
}

func (h *htmlReader) unnamedBlock(node *html.Node) []piece {
	switch name := node.Data; {
	case name == "ul", name == "ol":
		return apart(h.list(node)...)
	case name == "blockquote", name == "dd":
		return apart(&Quote{h.blocks(node)})
	case name == "dl":
		return apart(h.definitions(node)...)
	case name == "hr":
		return apart(&Rule{})
	case name == "pre" && !h.holdsBlocks(node):
		return apart(h.listing(node))
	case name == "details":
		return apart(h.details(node))
	case name == "figure":
		return apart(h.figure(node)...)
	}
	return h.styled(node)
}

// holdsBlocks reports whether an element has blocks of Markdown in it, as when it was never closed.
func (h *htmlReader) holdsBlocks(parent *html.Node) bool {
	for node := range parent.Descendants() {
		if held := h.heldAt(node); held != nil && held.isBlocks() {
			return true
		}
	}
	return false
}
