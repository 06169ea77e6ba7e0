package pdf

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

// everyBlock returns a project with two pages, and every kind of block on the first.
func everyBlock(t testing.TB, settings string) documenttest.Files {
	page := "---\ntitle: Rents & <flats>\nauthor: [Ann, Bo]\nabstract: In brief.\nnumbered: true\n---\n" +
		"#### Deep\n" + prose(1, 200) + "[^a] [a *long* link](https://example.org), $a+b=c$, ~~old~~, سَلام שָׁלוֹם, ![a dot](p.png) @fig-a [@doe].\n\n" +
		"[^a]: A note with [a link](b.md).\n\n## Lists\n\n1. One\n   - [x] Inner\n2. \n\n> Quoted.\n\n---\n\nTerm\n: Its meaning.\n\n" +
		"$$\nx^2\n$$ {#eq-a}\n\n![A square.](p.png){#fig-a}\n\n![](p.png)\n\n![A page.](q.pdf)\n\n::: {.callout-note}\nMind.\n:::\n\n" +
		"::: {layout-ncol=2}\nLeft " + prose(2, 40) + "\n\nRight " + prose(3, 40) + "\n:::\n\n" +
		fenced("go", "x := 1 // "+prose(4, 30)) + fenced("chart", flatsChart+"caption: Rent by size.") +
		"## Tables\n\n| [Name](https://example.org) | Value |\n|---|--:|\n" + strings.Repeat("| a | -1 |\n| | 2 |\n", 40) + "\n: Values. {#tbl-a}\n\n" +
		"<table><tr><td colspan=2>wide<td rowspan=2>tall<tr><td>b<td>c</table>\n"
	files := report(page, "reprint.yaml", "  - b.md\n"+flatsYAML+"bibliography: refs.bib\n", "flats.csv", flatsCSV,
		"content/p.png", blankPNG(t, 12, 12), "content/b.md", "# Second\n"+prose(5, 900),
		"content/q.pdf", string(render(t, report("Within."))),
		"refs.bib", "@book{doe, author={Jo Doe}, title={Flats}, year=2020, url={https://example.org/flats}}")
	files["reprint.yaml"] = strings.Replace(files["reprint.yaml"], "out.pdf:\n", "out.pdf:\n"+settings+"   pages:\n", 1)
	files["reprint.yaml"] = strings.ReplaceAll(files["reprint.yaml"], "\n  - ", "\n   - ")
	return files
}

// structure returns the tags of a PDF with their text, on one line.
func structure(t *testing.T, pdf []byte) string {
	t.Helper()
	return strings.Join(strings.Fields(string(pdftest.Run(t, pdf, "pdfinfo", "-struct-text", "FILE"))), " ")
}

func TestTagsFollowTheOrderOfReading(t *testing.T) {
	tags := structure(t, render(t, everyBlock(t, "")))
	order := []string{
		`^Document H1 \(block\) "Rents & <flats>"`, `TOC TOCI`, `H2 \(block\) "\S+" "Deep"`, `Link \(inline\) "a "`, `Formula`,
		`L \(block\) LI \(block\) Lbl \(block\) "1\. ?" LBody`, `BlockQuote`, `Figure`, `Caption`, `"Left `, `"Right `, `Code`,
		`Table \(block\) TR TH: /Scope /Column`, `TR TD TD "2"`, `/ColSpan 2 "wide"`, `"Second"`,
	}
	rest := tags
	for _, pattern := range order {
		found := regexp.MustCompile(pattern).FindStringIndex(rest)
		if found == nil {
			t.Fatalf("%s does not come next in %s", pattern, rest)
		}
		rest = rest[found[1]:]
	}
	if n := strings.Count(tags, `"Value"`); n != 1 || strings.Contains(tags, "continued") {
		t.Errorf("the header of the table is read %d times, or its repeated caption is", n)
	}
}

func TestPicturesHaveTextAlternatives(t *testing.T) {
	objects := pdftest.Inflated(t, render(t, everyBlock(t, "")))
	for _, text := range []string{"a dot", "A square.", "p.png", "Scatter", "a+b"} {
		hex := repeated(len(text), func(i int) string { return fmt.Sprintf("%04X", text[i]) })
		if !strings.Contains(strings.ReplaceAll(objects, "0020002B0020", "002B"), "/Alt<FEFF"+hex) {
			t.Errorf("no picture is read as %q", text)
		}
	}
}
