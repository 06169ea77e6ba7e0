package docx

import (
	"cmp"
	"fmt"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

const (
	lineNumbers = `<w:lnNumType w:countBy="1" w:restart="continuous"/>`
	usualMargin = 1440
	columnGap   = 360
	numberedGap = 860 // with room for the numbers of the second column's lines
)

var paperSizes = map[project.Paper]size{"a4": {11906, 16838}, "a5": {8391, 11906}, "letter": {12240, 15840}, "legal": {12240, 20160}}

// builtIn returns our own looks, in the layout that an entry asks for.
func builtIn(layout project.Layout, first *document.Page) *template {
	const perHalfPoint = 500
	t := &template{textSize: cmp.Or(int(layout.FontSize+perHalfPoint/2)/perHalfPoint, textSize)}
	t.nameStyles(nil, definedStyles(t.textSize, layout.LineStretch))
	section := t.running("footer", "ftr", `<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>`)
	if head := layout.RunningHead; head != "" && head != "false" {
		if head == "true" {
			head = document.Plain(first.Title)
		}
		section += t.running("header", "hdr", "<w:r>"+textStart+escape(head)+textEnd+"</w:r>")
	}
	section += t.paper(layout) + when(isSet(layout.LineNumbers), lineNumbers)
	fullWidth := max(t.width, narrowest)
	if layout.Columns == 2 {
		gap := columnGap
		if isSet(layout.LineNumbers) {
			gap = numberedGap
		}
		section += fmt.Sprintf(`<w:cols w:num="2" w:space="%d"/>`, gap)
		t.width = (t.width - gap) / 2
	}
	t.width, t.height = max(t.width, narrowest), max(t.height, narrowest)
	t.section, t.settings = within("sectPr", section), when(isSet(layout.Hyphenate), "<w:autoHyphenation/>")
	if layout.Columns == 2 {
		t.spanTitle(fullWidth)
	}
	return t
}

func isSet(option *bool) bool { return option != nil && *option }

// running adds a header or a footer of one line, and returns how a section names it.
func (t *template) running(kind, root, line string) string {
	t.parts = append(t.parts, wordPart(kind, root, within("p", within("pPr", t.styleOf("pStyle", kind))+line)))
	return `<w:` + kind + `Reference w:type="default" r:id="` + t.relations.to(kind, kind+".xml") + `"/>`
}

// paper sets the size of the sheet and its margins, and returns them as a section says them.
func (t *template) paper(layout project.Layout) string {
	const perTwip = 50
	twips := func(margin *project.Margin) int {
		if margin == nil {
			return usualMargin
		}
		return int(*margin) / perTwip
	}
	sheet := paperSizes[cmp.Or(layout.Paper, "a4")]
	top, right, bottom, left := twips(layout.Top), twips(layout.Right), twips(layout.Bottom), twips(layout.Left)
	t.width, t.height = sheet.width-left-right, sheet.height-top-bottom
	return fmt.Sprintf(`<w:pgSz w:w="%d" w:h="%d"/><w:pgMar w:top="%d" w:right="%d" w:bottom="%d" w:left="%d" w:header="%d" w:footer="%d" w:gutter="0"/>`,
		sheet.width, sheet.height, top, right, bottom, left, top/2, bottom/2)
}
