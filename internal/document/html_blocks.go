package document

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// alerts are the classes of Bootstrap with which notebooks make callouts.
var alerts = [][2]string{{"alert-success", "tip"}, {"alert-warning", "warning"}, {"alert-danger", "caution"}, {"alert", "note"}}

// div resolves an element as the fenced div with the same attributes.
func (h *htmlReader) div(node *html.Node) []Block {
	options := optionsOf(node)
	if !h.r.shows(options) {
		h.passOver(node)
		return nil
	}
	if options["id"] = h.id(node); node.DataAtom == atom.Aside {
		options[".aside"] = "true"
	}
	if i := slices.IndexFunc(alerts, func(alert [2]string) bool { return options.Has(alert[0]) }); i >= 0 {
		options[".callout-"+alerts[i][1]] = "true"
	}
	for _, class := range options.Classes() { // Bootstrap's grid
		if class == "row" {
			options[".grid"] = "true"
		} else if strings.HasPrefix(class, "col-") && hasClass(node.Parent, "row") {
			options[".g-"+class] = "true"
		}
	}
	return h.r.div(div{h.pos, options, func() []Block { return h.blocks(node) }})
}

// title resolves words that will be bold anyway.
func (h *htmlReader) title(node *html.Node) []Inline {
	defer func(worn []Style) { h.worn = worn }(h.worn)
	h.worn = append(h.worn, Strong)
	return h.inlines(node)
}

func (h *htmlReader) heading(node *html.Node, level int) []Block {
	heading := &Heading{Pos: h.pos, Label: Label{ID: h.id(node), Kind: SectionLabel}, Level: level, Content: h.title(node)}
	if heading.Content == nil {
		return h.paragraphs(h.anchor(node))
	}
	h.r.addTarget(&target{Label: &heading.Label, pos: h.pos, about: Fixed(heading.Content), heading: heading, isSection: true})
	return []Block{heading}
}

func (h *htmlReader) list(node *html.Node) []Block {
	list := &List{Ordered: node.DataAtom == atom.Ol, Tight: true}
	list.Start, _ = strconv.Atoi(cmp.Or(attr(node, "start"), "1"))
	if numbering := attr(node, "type"); slices.Contains([]string{"a", "A", "i", "I"}, numbering) && list.Start > 0 && list.Start < 1000 {
		list.Numbering = numbering
	}
	for child := range node.ChildNodes() {
		switch blocks := h.paragraphs(h.node(child)); {
		case blocks == nil:
		case child.DataAtom == atom.Li || list.Items == nil:
			list.Items = append(list.Items, Item{Blocks: blocks})
		default: // such as a list that stands beside the item that it belongs to
			last := &list.Items[len(list.Items)-1]
			last.Blocks = append(last.Blocks, blocks...)
		}
	}
	if list.Items == nil {
		return nil
	}
	return []Block{list}
}

func (h *htmlReader) definitions(node *html.Node) (blocks []Block) {
	list := &Definitions{}
	for child := range node.ChildNodes() {
		held := &blocks
		if list.Terms != nil {
			held = &list.Terms[len(list.Terms)-1].Blocks
		}
		switch {
		case h.skips(child):
		case child.DataAtom == atom.Dt:
			list.Terms = append(list.Terms, Panel{Title: h.title(child)})
		case child.DataAtom == atom.Dd:
			*held = append(*held, h.blocks(child)...)
		default:
			*held = append(*held, h.paragraphs(h.node(child))...)
		}
	}
	if list.Terms == nil {
		return blocks
	}
	return append(blocks, list)
}

func (h *htmlReader) listing(node *html.Node) Block {
	code := strings.TrimRight(textWithin(node), " \n") + "\n"
	if h.isComputed() {
		return &Output{Pos: h.pos, Origin: h.origin, Kind: Printed, Lines: Highlight("", code)}
	}
	var language string
	if inner := childOf(node, atom.Code); inner != nil {
		language = strings.TrimPrefix(attr(inner, "class"), "language-")
	}
	if !isID(language) {
		language = ""
	}
	return &Listing{Pos: h.pos, Language: language, Lines: Highlight(language, code)}
}

// take removes a child of parent, and returns its text.
func (h *htmlReader) take(parent *html.Node, kind atom.Atom) []Inline {
	child := childOf(parent, kind)
	if child == nil || h.skips(child) {
		return nil
	}
	parent.RemoveChild(child)
	return h.inlines(child)
}

func (h *htmlReader) details(node *html.Node) Block {
	title := h.take(node, atom.Summary)
	if title == nil {
		title = h.r.usualTitle(h.pos, "details")
	}
	_, isOpen := attributeOf(node, "open")
	return &Details{Title: title, Blocks: h.blocks(node), Open: isOpen}
}

func (h *htmlReader) figure(node *html.Node) []Block {
	group := &Group{Float: Float{Pos: h.pos, Origin: h.origin, Caption: h.take(node, atom.Figcaption)}}
	if group.Blocks = h.blocks(node); group.Caption == nil {
		return group.Blocks
	}
	if only := h.r.onlyFloat(group); only != nil {
		only.Caption = group.Caption
		h.r.relabel(only, "", only.Kind)
		return group.Blocks
	}
	h.r.addFloat(&group.Float, FigureLabel, "")
	return []Block{group}
}
