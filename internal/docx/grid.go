package docx

import "fmt"

const (
	cellPadding = 100 // on each side
	mostColumns = 63  // that Word opens
)

// grid is the properties of one of Word's tables, which also box passages and set them side by side.
type grid struct {
	style       style
	widths      []int
	fitsContent bool
	hasHeader   bool
	description string
}

// grid writes a table around the rows that inside writes.
func (w *writer) grid(g grid, s setting, inside func()) {
	w.settle(s)
	if w.out.last == wroteTable { // Word would join the two
		w.paragraph(s.paragraph(spacer), nil)
	}
	var columns string
	var total int
	for _, width := range g.widths {
		columns, total = columns+fmt.Sprintf(`<w:gridCol w:w="%d"/>`, width), total+width
	}
	w.out.write("<w:tbl><w:tblPr>", w.template.styleOf("tblStyle", g.style), when(w.isRightToLeft(), "<w:bidiVisual/>"))
	w.out.writef(`<w:tblW w:w="%d" w:type="dxa"/>`, total)
	if s.indent > 0 {
		w.out.writef(`%s<w:tblInd w:w="%d" w:type="dxa"/>`, value("jc", string(flushLeft)), s.indent)
	} else if g.fitsContent && w.template.hasOurTable { // LibreOffice does not take this from the style
		w.out.write(value("jc", string(centred)))
	}
	w.out.write(when(!g.fitsContent, `<w:tblLayout w:type="fixed"/>`))
	w.out.write(value("tblLook", map[bool]string{false: "0600", true: "0620"}[g.hasHeader]))
	w.out.write(when(g.description != "", value("tblCaption", g.description)), "</w:tblPr>", within("tblGrid", columns), "\n")
	inside()
	w.out.write("</w:tbl>\n")
	w.out.last = wroteTable
}

// cell is the properties of one.
type cell struct {
	width, columns int
	merge          string // "restart" or "continue", if it spans rows
	borders, fill  string
	middle         bool
}

func (w *writer) cell(c cell, around setting, inside func(flow)) {
	w.out.writef(`<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/>`, c.width)
	w.out.write(when(c.columns > 1, number("gridSpan", c.columns)), when(c.merge != "", value("vMerge", c.merge)), within("tcBorders", c.borders))
	w.out.write(when(c.fill != "", shading(c.fill)), when(c.middle, `<w:vAlign w:val="center"/>`), "</w:tcPr>")
	w.out.last = wroteNothing
	w.fill(around.inCell(c.width), inside)
	w.out.write("</w:tc>")
}

// fill writes the rest of a cell, a note or the body, each of which must end in a paragraph.
func (w *writer) fill(s setting, inside func(flow)) {
	inside(flow{w, s})
	w.settle(s)
	switch w.out.last {
	case wroteNothing:
		w.paragraph(s.paragraph(s.prose), nil)
	case wroteTable:
		w.paragraph(s.paragraph(spacer), nil)
	case wroteProse, wroteParagraph:
	}
}
