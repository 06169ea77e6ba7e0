package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

func TestWhatTheMenusPassOverIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ settings, want string }{
		"_quarto.yml": {`
website:
  navbar: {title: A, logo: dot.svg, background: dark, left: [{text: B, menu: [{href: index.qmd, target: _blank}]}]}
  sidebar: [{id: a, logo: "https://example.org/a.png", footer: Words, contents: [index.qmd]}]
  page-footer: {left: Us, border: true}
`, "navbar.background navbar.target page-footer.border sidebar.footer sidebar.logo"},
		"_site.yml": {"navbar: {type: inverse, left: [{text: B, href: index.html}]}", "navbar.type"},
	} {
		files := documenttest.Files{"reprint.yaml": "content: .", name: c.settings, "index.qmd": "Home", "a.Rmd": "A", "dot.svg": "<svg/>"}
		resolved, _ := documenttest.Try(t, files)
		sources, err := markup.Parse(resolved.Project)
		if got := strings.Join(sources.PassedOver, " "); err != nil || got != c.want {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, c.want)
		}
	}
}

// arrangementOf lists what the options of a format can decide.
func arrangementOf(page *document.Page) string {
	has := map[string]bool{"toc": page.Contents}
	for block := range document.Walk(page.AllBlocks()) {
		if _, isFold := block.(*document.Details); isFold {
			has["fold"] = true
		}
		if heading, isHeading := block.(*document.Heading); isHeading {
			has["numbers"] = heading.Number != ""
		}
		if _, isText := block.(*document.Paragraph); isText {
			has["banner"] = true
		}
	}
	var names []string
	for _, name := range []string{"fold", "toc", "numbers", "banner"} {
		if has[name] {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func TestAFormatsOptionsArrangeThatFormatAlone(t *testing.T) {
	const all = "code-fold: true, toc: true, number-sections: true, include-before-body: {text: Banner}"
	for _, c := range []struct{ settings, html, pdf, docx string }{
		{"{" + all + "}", "fold toc numbers banner", "fold toc numbers banner", "fold toc numbers banner"},
		{"format: {html: {" + all + "}, pdf: default}", "fold toc numbers banner", "", ""},
		{"format: {html: {toc: true}, pdf: {number-sections: true}, docx: {toc: true}}", "toc", "numbers", "toc"},
		{"{toc: true, format: {html: {toc: false}}}", "", "toc", "toc"},
		{"format: {pdf: {toc: true}}", "toc", "toc", "toc"},
		{"output: {html_document: {code_folding: hide}, word_document: {toc: true}}", "fold", "", "toc"},
	} {
		const body = "## One\n\n```{python}\n#| eval: false\nplot()\n```\n"
		for _, files := range []documenttest.Files{{"index.qmd": "---\n" + c.settings + "\n---\n" + body}, {"_quarto.yml": c.settings, "index.qmd": body}} {
			files["reprint.yaml"] = "content: ."
			report := documenttest.Resolve(t, files).Report
			for format, want := range map[string]string{"html": c.html, "pdf": c.pdf, "docx": c.docx} {
				own, err := report.In(format)
				if got := arrangementOf(own.Pages[0]); err != nil || got != want {
					t.Errorf("with %s, %s has %q (%v), want %q", c.settings, format, got, err, want)
				}
			}
		}
	}
}

func TestAnEmbeddedCellIsFoldedOnlyOnTheSite(t *testing.T) {
	report := documenttest.Resolve(t, documenttest.Files{
		"reprint.yaml": "content: .",
		"index.qmd":    "{{< embed z.qmd#one echo=true >}}\n",
		"z.qmd":        "---\nformat: {html: {code-fold: true}}\n---\n```{python}\n#| label: one\n#| eval: false\nplot()\n```\n",
	}).Report
	printed, err := report.In("pdf")
	if site, pdf := arrangementOf(report.Page("index.md")), arrangementOf(printed.Page("index.md")); err != nil || site != "fold" || pdf != "" {
		t.Errorf("the site has %q and the PDF %q (%v)", site, pdf, err)
	}
}
