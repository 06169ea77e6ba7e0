package document

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// htmlReader turns HTML into blocks and inlines, so that no foreign markup, style or script reaches a page.
type htmlReader struct {
	r      *pageResolver
	pos    diag.Pos
	origin Origin
}

// htmlBlocks resolves HTML that holds no Markdown. The origin is that of its tables and pictures.
func (r *pageResolver) htmlBlocks(pos diag.Pos, origin Origin, source string) []Block {
	h := &htmlReader{r: r, pos: pos, origin: origin}
	return h.blocks(h.parse(source))
}

func (h *htmlReader) parse(source string) *html.Node {
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragmentWithOptions(strings.NewReader(source), body, html.ParseOptionEnableScripting(false))
	h.r.faults.Add(h.pos, err)
	for _, node := range nodes {
		body.AppendChild(node)
	}
	return body
}

func attributeOf(node *html.Node, name string) (value string, given bool) {
	for _, attribute := range node.Attr {
		if attribute.Key == name {
			return strings.TrimSpace(attribute.Val), true
		}
	}
	return "", false
}

func attr(node *html.Node, name string) string {
	value, _ := attributeOf(node, name)
	return value
}

func hasClass(node *html.Node, names ...string) bool {
	for class := range strings.FieldsSeq(attr(node, "class")) {
		if slices.Contains(names, class) {
			return true
		}
	}
	return false
}

// declared returns the value that some CSS declarations give a property.
func declared(declarations, property string) (value string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, given, _ := strings.Cut(declaration, ":"); strings.EqualFold(strings.TrimSpace(name), property) {
			given, _, _ = strings.Cut(given, "!")
			value = strings.ToLower(strings.TrimSpace(given))
		}
	}
	return value
}

func styleOf(node *html.Node, property string) string { return declared(attr(node, "style"), property) }

func hides(declarations string) bool {
	return declared(declarations, "display") == "none" || declared(declarations, "visibility") == "hidden"
}

func isUnseen(node *html.Node) bool {
	_, hidden := attributeOf(node, "hidden")
	return hidden || hides(attr(node, "style"))
}

func textWithin(node *html.Node) string {
	var text strings.Builder
	for child := range node.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			text.WriteString(child.Data)
		case child.DataAtom == atom.Br:
			text.WriteByte('\n')
		case !isUnseen(child) && child.DataAtom != atom.Script && child.DataAtom != atom.Style:
			text.WriteString(textWithin(child))
		}
	}
	return text.String()
}

func childOf(parent *html.Node, kind atom.Atom) *html.Node {
	for child := range parent.ChildNodes() {
		if child.DataAtom == kind {
			return child
		}
	}
	return nil
}

// htmlFlow gathers blocks, and the inlines that stand between them into paragraphs.
type htmlFlow struct {
	pos    diag.Pos
	blocks []Block
	line   []Inline
}

func (f *htmlFlow) add(blocks ...Block) {
	if line := tidied(f.line); len(line) > 0 {
		f.blocks = append(f.blocks, &Paragraph{Pos: f.pos, Content: line})
	}
	f.blocks, f.line = append(f.blocks, blocks...), nil
}

// blocks resolves the children of parent.
func (h *htmlReader) blocks(parent *html.Node) []Block {
	flow := &htmlFlow{pos: h.pos}
	h.children(flow, parent, nil)
	flow.add()
	return flow.blocks
}

func (h *htmlReader) inlines(parent *html.Node) []Inline { return flatten(h.pos, h.blocks(parent)) }

// A dress puts text in the styles and the link of the elements around it.
type dress func([]Inline) []Inline

func (d dress) on(content ...Inline) []Inline {
	if d == nil || len(content) == 0 {
		return content
	}
	return d(content)
}

func (h *htmlReader) children(flow *htmlFlow, parent *html.Node, worn dress) {
	for node := range parent.ChildNodes() {
		if node.Type == html.TextNode {
			flow.line = append(flow.line, worn.on(h.text(node.Data)...)...)
		} else if node.Type == html.ElementNode && !isUnseen(node) {
			h.element(flow, node, worn)
		}
	}
}

func (h *htmlReader) element(flow *htmlFlow, node *html.Node, worn dress) {
	switch node.DataAtom {
	case atom.Script, atom.Style, atom.Link, atom.Template, atom.Title, atom.Meta:
	case atom.Table:
		flow.add(h.table(node)...)
	case atom.Ul, atom.Ol:
		flow.add(h.list(node)...)
	case atom.Blockquote, atom.Dd:
		flow.add(&Quote{h.blocks(node)})
	case atom.Hr:
		flow.add(&Rule{})
	case atom.Pre:
		flow.add(&Listing{Pos: h.pos, Lines: Highlight("", strings.TrimRight(textWithin(node), " \n")+"\n")})
	case atom.Details:
		flow.add(h.details(node))
	default:
		if !isBlockElement(node.Data) {
			h.inline(flow, node, worn)
			return
		}
		flow.add()
		h.children(flow, node, h.dressed(node, worn))
		flow.add()
	}
}

func isBlockElement(name string) bool {
	return slices.Contains(strings.Fields("p div li dl dt h1 h2 h3 h4 h5 h6 center figure figcaption section"), name)
}

func (h *htmlReader) list(node *html.Node) []Block {
	list := &List{Ordered: node.DataAtom == atom.Ol, Tight: true}
	list.Start, _ = strconv.Atoi(cmp.Or(attr(node, "start"), "1"))
	for child := range node.ChildNodes() {
		flow := &htmlFlow{pos: h.pos}
		if child.Type == html.TextNode {
			flow.line = h.text(child.Data)
		} else if child.Type == html.ElementNode && !isUnseen(child) {
			h.element(flow, child, nil)
		}
		switch flow.add(); {
		case flow.blocks == nil:
		case child.DataAtom == atom.Li || list.Items == nil:
			list.Items = append(list.Items, Item{Blocks: flow.blocks})
		default: // such as a list that stands beside the item that it belongs to
			last := &list.Items[len(list.Items)-1]
			last.Blocks = append(last.Blocks, flow.blocks...)
		}
	}
	if list.Items == nil {
		return nil
	}
	return []Block{list}
}

// take removes a child of parent, and returns its text.
func (h *htmlReader) take(parent *html.Node, kind atom.Atom) []Inline {
	child := childOf(parent, kind)
	if child == nil || isUnseen(child) {
		return nil
	}
	parent.RemoveChild(child)
	return h.inlines(child)
}

func (h *htmlReader) details(node *html.Node) Block {
	title := h.take(node, atom.Summary)
	if title == nil {
		title = usualTitle(h.pos, "details")
	}
	return &Details{Title: title, Blocks: h.blocks(node)}
}
