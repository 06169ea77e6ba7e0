package pdffile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Place is a height on a page, which counts from 1. It is read only when the file is written,
// so a link may point to a Place that is filled in later.
type Place struct {
	Page int
	Y    vector.Unit
}

// Target is where a link leads: a Place in the file, or else a URL. The zero Target is no link.
type Target struct {
	Place *Place
	URL   string
}

// Bookmark is an entry of the viewer's outline. It lies within the last entry of a lower Level.
type Bookmark struct {
	Title string
	Level int
	Place *Place
}

type link struct {
	area    Rect
	target  Target
	text    string
	element *Element
	key     int // by which it finds its element
	ref     ref
}

// Link makes an area with some text lead to a target, as a part of the element that LinkTo gave.
// An area that continues the last one extends it. Decoration has no links.
func (p *Page) Link(e *Element, area Rect, target Target, text string) {
	if p.marking || e == nil && p.Front.file.Structure != nil {
		return
	}
	if n := len(p.links); n > 0 {
		last := &p.links[n-1]
		if last.target == target && last.element == e && last.area.Y == area.Y && last.area.X+last.area.Width == area.X {
			last.area.Width, last.text = last.area.Width+area.Width, last.text+text
			return
		}
	}
	if e != nil {
		e.add(kid{page: p, number: len(p.links), isLink: true})
	}
	p.links = append(p.links, link{area: area, target: target, text: text, element: e})
}

// places turns a Place into what the file calls it.
type places struct {
	pages []ref
	file  *File
	links int // how many have been written
}

func (p *places) destination(place *Place) string {
	return fmt.Sprintf("/Dest[%v/XYZ null %s null]", p.pages[place.Page-1], length(p.file.above(place.Y)))
}

func (p *places) writeLinks(o *objects, links []link) []ref {
	refs := make([]ref, len(links))
	for i, link := range links {
		var action string
		if link.target.Place != nil {
			action = p.destination(link.target.Place)
		} else {
			action = "/A<</S/URI/URI(" + escapeURL(link.target.URL) + ")>>"
		}
		key := len(p.pages) + p.links
		refs[i] = o.add("<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect%s%s/Contents%s/StructParent %d>>",
			link.area.corners(p.file), action, textString(cmp.Or(link.text, link.target.URL, "→")), key)
		links[i].key, links[i].ref = key, refs[i]
		p.links++
	}
	return refs
}

// escapeURL makes a URL into the printable ASCII that a PDF string may hold, keeping the escapes that it has.
func escapeURL(url string) string {
	var escaped strings.Builder
	for _, b := range []byte(url) {
		switch {
		case b <= ' ' || b > '~':
			fmt.Fprintf(&escaped, "%%%02X", b)
		case b == '(' || b == ')' || b == '\\':
			escaped.Write([]byte{'\\', b})
		default:
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}

func (p *places) writeOutline(o *objects, bookmarks []Bookmark) ref {
	root := o.reserve()
	o.set(root, "<</Type/Outlines%s>>", p.writeBookmarks(o, root, bookmarks))
	return root
}

// writeBookmarks writes the descendants of parent, and returns the entries by which it refers to them.
func (p *places) writeBookmarks(o *objects, parent ref, bookmarks []Bookmark) string {
	var starts []int
	var refs []ref
	for i, bookmark := range bookmarks {
		if i == 0 || bookmark.Level <= bookmarks[starts[len(starts)-1]].Level {
			starts, refs = append(starts, i), append(refs, o.reserve())
		}
	}
	if len(refs) == 0 {
		return ""
	}
	starts = append(starts, len(bookmarks))
	for i, self := range refs {
		bookmark := bookmarks[starts[i]]
		entries := p.writeBookmarks(o, self, bookmarks[starts[i]+1:starts[i+1]])
		if i > 0 {
			entries += "/Prev " + refs[i-1].String()
		}
		if i+1 < len(refs) {
			entries += "/Next " + refs[i+1].String()
		}
		o.set(self, "<</Title%s/Parent %v%s%s>>", textString(bookmark.Title), parent, p.destination(bookmark.Place), entries)
	}
	return fmt.Sprintf("/First %v/Last %v/Count %d", refs[0], refs[len(refs)-1], len(bookmarks))
}
