package pdf

import (
	"fmt"
	"image"
	"image/color/palette"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

func TestForgivingPageLinksToWhatCannotBeDrawn(t *testing.T) {
	const blurred = `<svg><g style="filter: blur(2px)"/></svg>`
	for _, c := range []struct{ page, image, note, shown, link string }{
		{"![Blurred](i.svg){#fig-a}", blurred, "cannot draw i.svg", "Figure 1. Blurred", "i.svg"},
		{"See ![this one](i.svg) here.", blurred, "a link in its place", "See this one here.", "i.svg"},
		{"![Tokyo](i.svg)", `<svg><text>東</text></svg>`, "U+6771", "cannot be printed", "i.svg"},
		{"In 東京 now.\n\nIn 大阪 then.", "", "U+6771", "now.", "a.html"},
		{"Let $東$ be.", "", "the maths font has no", "Let formula be.", "a.html"},
		{"$$東$$", "", "the maths font has no", "Formula", "a.html"},
	} {
		if _, err := try(t, report(c.page, "content/i.svg", c.image)); err == nil {
			t.Errorf("%s passes in a page of our own", c.page)
		}
		resolved := documenttest.Resolve(t, documenttest.Files{"reprint.yaml": "url: https://example.org\npdf: {out.pdf: [a.qmd]}", "content/a.qmd": c.page, "content/i.svg": c.image})
		pdf, notes, err := Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report)
		if err != nil || len(notes) != 1 || !strings.Contains(fmt.Sprint(notes[0].Pos, notes[0].Message), c.note) {
			t.Fatalf("%s: got %v and %v", c.page, notes, err)
		}
		readPDF(t, pdf).Line(c.shown)
		if links := pdftest.Run(t, pdf, "pdfinfo", "-url", "FILE"); !strings.Contains(string(links), c.link) {
			t.Errorf("%s has the links %s", c.page, links)
		}
	}
}

func TestAnimationIsToldOf(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 2, 2), palette.Plan9)
	for frames, wanted := range map[int]int{1: 0, 2: 1} {
		var file strings.Builder
		if err := gif.EncodeAll(&file, &gif.GIF{Image: slices.Repeat([]*image.Paletted{frame}, frames), Delay: make([]int, frames)}); err != nil {
			t.Fatal(err)
		}
		resolved := documenttest.Resolve(t, report("![](a.gif)", "content/a.gif", file.String()))
		if _, notes, err := Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report); err != nil || len(notes) != wanted {
			t.Errorf("%d frames give %v and %v", frames, notes, err)
		}
	}
}

func TestLongFormulaIsBrokenAfterItsSigns(t *testing.T) {
	sum := strings.Repeat("x+", 90) + "x"
	for _, page := range []string{"$$" + sum + "$$ {#eq-a}", `$\displaystyle ` + sum + "$", `$$\begin{equation}` + sum + `\end{equation}$$`} {
		if lines := read(t, report(page)).LinesWith("x"); len(lines) < 4 {
			t.Errorf("%.20s takes %d lines", page, len(lines))
		}
	}
}
