package document

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/reprint-reports/reprint/internal/base/terms"
)

// mediaNames are what a link calls the elements that would load or play something.
var mediaNames = map[string]terms.Term{
	"iframe": terms.EmbeddedPage, "video": terms.Video, "audio": terms.Audio, "embed": terms.EmbeddedFile, "object": terms.EmbeddedFile,
}

func (r *pageResolver) mediumName(kind terms.Term, title string) string {
	return r.page.Terms.Say(terms.Labelled, r.page.Terms.Say(kind), title)
}

// medium resolves an element that is no text, if node is one. Of what cannot be shown it tells in a note.
func (h *htmlReader) medium(node *html.Node) (pieces []piece, isMedium bool) {
	switch node.Data {
	case "img":
		return append(h.anchor(node), h.image(node, h.r.expand(h.pos, attr(node, "src")))...), true
	case "svg":
		return h.drawing(node), true
	case "math":
		return h.formula(node), true
	case "iframe", "video", "audio", "embed", "object":
		return h.embedded(node), true
	case "style", "link":
		if !h.isComputed() {
			h.r.faults.Notef(h.pos, "a page's own styles are left out; the site takes its styles from assets/")
		}
	case "input":
		if _, checked := attributeOf(node, "checked"); attr(node, "type") == "checkbox" && !h.isComputed() {
			return inLine(&Text{h.pos, map[bool]string{true: "[x] ", false: "[ ] "}[checked]}), true
		}
		fallthrough
	case "script", "canvas", "select", "textarea":
		if kind := attr(node, "type"); kind != "hidden" && kind != "checkbox" {
			h.r.faults.Notef(h.pos, "this <%s> is left out, as a page runs no code of its own; use a widget", node.Data)
		}
	case "template", "title", "meta", "source", "track", "param":
	default:
		return nil, false
	}
	return nil, true
}

func (h *htmlReader) image(node *html.Node, address string) []piece {
	if address == "" {
		h.r.complainf(h.pos, "this <img> has no src")
		return inLine(plainText(h.pos, oneLine(attr(node, "alt")))...)
	}
	image := h.r.imageAt(h.pos, address)
	image.Origin, image.Alt = h.origin, oneLine(attr(node, "alt"))
	if !h.isComputed() {
		image.Alt = h.r.description(h.pos, image.Alt)
	}
	// As in a browser, a size that cannot be read is none.
	image.Width, _ = ParseLength(cmp.Or(styleOf(node, "width"), attr(node, "width")))
	image.Height, _ = ParseLength(cmp.Or(styleOf(node, "height"), attr(node, "height")))
	return inLine(image.orLink(nil))
}

// drawing makes an image of an <svg>.
func (h *htmlReader) drawing(node *html.Node) []piece {
	if node.FirstChild == nil {
		return nil
	}
	h.disarm(node)
	node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool {
		return a.Key == placeAttribute || a.Key == "xmlns" || a.Namespace == "xmlns" && a.Key == "xlink"
	})
	node.Attr = append(node.Attr, html.Attribute{Key: "xmlns", Val: "http://www.w3.org/2000/svg"},
		html.Attribute{Key: "xmlns:xlink", Val: "http://www.w3.org/1999/xlink"})
	var source strings.Builder
	h.r.faults.Add(h.pos, html.Render(&source, node))
	return h.image(node, "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(source.String())))
}

// disarm removes what would run if a drawing were opened by itself.
func (h *htmlReader) disarm(node *html.Node) {
	node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool {
		return strings.HasPrefix(a.Key, "on") || strings.Contains(strings.ToLower(strings.Join(strings.Fields(a.Val), "")), "javascript:")
	})
	for _, child := range slices.Collect(node.ChildNodes()) {
		if child.Type == html.ElementNode && (child.Data == "script" || mediaNames[child.Data] != "") {
			h.r.faults.Notef(h.pos, "the <%s> in this drawing is left out", child.Data)
			node.RemoveChild(child)
		} else {
			h.disarm(child)
		}
	}
}

// formula resolves MathML by the TeX that it was made from.
func (h *htmlReader) formula(math *html.Node) []piece {
	for node := range math.Descendants() {
		if node.Data == "annotation" && attr(node, "encoding") == "application/x-tex" {
			return inLine(h.text(`\(` + textWithin(node) + `\)`)...)
		}
	}
	h.r.faults.Notef(h.pos, "a formula in MathML is shown as its letters; write it in TeX")
	return inLine(plainText(h.pos, oneLine(textWithin(math)))...)
}

// embedded returns a link to what an element would load.
func (h *htmlReader) embedded(node *html.Node) []piece {
	address := cmp.Or(attr(node, "src"), attr(node, "data"))
	if source := childOf(node, atom.Source); source != nil {
		address = cmp.Or(address, attr(source, "src"))
	}
	if ImageType(address) != "" {
		return h.image(node, address)
	}
	if !h.holdsBlocks(node) {
		h.passOver(node) // its words are for browsers that lack the element
	}
	if address == "" || strings.HasPrefix(address, "data:") {
		h.r.faults.Notef(h.pos, "this <%s> names no file, and is left out", node.Data)
		return nil
	}
	h.r.faults.Notef(h.pos, "this <%s> is shown as a link", node.Data)
	words := plainText(h.pos, h.r.mediumName(mediaNames[node.Data], oneLine(cmp.Or(attr(node, "title"), address))))
	return slices.Concat(apart(), inLine(h.r.linkTo(address, &Link{Pos: h.pos, Content: words})), apart())
}
