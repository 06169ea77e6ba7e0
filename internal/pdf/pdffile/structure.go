package pdffile

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
)

// Kind is one of the standard types of structure, such as "P" or "Table".
type Kind string

// The kinds that the writer treats specially.
const (
	Heading  Kind = "H" // numbered by its depth among the headings, so that no level is skipped
	Note     Kind = "Note"
	linkKind Kind = "Link"
)

// Element is a part of the structure by which a screen reader follows the document, as PDF/UA asks.
// It joins its parent when something of it is first drawn, so one that is never drawn leaves no trace.
// The nil Element stands for decoration.
type Element struct {
	Kind       Kind
	Level      int    // of a Heading
	Alt        string // is read in its place
	Language   string
	Attributes string // entries of a dictionary, such as "/O/Table/ColSpan 2"

	parent *Element
	joined bool
	target Target // of a link
	kids   []kid
	ref    ref
}

// kid is an element, or else a piece of content or a link on a page.
type kid struct {
	element *Element
	page    *Page
	number  int
	isLink  bool
}

// Child returns a new element within e.
func (e *Element) Child(kind Kind) *Element { return e.Adopt(&Element{Kind: kind}) }

// Adopt puts an element within e, unless it is within another, and returns it.
func (e *Element) Adopt(child *Element) *Element {
	if e == nil || child == nil {
		return nil
	}
	if child.parent == nil {
		child.parent = e
	}
	return child
}

// Kept gives e its place in its parent now, whenever it is drawn and even if it stays empty.
func (e *Element) Kept() *Element {
	if e != nil && !e.joined && e.parent != nil {
		e.joined, e.parent.kids = true, append(e.parent.kids, kid{element: e})
	}
	return e
}

// LinkTo returns the element of a link within e. It is the last one if that leads to the same target.
func (e *Element) LinkTo(target Target) *Element {
	if e == nil {
		return nil
	}
	if n := len(e.kids); n > 0 && e.kids[n-1].element != nil && e.kids[n-1].element.target == target {
		return e.kids[n-1].element
	}
	return e.Adopt(&Element{Kind: linkKind, target: target})
}

func (e *Element) add(content kid) {
	e.kids = append(e.kids, content)
	for ; e != nil; e = e.parent {
		e.Kept()
	}
}

// Mark makes what draw paints on the front of the page the next content of an element.
// Within another call of Mark, it belongs to that call's element.
func (p *Page) Mark(e *Element, draw func()) {
	if p.marking {
		draw()
		return
	}
	c := &p.Front
	if e == nil {
		c.op("/Artifact BMC")
	} else {
		c.content = append(append(append(c.content, '/'), e.Kind...), "<</MCID "...)
		c.content = append(strconv.AppendInt(c.content, int64(len(p.marks)), 10), ">>BDC\n"...)
		e.add(kid{page: p, number: len(p.marks)})
		p.marks = append(p.marks, e)
	}
	p.marking = true
	draw()
	p.marking = false
	c.op("EMC")
}

// structureWriter writes elements in reading order.
type structureWriter struct {
	*objects
	headings []int // the levels of those that are open
	notes    []byte
}

func (w *structureWriter) write(e *Element, parent ref) ref {
	e.ref = w.reserve()
	text := append(append(make([]byte, 0, 80), "<</S/"...), e.Kind...)
	if e.Kind == Heading {
		text = strconv.AppendInt(text, int64(w.headingDepth(e.Level)), 10)
	}
	text = parent.append(append(text, "/P "...))
	if e.Kind == Note {
		id := fmt.Sprintf("(%09d)", e.ref) // of one length, as the tree of names must be sorted
		text, w.notes = append(text, "/ID"+id...), e.ref.append(append(w.notes, id...))
	}
	if e.Alt != "" {
		text = append(text, "/Alt"+textString(e.Alt)...)
	}
	if e.Language != "" {
		text = append(text, "/Lang"+textString(e.Language)...)
	}
	if e.Attributes != "" {
		text = append(text, "/A<<"+e.Attributes+">>"...)
	}
	(*w.objects)[e.ref-1] = object{text: string(append(w.appendKids(text, e), ">>"...)), packable: true}
	return e.ref
}

func (w *structureWriter) appendKids(text []byte, e *Element) []byte {
	var home *Page
	text = append(text, "/K["...)
	for _, k := range e.kids {
		if home == nil {
			home = k.page
		}
		switch {
		case k.element != nil:
			text = w.write(k.element, e.ref).append(text)
		case k.isLink:
			text = fmt.Appendf(text, "<</Type/OBJR/Pg %v/Obj %v>>", k.page.ref, k.page.links[k.number].ref)
		case k.page == home:
			text = strconv.AppendInt(text, int64(k.number), 10)
		default:
			text = fmt.Appendf(text, "<</Type/MCR/Pg %v/MCID %d>>", k.page.ref, k.number)
		}
		text = append(text, ' ')
	}
	if text = append(text, ']'); home != nil {
		text = home.ref.append(append(text, "/Pg "...))
	}
	return text
}

func (w *structureWriter) headingDepth(level int) int {
	const deepest = 6
	for len(w.headings) > 0 && w.headings[len(w.headings)-1] >= level {
		w.headings = w.headings[:len(w.headings)-1]
	}
	w.headings = append(w.headings, level)
	return min(len(w.headings), deepest)
}

// writeStructure returns the catalog's entries for a tagged file.
// Content finds its element by a key: first come the pages, and then their links.
func (f *File) writeStructure(o *objects) string {
	if f.Structure == nil {
		return ""
	}
	root, w := o.reserve(), structureWriter{objects: o}
	top := w.write(f.Structure, root)
	var parents, linkParents []byte
	for i, page := range f.pages {
		parents = fmt.Appendf(parents, " %d[", i)
		for _, e := range page.marks {
			parents = append(e.ref.append(parents), ' ')
		}
		parents = append(parents, ']')
		for _, link := range page.links {
			if link.element != nil {
				linkParents = fmt.Appendf(linkParents, " %d %v", link.key, link.element.ref)
			}
		}
	}
	o.set(root, "<</Type/StructTreeRoot/K %v/ParentTree %v/IDTree %v>>",
		top, o.addPackable("<</Nums[%s%s]>>", parents, linkParents), o.addPackable("<</Names[%s]>>", w.notes))
	metadata := o.push(object{text: "/Type/Metadata/Subtype/XML", stream: f.metadata()})
	return fmt.Sprintf("/StructTreeRoot %v/MarkInfo<</Marked true>>/Metadata %v", root, metadata)
}

// metadata returns the XMP by which the file gives its title and claims to follow PDF/UA-1, if it holds all its fonts.
func (f *File) metadata() []byte {
	claim := "<pdfuaid:part>1</pdfuaid:part>"
	if f.lacksFont {
		claim = ""
	}
	var title strings.Builder
	_ = xml.EscapeText(&title, []byte(f.Title)) // a builder takes every write
	return fmt.Appendf(nil, `<?xpacket begin="%s" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:title>
%s
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>`, "\ufeff", &title, claim)
}
