package pdf

import (
	"image/color"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// changeColors only add to the lines under and through the words, which tell the two apart in grey.
var changeColors = map[document.Change]color.NRGBA{document.Unchanged: ink, document.Inserted: vector.RGB(0x0b45d8), document.Deleted: red}

// changed returns the look of what a redline marks.
func (l look) changed(change document.Change) look {
	if change != document.Unchanged {
		l.change, l.color = change, changeColors[change]
		l.underlined, l.struck = change == document.Inserted, change == document.Deleted
	}
	return l
}

func (s setting) changed(change document.Change) setting {
	s.look = s.look.changed(change)
	return s
}

// partChanges keeps new words from running into those that they replace.
func (w *words) partChanges(style document.Style, l look) {
	if n := len(w.atoms); style == document.Insertion && n > 0 && w.atoms[n-1].look.change == document.Deleted {
		w.space(l.size / 6)
	}
}

// changed frames a picture that came or went, and crosses out one that went.
func (g graphic) changed(change document.Change) graphic {
	if change == document.Unchanged {
		return g
	}
	paint, pen := g.paint, changeColors[change]
	g.paint = func(canvas *pdffile.Canvas, at vector.Point) {
		paint(canvas, at)
		frame := pdffile.Rect{X: at.X, Y: at.Y, Width: g.width, Height: g.height}
		canvas.Path(vector.Path{Segments: frame.Segments(), Stroke: pen, Width: thickRule}, pdffile.Pen{})
		if change == document.Deleted {
			end := vector.Point{X: at.X + g.width, Y: at.Y + g.height}
			canvas.Path(stroke(thickRule, pen, at, end), pdffile.Pen{})
			canvas.Path(stroke(thickRule, pen, vector.Point{X: at.X, Y: end.Y}, vector.Point{X: end.X, Y: at.Y}), pdffile.Pen{})
		}
	}
	return g
}

// numbering returns the atoms of a label as spell words it, after its old number if a redline has one.
func (t *typesetter) numbering(label document.Label, spell func(document.Label) string, l look) []atom {
	former, _ := label.Former()
	return t.words(document.Revised(t.page.Pos, spell(former), spell(label)), l)
}
