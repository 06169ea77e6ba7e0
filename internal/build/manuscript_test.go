package build_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/docx/docxtest"
)

var plantedWord = regexp.MustCompile(`zz[a-z]+`)

func planted(text string) string {
	return strings.ReplaceAll(strings.Join(plantedWord.FindAllString(text, -1), " "), "zz", "")
}

func inThreeFormats(text string) documenttest.Files {
	return documenttest.Files{"reprint.yaml": "pdf: {a.pdf: [a.qmd]}\ndocx: {a.docx: [a.qmd]}", "content/a.qmd": "zzall\n\n" + text}
}

func visible(condition, text string) string {
	return "::: {.content-visible " + condition + "}\n" + text + "\n:::\n\n"
}

func TestEachFormatHasThePassagesThatAreMeantForIt(t *testing.T) {
	web := visible("when-format=html", "zzweb")
	for text, want := range map[string][3]string{
		web + visible("when-format=pdf", "zzpdf") + visible("when-format=docx", "zzword"): {"all web", "all pdf", "all word"},
		web + visible("unless-format=html", "zzprint"):                                    {"all web", "all print", "all print"},
		"[zzname]{.content-hidden when-format=docx}":                                      {"all name", "all name", "all"},
		// The web's passage stays where print has nothing that can take its place.
		web + visible("when-format=latex", "zzpdf"):                         {"all web", "all pdf", "all web"},
		web + visible("when-format=pdf", "```{=latex}\n\\draw a line\n```"): {"all web", "all web", "all web"},
	} {
		site, err := sourceOf(t, inThreeFormats(text)).Render()
		if err != nil {
			t.Fatal(err)
		}
		got := [3]string{planted(string(site["a.md"])), planted(textOfPDF(t, site["a.pdf"])), planted(docxtest.Open(t, site["a.docx"]).Text())}
		if got != want {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestARedlineMarksAPassageThatOnlyItsFormatHas(t *testing.T) {
	old, now := inThreeFormats(visible("when-format=pdf", "It is zzold")), inThreeFormats(visible("when-format=pdf", "It is zznew"))
	if got := planted(strings.ReplaceAll(textOfPDF(t, redlineOf(t, old, now, "pdf", "").Data), "zz", " zz")); got != "all old new" {
		t.Error(got)
	}
}

func TestAPreambleAsksForLineNumbersAndSpacing(t *testing.T) {
	pdfOf := func(front string) string {
		site, err := sourceOf(t, documenttest.Files{"reprint.yaml": "", "content/a.qmd": "---\nformat: pdf\n" + front + "\n---\nSome text"}).Render()
		if err != nil {
			t.Fatal(err)
		}
		return string(site["a.pdf"])
	}
	if pdfOf(`header-includes: ['\usepackage{lineno}\linenumbers', '\doublespacing', '% \onehalfspacing']`) != pdfOf("linenumbers: true\nlinestretch: 2") {
		t.Error("the PDFs differ")
	}
}

func TestAnAuthorRefersToAnAffiliationThatAnotherSpellsOut(t *testing.T) {
	const page = "---\nauthor:\n- {name: A, affiliations: [{ref: u}]}\n- {name: B, affiliations: [{id: u, name: Uni}, Lab]}\n---\n"
	site, err := sourceOf(t, documenttest.Files{"reprint.yaml": "", "content/a.md": page}).Render()
	if text := string(site["a.md"]); err != nil || !strings.Contains(text, "A<sup>1</sup>") {
		t.Error(text, err)
	}
}

func TestWordTakesThePictureBesideAPDF(t *testing.T) {
	drawn, err := sourceOf(t, inThreeFormats("")).Render()
	if err != nil {
		t.Fatal(err)
	}
	files := inThreeFormats("![A map](map.pdf)")
	files["content/map.pdf"] = string(drawn["a.pdf"])
	files["content/map.svg"] = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>`
	site, err := sourceOf(t, files).Render()
	if err != nil {
		t.Fatal(err)
	}
	if docxtest.Open(t, site["a.docx"])["word/media/figure-1.svg"] != files["content/map.svg"] || site["map.svg"] != nil || site["map.pdf"] == nil {
		t.Error("the SVG belongs in the Word file alone")
	}
}
