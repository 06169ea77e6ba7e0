package pdf

import (
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
)

// fallShort tells of something on a page that the PDF cannot print, if err is not nil. That fails the build
// unless the page is forgiving, and then a note says what the PDF has instead.
func (t *typesetter) fallShort(page *document.Page, pos diag.Pos, err error, instead string) {
	if err != nil && page.Forgiving {
		t.faults.Notef(pos, "%v (the PDF has %s)", err, instead)
	} else {
		t.faults.Add(pos, err)
	}
}

// lackCharacters is fallShort for characters. A page in another script gets one note, and not one a line.
func (t *typesetter) lackCharacters(page *document.Page, pos diag.Pos, err error) {
	if err != nil && !t.lacking[page] {
		t.fallShort(page, pos, err, "\ufffd for every such character of this page")
		t.lacking[page] = page.Forgiving
	}
}

// onTheWeb returns a link to the present page of the site.
func (t *typesetter) onTheWeb(pos diag.Pos, text string) *document.Link {
	return &document.Link{Pos: pos, Made: document.HTMLName(t.page.Path), Content: plain(pos, text)}
}

// linkedFigure sets a link where a figure would be, above its caption.
func (t *typesetter) linkedFigure(float document.Float, link document.Inline, s setting) []strip {
	return t.captionedBlocks(float, t.paragraph([]document.Inline{link}, s.aligned(centred)), s)
}
