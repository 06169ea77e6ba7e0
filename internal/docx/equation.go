package docx

import (
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

func (w *writer) formula(formula *tex.Formula, standsAlone bool) {
	w.out.write(w.tracker.around(when(standsAlone, "<m:oMathPara>") + formula.OMML() + when(standsAlone, "</m:oMathPara>")))
}

// Equation puts a number in a cell beside the formula. With text in its paragraph, Word would set that as if in a line.
func (f flow) Equation(e *document.Equation) {
	if e.Number == "" {
		f.w.settle(f.s)
		f.w.paragraph(f.s.paragraph(equation), func() {
			f.w.bookmark(f.w.placeOf(e.ID), nil)
			f.w.formula(e.Formula, true)
		})
		return
	}
	side := min(2*cellPadding+120*(len(e.Number)+len(e.OldNumber)+3), f.s.width/4)
	widths := []int{side, f.s.width - 2*side, side}
	f.w.grid(grid{style: layoutTable, widths: widths}, f.s, func() {
		f.w.row(false, true, func() {
			f.w.cell(cell{width: side}, f.s, func(flow) {})
			f.w.cell(cell{width: widths[1], middle: true}, f.s, func(inside flow) {
				f.w.paragraph(inside.s.paragraph(equation), func() { f.w.formula(e.Formula, true) })
			})
			f.w.cell(cell{width: side, middle: true}, f.s, func(inside flow) {
				f.w.paragraph(inside.s.paragraph(equationNumber), func() { inside.phrase().numbered(&e.Label, plain("("+e.Number+")")) })
			})
		})
	})
}
