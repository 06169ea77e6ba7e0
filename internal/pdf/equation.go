package pdf

import (
	"errors"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/linebreak"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// leastFormulaPercent is how far a formula may shrink and stay legible.
const leastFormulaPercent = 60

// equation centres a formula, with its number at the right of its last line.
func (t *typesetter) equation(equation *document.Equation, s setting) []strip {
	s = s.taggedAsText()
	var number []atom
	var margin vector.Unit
	if equation.Number != "" {
		number = t.numbering(equation.Label, func(l document.Label) string { return "(" + l.Number + ")" }, s.look)
		margin, _ = measure(number)
		margin += s.size
	}
	var rows []strip
	for _, atoms := range t.formulaLines(equation, max(s.width-margin, pt), s) {
		length, _ := measure(atoms)
		line := t.line(atoms, s.aligned(centred), true)
		line.indent = min(line.indent, s.width-margin-length)
		rows = append(rows, line.strip(s.width-margin))
	}
	if number != nil {
		s.width = margin
		last := &indent(rows, 0, margin)[len(rows)-1]
		last.cells[len(last.cells)-1].content = t.line(number, s.aligned(flushRight), true).at(last.baseline)
	}
	return t.anchored(equation.ID, keepEnds(rows, 2))
}

// formulaLines shrinks a formula that is too large while it stays legible, and else breaks it after its signs.
func (t *typesetter) formulaLines(equation *document.Equation, width vector.Unit, s setting) (lines [][]atom) {
	picture, err := equation.Formula.Draw(s.size)
	pictures := []tex.Picture{picture}
	if picture.Width*leastFormulaPercent > width*100 {
		pictures, err = equation.Formula.DrawPieces(s.size)
	}
	w := words{t: t}
	if err != nil {
		t.fallShort(t.page, equation.Pos, err, "a link in its place")
		return [][]atom{t.words([]document.Inline{t.onTheWeb(equation.Pos, t.page.Terms.Say(terms.Formula))}, s.look)}
	}
	for _, piece := range t.formula(equation.Pos, equation.Formula, pictures, s.look) {
		fitted := piece.within(width, t.room*4/5)
		if fitted.width*100 < piece.width*leastFormulaPercent {
			err := errors.New("this formula is too large for a page of the PDF; break it into lines, or into several formulas")
			t.fallShort(t.page, equation.Pos, err, "it in very small type")
		}
		w.graphic(fitted, s.look, linebreak.Free)
	}
	s.width = width
	for _, line := range t.lines(w.atoms, s.aligned(centred)) {
		lines = append(lines, line.atoms)
	}
	return lines
}
