// Package pdffile writes the PDF file format: pages of text, paths and images, with links and bookmarks.
// The file holds no date, and its objects come in the order of their first use, so equal calls give equal bytes.
package pdffile

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// File is a document being drawn. Places on its pages are right and down from the top left corner.
type File struct {
	Width, Height                             vector.Unit
	Zoom                                      Zoom // of all that is drawn, but not of Width and Height
	Title, Author, Subject, Creator, Language string
	Bookmarks                                 []Bookmark
	Structure                                 *Element // nil if the file is not tagged

	pages     []*Page
	fonts     []*font
	resources resources // of all the pages
	lacksFont bool      // of a borrowed page
}

// Zoom enlarges in the ratio To/From. The zero Zoom changes nothing.
type Zoom struct{ From, To vector.Unit }

func (z Zoom) apply(u vector.Unit) vector.Unit { return u * max(z.To, 1) / max(z.From, 1) }

// Undo returns the length to draw so that it prints as u.
func (z Zoom) Undo(u vector.Unit) vector.Unit { return Zoom{z.To, z.From}.apply(u) }

// Page is a sheet with two layers.
type Page struct {
	Back, Front Canvas
	links       []link
	marks       []*Element // of the pieces of its content, in order
	marking     bool
	ref         ref
}

// Rect is an upright rectangle.
type Rect struct{ X, Y, Width, Height vector.Unit }

// Segments returns the rectangle's outline.
func (r Rect) Segments() []vector.Segment {
	return []vector.Segment{
		{Verb: vector.Move, To: vector.Point{X: r.X, Y: r.Y}},
		{Verb: vector.Line, To: vector.Point{X: r.X + r.Width, Y: r.Y}},
		{Verb: vector.Line, To: vector.Point{X: r.X + r.Width, Y: r.Y + r.Height}},
		{Verb: vector.Line, To: vector.Point{X: r.X, Y: r.Y + r.Height}},
		{Verb: vector.Close},
	}
}

// Bounds returns the Attributes of an element that fills an area.
func (p *Page) Bounds(area Rect) string { return "/O/Layout/BBox" + area.corners(p.Front.file) }

// corners spells the rectangle as the file does, from the foot of a page.
func (r Rect) corners(f *File) string {
	return "[" + string(lengths(f.Zoom.apply(r.X), f.above(r.Y+r.Height), f.Zoom.apply(r.X+r.Width), f.above(r.Y))) + "]"
}

// above returns how far above the foot of the page a place prints.
func (f *File) above(y vector.Unit) vector.Unit { return f.Height - f.Zoom.apply(y) }

// AddPage returns a new last page.
func (f *File) AddPage() *Page {
	page := &Page{Back: newCanvas(f, &f.resources), Front: newCanvas(f, &f.resources)}
	f.pages = append(f.pages, page)
	return page
}

// Bytes finishes the file and returns it. It can be called only once.
func (f *File) Bytes() []byte {
	var o objects
	catalog, tree := o.reserve(), o.reserve()
	pages := make([]ref, len(f.pages))
	for i := range pages {
		pages[i] = o.reserve()
		f.pages[i].ref = pages[i]
	}
	places := &places{pages: pages, file: f}
	const fine = 1_000_000
	zoom := appendDecimal(nil, int64(f.Zoom.apply(fine)), fine)
	resources := o.add("%s", f.resources.dictionary(&writer{&o, map[shared]ref{}}))
	for i, page := range f.pages {
		content := slices.Concat(fmt.Appendf(nil, "%s 0 0 -%[1]s 0 %s cm\n/Artifact BMC\nq\n%sQ\nEMC\n", zoom, length(f.Height), page.Back.content), page.Front.content)
		page.Front.content = nil
		o.set(pages[i], "<</Type/Page/Parent %v/MediaBox[0 0 %s %s]/Resources %v/Contents %v/Annots%v/Tabs/S/StructParents %d>>",
			tree, length(f.Width), length(f.Height), resources, o.addDeflated("", content), places.writeLinks(&o, page.links), i)
	}
	o.set(tree, "<</Type/Pages/Count %d/Kids%v>>", len(pages), pages)
	o.set(catalog, "<</Type/Catalog/Pages %v/Outlines %v/PageMode/UseOutlines/Lang%s/ViewerPreferences<</DisplayDocTitle true>>%s>>",
		tree, places.writeOutline(&o, f.Bookmarks), textString(f.Language), f.writeStructure(&o))
	info := o.add("<</Title%s/Author%s/Subject%s/Creator%s>>",
		textString(f.Title), textString(f.Author), textString(f.Subject), textString(f.Creator))
	return o.bytes(catalog, info)
}
