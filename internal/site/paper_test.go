package site_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

const authorsInFull = `author:
  - name: First Author
    orcid: 0000-0002-1825-0097
    email: first@example.org
    corresponding: true
    affiliations: [{ref: u}, {name: Some <Lab>, city: Town}]
  - name: {given: Second, family: Author}
    attributes: [equal-contributor]
    affiliation: u
affiliations:
  - {id: u, name: A University, department: Statistics}
`

func TestTitleBlock(t *testing.T) {
	for name, project := range map[string]files{
		"in our page":    {"content/index.md": "---\n" + authorsInFull + "keywords: [one, two]\n---\nText."},
		"in Quarto's":    {"content/index.qmd": "---\n" + authorsInFull + "keywords: one, two\n---\nText."},
		"in the project": {"content/index.md": "---\nkeywords: one; two\n---\nText.", "reprint.yaml": authorsInFull + "pdf: {a.pdf: index.md}"},
	} {
		t.Run(name, func(t *testing.T) {
			rendered := render(t, project)
			holds(t, rendered, "index.html", "First Author<sup>1,2,*</sup>, Second Author<sup>1,†</sup>", "<sup>1</sup> Statistics, A University",
				`Correspondence: First Author, <a href="mailto:first@example.org">`, `href="https://orcid.org/0000-0002-1825-0097"`,
				"These authors contributed equally.", "<strong>Keywords:</strong> one, two", `<meta name="keywords" content="one, two">`)
			holds(t, rendered, "index.md", "Statistics, A University", "0000-0002-1825-0097", "**Keywords:** one, two")
			project["templates/page.html"] = "{{.Authors}}"
			holds(t, render(t, project), "index.html", "First Author, Second Author")
		})
	}
}

func TestFaultsOfAuthors(t *testing.T) {
	for author, want := range map[string]string{
		"{name: A, afiliation: B}":          `index.md:2: unknown key "afiliation" of an author`,
		"{name: A, affiliations: {ref: x}}": "index.md:2: no entry of affiliations: has the id x",
		"{name: A, orcid: 1234}":            "index.md:2: the ORCID of A should be",
		"{name: A, url: 'javascript:x'}":    "index.md:2: an author's url is a whole address",
		"{email: a@example.org}":            "index.md:2: this author has no name",
	} {
		_, err := documenttest.Try(t, files{"content/index.md": "---\nauthor: " + author + "\n---\n"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", author, err, want)
		}
	}
	notes := documenttest.Resolve(t, files{"content/index.md": "---\nauthor: {name: A, orcid: 0000-0002-1825-0079}\n---\n"}).Report.Notes
	if len(notes) != 1 {
		t.Errorf("a mistyped ORCID gives the notes %v", notes)
	}
}

func TestTermsFollowTheLanguage(t *testing.T) {
	const text = "See @tbl-a and @thm-a.\n\n| a |\n|---|\n| 1 |\n\n: Cap {#tbl-a}\n\n::: {#thm-a}\nTrue.\n:::\n\n::: {.callout-tip}\nDo.\n:::\n"
	rendered := render(t, files{
		"reprint.yaml":     "language: de-AT\nterms: {crossref-tbl-prefix: Tab., nav-next: <Vor>}",
		"content/index.md": text,
		"content/fr.md":    "---\nlanguage: fr\n---\n" + text,
		"content/own.qmd":  "---\nlang: en\ncrossref: {tbl-title: <T>, title-delim: ':'}\nlanguage: {en: {callout-tip-title: Hint}}\n---\n" + text,
		"content/file.qmd": "---\nlanguage: _own.yml\n---\n" + text,
		"content/_own.yml": "crossref-thm-title: Theorem",
	})
	holds(t, rendered, "index.html", ">Tab. 1</a>", "Tabelle 1.", ">Satz 1</a>", "Tipp", `aria-label="Suche"`, "&lt;Vor&gt;", `"Zoom in": "Vergrößern"`)
	holds(t, rendered, "index.md", "**Tabelle 1.**")
	holds(t, rendered, "404.html", "Seite nicht gefunden")
	holds(t, rendered, "fr.html", `lang="fr"`, ">Tableau 1</a>", "Théorème 1", "Conseil")
	holds(t, rendered, "own.html", "&lt;T&gt; 1:", "Hint", "Theorem 1")
	holds(t, rendered, "file.html", "Theorem 1", "Tabelle 1.")
}

const smallTable = "| a |\n|---|\n| 1 |\n\n: Cap "

func TestAppendicesAreLettered(t *testing.T) {
	const body = "---\nbibliography: a.bib\n---\n# Text {#sec-t}\n\n@sec-a, @sec-sub, @sec-b, @tbl-t, @tbl-a, @eq-b; @w.\n\n" +
		smallTable + "{#tbl-t}\n\n# References\n\nDIVIDER\n\n# First {#sec-a CLASS}\n\n## Sub {#sec-sub}\n\n" +
		smallTable + "{#tbl-a}\n\n# Second {#sec-b CLASS}\n\n$$ x $$ {#eq-b}\n"
	for _, spelling := range []struct{ page, divider, class string }{
		{"index.md", "", ".appendix"}, {"index.qmd", "", ".appendix"}, {"index.md", `\appendix`, ""}, {"index.qmd", "\\newpage\n\\appendix", ""},
		{"index.qmd", "```{=latex}\n\\appendix\n```", ""}, {"index.Rmd", "# (APPENDIX) Appendix {-}", ""},
	} {
		page := strings.NewReplacer("DIVIDER", spelling.divider, "CLASS", spelling.class, "---\nbib", "---\ntitle: T\nbib").Replace(body)
		rendered := render(t, files{"content/" + spelling.page: page, "content/a.bib": "@book{w, author={Writer, A}, title={Work}, year=2000}"})
		holds(t, rendered, "index.md", "[Appendix A]", "[Section A.1]", "[Appendix B]", "[Table 1]", "[Table A.1]", "[Equation B.1]",
			"## 1 Text", "## References", "## A First", "### A.1 Sub", "## B Second")
		if twin := string(rendered["index.md"]); strings.LastIndex(twin, "Work") > strings.Index(twin, "## A First") {
			t.Errorf("with %v, the references follow the appendices:\n%s", spelling, twin)
		}
	}
}

func TestASectionAfterAMarkedAppendixIsNone(t *testing.T) {
	page := "---\ntitle: T\nnumbered: true\n---\n# One\n\n# More {.appendix -}\n\n## Data\n\n## Code\n\n# Two\n\n" + smallTable + "\n"
	holds(t, render(t, files{"content/index.md": page}), "index.md", "## More", "### A Data", "### B Code", "## 2 Two", "Table 1.")
}

func TestMacrosHoldBeyondTheirFormula(t *testing.T) {
	const use, defined = "$\\v{x}$\n", `\newcommand{\v}[1]{\mathbf{#1}}`
	for name, project := range map[string]files{
		"project's text":  {"reprint.yaml": "macros: |\n  " + defined, "content/index.md": use},
		"project's file":  {"reprint.yaml": "macros: m.tex", "m.tex": defined, "content/index.md": use},
		"project's names": {"reprint.yaml": `macros: {v: '\mathbf{#1}'}`, "content/index.md": use},
		"page's own":      {"reprint.yaml": "macros: {v: y}", "content/index.md": "---\nmacros: '" + defined + "'\n---\n" + use},
		"header":          {"content/index.md": "---\nheader-includes:\n  - \\usepackage{x}\n  - '" + defined + "'\n---\n" + use},
		"PDF's header":    {"content/_quarto.yml": "format: {html: default, pdf: {include-in-header: _m.tex}}", "content/_m.tex": defined, "content/index.qmd": use},
		"MathJax's": {
			"content/_m.html":   `<script>MathJax = {tex: {macros: {RR: "{\\bf R}",` + "\n" + `v: ["\\mathbf{#1}", 1]}}};</script>`,
			"content/index.qmd": "---\ninclude-in-header: _m.html\n---\n" + use,
		},
		"earlier chapter": {"content/_quarto.yml": "book: {chapters: [a.qmd, index.qmd]}", "content/a.qmd": "# A\n\n" + defined, "content/index.qmd": use},
	} {
		t.Run(name, func(t *testing.T) { holds(t, render(t, project), "index.html", "𝐱") })
	}
	_, err := documenttest.Try(t, files{"reprint.yaml": "title: T\nmacros: |\n  \\def\\a{b}\n  \\newcommand{c}{d}", "content/index.md": ""})
	if err == nil || !strings.Contains(err.Error(), `reprint.yaml:4: \newcommand needs a name`) {
		t.Errorf("got %v", err)
	}
}

func TestOurPagesTakeLabelsAndAnyWidth(t *testing.T) {
	page := "$$ a \\label{one} $$\n\nBy \\eqref{one}.\n\n![](a.svg){width=\\textwidth} ![](a.svg){width=2.54cm} ![](a.svg){width=0.5\\linewidth}\n"
	rendered := render(t, files{"content/index.md": page, "content/a.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`})
	holds(t, rendered, "index.html", ">(1)</a>", "width: 100%", "width: 96px", "width: 50%")
}

func TestAppendixMarkWithinAChapterChangesNoNumber(t *testing.T) {
	project := files{"content/_quarto.yml": "book: {chapters: [index.qmd]}", "content/index.qmd": "# One\n\n\\appendix\n\n## Sub\n"}
	holds(t, render(t, project), "index.md", "1.1 Sub")
}

func TestProjectKeysSurviveLooseYAML(t *testing.T) {
	project := files{"reprint.yaml": "title: ,a\nmacros: {v: z}", "content/index.md": "$\\v$"}
	holds(t, render(t, project), "index.html", "<mi>z</mi>")
}
