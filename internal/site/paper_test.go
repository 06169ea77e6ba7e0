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
