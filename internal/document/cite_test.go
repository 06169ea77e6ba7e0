package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

const threeWorks = `@book{lee, author = {Ann Lee}, title = {Tides of {Kent}}, subtitle = {A Guide}, edition = 2, editor = {Ed Eel}, publisher = {Pier}, year = 2020}
	@article{ash, author = {Al Ash and Bo Birch}, title = {Trees}, journal = {Wood}, volume = 2, number = 3, pages = {101--109}, year = 2001}
	@book{oak, author = {Ola Oak}, title = {Acorns}, year = 1999}`

// citedWords returns a page's paragraphs, notes and references, with ^ for the mark of a note.
func citedWords(page *document.Page) string {
	var lines []string
	for _, block := range page.AllBlocks() {
		line := ""
		for _, inline := range block.(*document.Paragraph).Content {
			if _, isMark := inline.(*document.Footnote); isMark {
				line += "^"
			}
			line += document.Plain([]document.Inline{inline})
		}
		lines = append(lines, line)
	}
	for _, entry := range page.References {
		lines = append(lines, document.Plain(entry.Text))
	}
	return strings.Join(lines, "\n")
}

func TestCitationsFollowTheirStyle(t *testing.T) {
	const text = "@ash [p. 33] agree [see *also* @lee, pp. 3--4; @oak], as in -@oak."
	for style, want := range map[string][]string{
		"": {
			"Ash and Birch (2001, p. 33) agree (see also Lee 2020, pp. 3–4; Oak 1999), as in (1999).",
			"Lee, Ann (2020). Tides of Kent: A Guide. Edited by Ed Eel. 2nd ed. Pier.",
		},
		"apa": {
			"Ash and Birch (2001, p. 33) agree (see also Lee, 2020, pp. 3–4; Oak, 1999), as in (1999).",
			"Ash, A., & Birch, B. (2001). Trees. Wood, 2(3), 101–109.",
		},
		"chicago":       {"Ash and Birch (2001, 33) agree (see also Lee 2020, 3–4; Oak 1999)", "Ash, Al, and Bo Birch. 2001. “Trees.” Wood 2 (3): 101–9."},
		"ieee":          {"Ash and Birch [1, p. 33] agree see also [2, pp. 3–4], [3], as in [3].", "[3] O. Oak, Acorns. 1999."},
		"chicago-notes": {"Ash and Birch^ agree,^ as in.^", "\nAl Ash and Bo Birch, “Trees,” Wood 2, no. 3 (2001): 33.\n", "\nAcorns.\n"},
	} {
		report := documenttest.Resolve(t, files{"reprint.yaml": "csl: '" + style + "'", "content/a.bib": threeWorks, "content/p.md": text}).Report
		for _, part := range want {
			if got := citedWords(report.Page("p.md")); !strings.Contains(got, part) {
				t.Errorf("%s lacks %q:\n%s", style, part, got)
			}
		}
	}
}

func TestNumbersRunThroughAnEdition(t *testing.T) {
	report := documenttest.Resolve(t, files{
		"reprint.yaml": "csl: vancouver\npdf: {all.pdf: [z.md, a.md]}", "content/a.bib": threeWorks,
		"content/z.md": "[@oak; @lee]", "content/a.md": "[@ash; @lee; @oak]", "content/apart.md": "---\nnocite: '@*'\n---\n[@ash]",
	}).Report
	for page, want := range map[string]string{"z.md": "(1,2)\n1. Oak", "a.md": "(1–3)\n1. Oak", "apart.md": "(1)\n1. Ash"} {
		if got := citedWords(report.Page(page)); !strings.HasPrefix(got, want) || page == "apart.md" && !strings.Contains(got, "\n3. Oak") {
			t.Errorf("%s has\n%s", page, got)
		}
	}
}

func styleOf(layout string) string {
	return "<style class='note'>\n<citation><layout suffix='.'>\n" + layout + "</layout></citation>\n<macro name='m'><text macro='m'/></macro></style>"
}

func TestAStyleFileAndWorksInJSON(t *testing.T) {
	report := documenttest.Resolve(t, files{
		"content/p.md":        "---\ncsl: journal.csl\nbibliography: w.json\n---\nSo [@k]. And [@k].[^n]\n\n[^n]: But see [@k] too.",
		"content/journal.csl": `<style><info><link rel="independent-parent" href="http://example.org/styles/mine"/></info></style>`,
		"content/mine.csl":    styleOf(`<choose><if position="ibid"><text term="ibid"/></if><else><names variable="author"/></else></choose>`),
		"content/w.json":      `[{"id": "k", "author": [{"family": "Beek", "given": "Jan", "non-dropping-particle": "van"}]}]`,
	}).Report
	if got := citedWords(report.Page("p.md")); got != "So.^ And.^^\nJan van Beek.\nIbid.\nBut see (ibid.) too." {
		t.Errorf("got %s", got)
	}
}

func TestABadStyleIsRefusedAtItsLine(t *testing.T) {
	doubling := "<style><citation><layout><text macro='m'/></layout></citation>"
	for name := "m"; len(name) < 60; name += "m" {
		doubling += "<macro name='" + name + "'>" + strings.Repeat("<text macro='"+name+"m'/>", 2) + "</macro>"
	}
	for style, want := range map[string]string{
		styleOf("<text value='a'>"):  "s.csl:3: the style is not valid XML",
		styleOf("<txet/>"):           "s.csl:3: CSL 1.0.2 has no <txet> within <layout>",
		styleOf("<text/>"):           "s.csl:3: <text> needs the attribute",
		styleOf("<text macro='x'/>"): "s.csl:3: the style has no macro x",
		styleOf("<text macro='m'/>"): "s.csl:4: the macro m calls itself",
		"<html/>":                    "s.csl:1: this is no CSL style",
		doubling + "</style>":        "s.csl:1: with its macros, <citation> takes over 100000 steps",
	} {
		_, err := documenttest.Try(t, files{"reprint.yaml": "csl: s.csl", "s.csl": style, "content/p.md": "Text."})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %s", err, want)
		}
	}
	if _, err := documenttest.Try(t, files{"content/p.md": "---\ncsl: mla\n---\n"}); err == nil || !strings.Contains(err.Error(), "p.md:2: no style is named mla") {
		t.Errorf("got %v", err)
	}
}

func TestPagesDoNotReadAsTheNumbersOfWorks(t *testing.T) {
	report := documenttest.Resolve(t, files{"reprint.yaml": "csl: vancouver", "content/a.bib": threeWorks, "content/p.md": "[@lee, 2--3] [@lee, 2] [@lee, chap. 2]"}).Report
	if got := citedWords(report.Page("p.md")); !strings.HasPrefix(got, "(1, pp. 2–3) (1, p. 2) (1, chap. 2)") {
		t.Error(got)
	}
}

func TestAReportsNumberHasItsLabel(t *testing.T) {
	const style = `<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0"><citation><layout>
		<label variable="number" form="short" suffix=" "/><text variable="number"/></layout></citation></style>`
	report := documenttest.Resolve(t, files{"reprint.yaml": "csl: j.csl", "j.csl": style, "content/a.bib": "@techreport{a, number = 42}", "content/p.md": "[@a]"}).Report
	if got := citedWords(report.Page("p.md")); !strings.HasPrefix(got, "no. 42") {
		t.Error(got)
	}
}

func TestANoteOpensWithACapital(t *testing.T) {
	report := documenttest.Resolve(t, files{"reprint.yaml": "csl: chicago-notes", "content/a.bib": threeWorks, "content/p.md": "So [see @oak; but @lee]."}).Report
	if got := citedWords(report.Page("p.md")); !strings.Contains(got, "\nSee Ola Oak") || !strings.Contains(got, "; but Ann") {
		t.Error(got)
	}
}
