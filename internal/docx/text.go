package docx

import (
	"fmt"
	"strings"
)

// story is a flow of paragraphs that is one part of the file: the body, or the footnotes.
type story struct {
	markup
	relations relations
	last      written
	opening   func() // writes what the next paragraph starts with, such as the mark of its footnote
	item      marker // of the list item that the next paragraph opens
}

// written says what a story ends in so far.
type written uint8

const (
	wroteNothing written = iota
	wroteProse
	wroteParagraph // of any other kind
	wroteTable
)

// paragraph is the properties of one.
type paragraph struct {
	style     style
	keepNext  bool
	newPage   bool
	marker    marker
	indent    int // from the left, if it is not that of its style or its list
	alignment alignment
}

type alignment string

const (
	flushLeft  alignment = "left"
	centred    alignment = "center"
	flushRight alignment = "right"
)

// paragraph writes one, around the runs that inside writes.
func (w *writer) paragraph(p paragraph, inside func()) {
	out := w.out
	indent := when(p.indent > 0, fmt.Sprintf(`<w:ind w:left="%d"/>`, p.indent))
	if out.item != (marker{}) {
		p.marker, out.item = out.item, marker{}
		indent = when(p.indent != p.marker.indent(), indent)
	}
	out.write("<w:p><w:pPr>", w.template.styleOf("pStyle", p.style), when(p.keepNext, "<w:keepNext/>"), when(p.newPage, "<w:pageBreakBefore/>"))
	out.write(p.marker.properties(), when(w.isRightToLeft() && p.style != sourceCode && p.style != cellOutput && p.style != revisedCode, "<w:bidi/>"), indent)
	out.write(when(p.alignment != "", value("jc", string(p.alignment))), within("rPr", w.tracker.mark()), "</w:pPr>")
	if opening := out.opening; opening != nil {
		out.opening = nil
		opening()
	}
	if inside != nil {
		inside()
	}
	out.write("</w:p>\n")
	out.last = wroteParagraph
}

// settle gives a paragraph of its own to what was to open one, where none follows.
func (w *writer) settle(s setting) {
	if w.out.opening != nil || w.out.item != (marker{}) {
		p := s.paragraph(s.prose)
		p.keepNext = true
		w.paragraph(p, nil)
	}
}

// look is the properties of a run.
type look struct {
	style                                                    style
	bold, italic, smallCaps, struck, highlighted, underlined bool
	color                                                    string
	size                                                     int    // in half points, if it is not that of the style
	script                                                   string // "subscript" or "superscript"
	rightToLeft                                              bool
}

// run writes one, around the XML of its content.
func (w *writer) run(l look, content string) {
	properties := w.template.styleOf("rStyle", l.style) +
		when(l.bold, "<w:b/><w:bCs/>") + when(l.italic, "<w:i/><w:iCs/>") + when(l.smallCaps, "<w:smallCaps/>") + when(l.struck, "<w:strike/>")
	if l.color != "" {
		properties += value("color", l.color)
	}
	if l.size > 0 {
		properties += number("sz", l.size)
	}
	properties += when(l.highlighted, `<w:highlight w:val="yellow"/>`) + when(l.underlined, `<w:u w:val="single"/>`)
	if l.script != "" {
		properties += value("vertAlign", l.script)
	}
	w.out.write(w.tracker.around("<w:r>" + within("rPr", properties+when(l.rightToLeft, "<w:rtl/>")) + content + "</w:r>"))
}

const textStart, textEnd = `<w:t xml:space="preserve">`, "</w:t>"

var controls = strings.NewReplacer("\t", textEnd+"<w:tab/>"+textStart, "\n", " ", "\r", "")

// text writes words in one look.
func (w *writer) text(l look, text string) {
	for piece, rightToLeft := range byDirection(text, w.isRightToLeft()) {
		l.rightToLeft = rightToLeft
		w.run(l, textStart+controls.Replace(escape(piece))+textEnd)
	}
}

// field writes an instruction that Word can carry out again, with its present result.
func (w *writer) field(l look, instruction, result string) {
	w.openField(l, instruction)
	w.text(l, result)
	w.closeField(l)
}

func (w *writer) openField(l look, instruction string) {
	w.run(l, `<w:fldChar w:fldCharType="begin"/>`)
	w.run(l, `<w:instrText xml:space="preserve"> `+escape(instruction)+" </w:instrText>")
	w.run(l, `<w:fldChar w:fldCharType="separate"/>`)
}

func (w *writer) closeField(l look) { w.run(l, `<w:fldChar w:fldCharType="end"/>`) }

// row writes one of a table, around the cells that inside writes.
func (w *writer) row(isHeader, staysWhole bool, inside func()) {
	w.out.write("<w:tr>", within("trPr", when(staysWhole, "<w:cantSplit/>")+when(isHeader, "<w:tblHeader/>")+w.tracker.mark()))
	inside()
	w.out.write("</w:tr>\n")
}
