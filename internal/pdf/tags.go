package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/johnfercher/maroto/v2/pkg/core"
	"github.com/johnfercher/maroto/v2/pkg/core/entity"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// The kinds of structure that a screen reader is told of.
const (
	documentTag  pdffile.Kind = "Document"
	sectionTag   pdffile.Kind = "Sect"
	divisionTag  pdffile.Kind = "Div"
	paragraphTag pdffile.Kind = "P"
	quoteTag     pdffile.Kind = "BlockQuote"
	codeTag      pdffile.Kind = "Code"
	captionTag   pdffile.Kind = "Caption"
	figureTag    pdffile.Kind = "Figure"
	formulaTag   pdffile.Kind = "Formula"
	listTag      pdffile.Kind = "L"
	itemTag      pdffile.Kind = "LI"
	labelTag     pdffile.Kind = "Lbl"
	itemBodyTag  pdffile.Kind = "LBody"
	contentsTag  pdffile.Kind = "TOC"
	entryTag     pdffile.Kind = "TOCI"
	tableTag     pdffile.Kind = "Table"
	rowTag       pdffile.Kind = "TR"
	headerTag    pdffile.Kind = "TH"
	cellTag      pdffile.Kind = "TD"
)

// textTags hold their text themselves. Within any other kind, text is a paragraph.
var textTags = []pdffile.Kind{paragraphTag, pdffile.Heading, codeTag, labelTag, headerTag, cellTag}

// tagged returns the setting of what lies within a new element.
func (s setting) tagged(kind pdffile.Kind) setting {
	s.element = s.element.Child(kind)
	return s
}

func (s setting) taggedAsText() setting {
	if s.element == nil || slices.Contains(textTags, s.element.Kind) {
		return s
	}
	return s.tagged(paragraphTag)
}

func (s setting) taggedAsHeading(level int) setting {
	s.element = s.element.Adopt(&pdffile.Element{Kind: pdffile.Heading, Level: level})
	return s
}

// described gives a picture the first of its texts that says anything, to be read in its place.
func (g graphic) described(texts ...string) graphic {
	g.element = reading(figureTag, texts...)
	return g
}

func reading(kind pdffile.Kind, texts ...string) *pdffile.Element {
	i := slices.IndexFunc(texts, func(text string) bool { return strings.TrimSpace(text) != "" })
	if i < 0 {
		return nil
	}
	return &pdffile.Element{Kind: kind, Alt: texts[i]}
}

// paintWithin draws the graphic as a part of parent, or as decoration if it has no text.
func (g graphic) paintWithin(parent *pdffile.Element, page *pdffile.Page, at vector.Point) {
	if g.element != nil && g.element.Kind == figureTag {
		g.element.Attributes = page.Bounds(pdffile.Rect{X: at.X, Y: at.Y, Width: g.width, Height: g.height})
	}
	page.Mark(parent.Adopt(g.element), func() { g.paint(&page.Front, at) })
}

// taggedAsCell adds a cell to a row. One that heads others has a scope: "Column" or "Row".
func (s setting) taggedAsCell(scope string, columns int) setting {
	cell := &pdffile.Element{Kind: cellTag}
	if scope != "" {
		cell.Kind, cell.Attributes = headerTag, "/O/Table/Scope/"+scope
	}
	if columns > 1 {
		cell.Attributes = fmt.Sprintf("%s/ColSpan %d", cmp.Or(cell.Attributes, "/O/Table"), columns)
	}
	s.element = s.element.Adopt(cell).Kept()
	return s
}

// repeat is a component that is drawn once more, and that a screen reader is to pass over.
type repeat struct{ core.Component }

func (r repeat) Render(p core.Provider, cell *entity.Cell) {
	p.(*provider).page.Mark(nil, func() { r.Component.Render(p, cell) })
}

func repeats(strips []strip) []strip {
	strips = slices.Clone(strips)
	for i := range strips {
		strips[i].cells, strips[i].counted = slices.Clone(strips[i].cells), false
		for j, cell := range strips[i].cells {
			if cell.content != nil {
				strips[i].cells[j].content = repeat{cell.content}
			}
		}
	}
	return strips
}
