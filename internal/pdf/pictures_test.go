package pdf

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

// sketch returns a PDF whose page is 200 by 100 points, with a red square in its top left corner and a word in Helvetica.
func sketch(entries string) string {
	const content = "1 0 0 rg 10 100 20 20 re f 0 g BT /F 12 Tf 90 60 Td (Inside) Tj ET"
	file, index := "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
	for i, object := range []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[10 20 210 120]/Resources<</Font<</F 5 0 R>>>>>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R" + entries + ">>",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content),
		"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
	} {
		index += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<</Size 6/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", file, index, len(file))
}

// areaOf returns the bounds of the pixels that have a colour, or nearly.
func areaOf(picture image.Image, want color.NRGBA) (area image.Rectangle) {
	isNear := func(a, b uint8) bool { return max(a, b)-min(a, b) < 5 }
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA); isNear(c.R, want.R) && isNear(c.G, want.G) && isNear(c.B, want.B) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestPDFAsAFigure(t *testing.T) {
	const middle = 298
	var top int
	// The square's centre, from the middle of the figure's top edge.
	for turns, want := range []image.Point{{-90, 10}, {40, 10}, {90, 90}, {-40, 190}} {
		pdf := render(t, report("![](a.pdf)", "content/a.pdf", sketch(fmt.Sprint("/Rotate ", 90*turns))))
		square := areaOf(pdftest.Picture(t, pdf), color.NRGBA{R: 255})
		if turns == 0 {
			top = square.Min.Y
			readPDF(t, pdf).Word("Inside")
		}
		if got := square.Min.Add(image.Pt(10-middle, 10-top)); !got.Sub(want).In(image.Rect(-2, -2, 3, 3)) {
			t.Errorf("after %d turns the square is at %v, want %v", turns, got, want)
		}
		if bytes.Contains(pdf, []byte("<pdfuaid:part>")) {
			t.Error("a file without one of its fonts claims to be PDF/UA")
		}
	}
}

func TestLossyWebPKeepsItsWhite(t *testing.T) {
	redOverWhite, _ := base64.StdEncoding.DecodeString("UklGRjgAAABXRUJQVlA4ICwAAABwAQCdASoQABAAAMASJaACdAFAAAD+9dc///8vLt/52D/7Pf/3Hl//3FAAAA==")
	picture := pdftest.Picture(t, render(t, report("---\ntitle: ' '\n---\n![](a.webp){width=200}", "content/a.webp", string(redOverWhite))))
	red := areaOf(picture, color.NRGBA{R: 0xc8, G: 0x1e, B: 0x28})
	if white, _, _, _ := picture.At(298, red.Min.Y+130).RGBA(); red.Dx() < 140 || white>>8 < 253 {
		t.Errorf("the red is at %v, and the white is %d", red, white>>8)
	}
}
