package build_test

import (
	"bytes"
	"image/color"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

func redlineOf(t *testing.T, old, now documenttest.Files, format, edition string) build.Redline {
	t.Helper()
	marked, err := build.RedlineOf(sourceOf(t, old), sourceOf(t, now), format, edition)
	if err != nil {
		t.Fatal(err)
	}
	return marked
}

func textOfPDF(t *testing.T, pdf []byte) string {
	t.Helper()
	return strings.Join(strings.Fields(string(pdftest.Run(t, pdf, "pdftotext", "-raw", "FILE", "-"))), " ")
}

func TestAMarkedUpPDFHasTheWordsOfBothVersions(t *testing.T) {
	revisions(t, 5, func(old, now documenttest.Files) {
		marked := textOfPDF(t, redlineOf(t, old, now, "pdf", "").Data)
		for _, files := range []documenttest.Files{old, now} {
			site, _ := sourceOf(t, files).Render()
			for _, planted := range word.FindAllString(textOfPDF(t, site["paper.pdf"]), -1) {
				if !strings.Contains(marked, planted) {
					t.Errorf("%s is not in %s", planted, marked)
				}
			}
		}
	})
}

func TestARedlineWithoutChangesReadsAsTheEdition(t *testing.T) {
	site, err := sourceOf(t, submitted()).Render()
	marked := redlineOf(t, submitted(), submitted(), "pdf", "")
	if err != nil || marked.Changed || textOfPDF(t, marked.Data) != textOfPDF(t, site["paper.pdf"]) {
		t.Errorf("%v: %s", err, firstDifference(textOfPDF(t, site["paper.pdf"]), textOfPDF(t, marked.Data)))
	}
}

func TestAPDFsMarksAreLinesAsWellAsColours(t *testing.T) {
	paper := func(text string) documenttest.Files {
		return documenttest.Files{"reprint.yaml": "title: T\n", "content/index.md": "---\ntitle: " + text + "\n---\n"}
	}
	marked := redlineOf(t, paper("nnnn iiii"), paper("nnnn llll"), "pdf", "").Data
	if again := redlineOf(t, paper("nnnn iiii"), paper("nnnn llll"), "pdf", "").Data; !bytes.Equal(marked, again) {
		t.Error("the bytes differ")
	}
	picture, text := pdftest.Picture(t, marked), pdftest.Read(t, marked)
	lineAt := func(box pdftest.Box) int {
		for y := int(box.Top); y < int(box.Bottom)+3; y++ {
			x := int(box.Left) + 1
			for x < int(box.Right) && color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 200 {
				x++
			}
			if x == int(box.Right) {
				return y
			}
		}
		return 0
	}
	kept, struck, underlined := lineAt(text.Word("nnnn")), lineAt(text.Word("iiii")), lineAt(text.Word("llll"))
	if kept != 0 || struck == 0 || underlined < struck+5 {
		t.Errorf("the lines are at %d, %d and %d", kept, struck, underlined)
	}
}

func TestARedlineChoosesItsPages(t *testing.T) {
	project := func(settings string) documenttest.Files {
		return documenttest.Files{
			"reprint.yaml": "title: T\n" + settings, "content/404.md": "zzlost",
			"content/a.md": "zzone", "content/b.md": "zztwo", "content/index.md": "zzhome",
		}
	}
	const two = "pdf:\n  paper.pdf: [b.md]\n  extra.pdf: [a.md]\n"
	for _, c := range []struct {
		old, now, edition, want string
		changed                 bool
	}{
		{"", "", "", "zzhome zzone zztwo", false},
		{"nav: [b.md, a.md]", "nav: [b.md, a.md]", "", "zzhome zztwo zzone", false},
		{two, two, "", "zztwo", false},
		{two, two, "extra.pdf", "zzone", false},
		{two, two, "extra", "zzone", false},
		{two, two, "content/index.md", "zzhome", false},
		{"", two, "", "zztwo", false},
		{"pdf:\n  paper.pdf: [b.md, a.md]\n", two, "", "zztwo zzone", true},
	} {
		marked := redlineOf(t, project(c.old), project(c.now), "pdf", c.edition)
		if got := strings.Join(word.FindAllString(textOfPDF(t, marked.Data), -1), " "); got != c.want || marked.Changed != c.changed {
			t.Errorf("%+v gives %s, %v", c, got, marked.Changed)
		}
	}
	if marked := redlineOf(t, documenttest.Files{}, project(two), "pdf", ""); !marked.Changed {
		t.Error("a new project has no marks")
	}
}
