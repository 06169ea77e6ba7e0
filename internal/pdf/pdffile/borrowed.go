package pdffile

import (
	"fmt"

	"github.com/reprint-reports/reprint/internal/typeset/pdfpage"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// borrowed is a page of another file.
type borrowed struct{ *pdfpage.Page }

// Borrow draws a page of another file. However often it is drawn, the file holds it once.
func (c *Canvas) Borrow(page *pdfpage.Page, topLeft vector.Point) {
	c.file.lacksFont = c.file.lacksFont || page.AbsentFont != ""
	c.Transformed(Scaled(1, topLeft), func() {
		c.setOpacity(opacity{255, 255})
		c.op(firstState)
		c.content = fmt.Appendf(c.content, "/B%d Do\n", indexOf(&c.resources.borrowed, borrowed{page}))
	})
}

func (b borrowed) write(w *writer) ref {
	form := ref(len(*w.objects) + 1)
	for i, source := range b.Objects {
		var text []byte
		for _, piece := range source.Pieces {
			if text = append(text, piece.Text...); piece.Refers > 0 {
				text = (form + ref(piece.Refers)).append(text)
			}
		}
		if i == 0 {
			w.addDeflated(string(text), source.Stream)
		} else {
			w.push(object{text: string(text), stream: source.Stream})
		}
	}
	return form
}
