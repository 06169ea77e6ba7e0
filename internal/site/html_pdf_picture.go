package site

import (
	"cmp"
	"fmt"
	"path"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/typeset/pdfpage"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// pdfPicture shows a picture that is a PDF file in the browser's viewer, or as a link in a browser that has none.
func (w *htmlWriter) pdfPicture(image *document.Image, address, attributes string) {
	const pixel = vector.PerPoint * 3 / 4
	name := cmp.Or(image.Alt, path.Base(image.File.Path))
	page, _ := pdfpage.Read(image.File.Data) // package document has read it once
	size := fmt.Sprintf("--width:%dpx;aspect-ratio:%d/%d", page.Width/pixel, page.Width, page.Height)
	w.raw(`<span class="pdf-picture"`, attributes, `><object type="application/pdf"`, attribute("data", address+"#toolbar=0&navpanes=0&view=Fit"),
		attribute("aria-label", name), attribute("style", size), ">")
	w.Link(&document.Link{Pos: image.Pos, File: image.File, Content: []document.Inline{&document.Text{Text: name}}})
	w.raw("</object></span>")
}
