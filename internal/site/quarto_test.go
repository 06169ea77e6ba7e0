package site_test

import (
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// inPlace returns a project whose pages fill its folder.
func inPlace(project files) files {
	project["reprint.yaml"] += "content: .\n"
	return project
}

// wantIn checks that each of the site's files holds its pieces, in their order.
func wantIn(t *testing.T, site map[string][]byte, want map[string][]string) {
	t.Helper()
	for name, pieces := range want {
		rest := strings.ReplaceAll(string(site[name]), "\u00a0", " ")
		for _, piece := range pieces {
			_, after, found := strings.Cut(rest, piece)
			if !found {
				t.Errorf("%s lacks %q in its place:\n%s", name, piece, site[name])
				break
			}
			rest = after
		}
	}
}

const dot = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>`

func TestABookIsNumberedByChapter(t *testing.T) {
	project := inPlace(files{
		"_quarto.yml": `
book:
  title: On rents
  author: The survey team
  chapters:
    - index.qmd
    - part: part.qmd
      chapters: [z.qmd, ./a.qmd]
    - part: Last things
      chapters: [notes.qmd]
  appendices: [data.qmd]
format: {html: default, pdf: default}
`,
		"index.qmd": "# Preface {.unnumbered}\n\n@sec-z, @sec-deep, @fig-a, @sec-data, @tbl-data and [this](#plain).\n\n## Thanks\n",
		"part.qmd":  "# Basics\n",
		"z.qmd":     "# Zones {#sec-z}\n\n## One\n\n![Z](dot.svg){#fig-z}\n",
		"a.qmd":     "---\ntitle: Areas\n---\n\n## Plain\n\n### Deep {#sec-deep}\n\n![A](dot.svg){#fig-a}\n",
		"notes.qmd": "# Notes {.unnumbered}\n\n## Loose\n",
		"data.qmd":  "# Data {#sec-data}\n\n|a|\n|-|\n|1|\n\n: Rows {#tbl-data}\n",
		"stray.qmd": "No chapter.",
		"dot.svg":   dot,
	})
	site := render(t, project)
	wantIn(t, site, map[string][]string{
		"index.md": {
			"# On rents", "The survey team", "## Preface", "[Chapter 1](z.md)", "[Section 2.1.1](a.md#sec-deep)", "[Figure 2.1](a.md#fig-a)",
			"[Appendix A](data.md)", "[Table A.1](data.md#tbl-data)", "[this](a.md#plain)", "### Thanks",
		},
		"z.md":     {"# 1 Zones", "## 1.1 One", "Figure 1.1"},
		"notes.md": {"# Notes", "## Loose"},
		"a.html": {
			`href="On-rents.pdf"`, ">Preface<", ">Basics<", ">1 Zones<", `aria-current="page">2 Areas<`, "<span>Last things<", ">Appendices<", ">A Data<",
			`rel="prev" href="z.html"`, `rel="next" href="notes.html"`,
		},
	})
	if site["stray.html"] != nil {
		t.Error("a file that is no chapter is a page")
	}
	if editions := documenttest.Resolve(t, project).Project.PDFs; len(editions) != 1 || len(editions[0].Pages) != 6 {
		t.Errorf("the book's editions are %v", editions)
	}
}

func TestBookdownHasPartsInItsHeadings(t *testing.T) {
	wantIn(t, render(t, inPlace(files{
		"index.Rmd": "--- \ntitle: On rents\nsite: bookdown::bookdown_site\nbibliography: [a.bib, written.bib]\n---\n\n# Start\n",
		"01.Rmd":    "# (PART) Basics {-}\n\n# Zones {#zones}\n\nSee \\@ref(data) and @a.\n\n# Areas\n\n## Small\n",
		"02.Rmd":    "# (APPENDIX) Appendix {-}\n\n# Data {#data}\n",
		"a.bib":     "@book{a, author={Avon, B}, year=2001, title={T}}",
	})), map[string][]string{
		"index.md": {"# On rents", "## 1 Start"},
		"01.md":    {"# 2 Zones", "[A](02.md)", "Avon (2001)", "## 3 Areas", "### 3.1 Small"},
		"01.html":  {"<span>Basics<", ">2 Zones<", "<span>Appendix<", ">A Data<"},
	})
}

func TestAWebsiteHasItsMenus(t *testing.T) {
	site := render(t, inPlace(files{
		"_quarto.yml": `
website:
  page-navigation: true
  page-footer: {left: "By *us*", right: [{icon: github, href: "https://example.org/us"}]}
  navbar:
    left:
      - text: Guide
      - {text: "<More> & more", menu: [b.qmd, "---", {text: CV, href: assets/cv.txt}, soon.qmd]}
  sidebar:
    - {title: Guide, contents: [{section: Steps, contents: "guide/*"}]}
    - {id: other, contents: [b.qmd]}
`,
		"index.qmd":     "Home",
		"b.qmd":         "---\ntitle: Bee\naliases: [/old/bee.html]\n---\n",
		"soon.qmd":      "---\ndraft: true\n---\n",
		"guide/a.qmd":   "---\ntitle: Second\norder: 2\n---\n",
		"guide/z.qmd":   "---\ntitle: First\norder: 1\n---\n",
		"assets/cv.txt": "CV",
	}))
	wantIn(t, site, map[string][]string{
		"guide/z.html": {
			`<a href="z.html" aria-current="page">Guide<`, "&amp; more</summary>", `href="../b.html">Bee<`, `href="../assets/cv.txt">CV<`,
			`class="sidebar"`, ">Steps<", ">First<", ">Second<", `rel="next" href="a.html"`, "By <em>us</em>", ">GitHub</a>",
		},
		"old/bee.html":  {"url=../b.html"},
		"assets/cv.txt": {"CV"},
	})
	if home := string(site["index.html"]); strings.Contains(home, `class="sidebar"`) || strings.Contains(home, "soon") {
		t.Errorf("the home page has a sidebar or a draft:\n%s", home)
	}
}

func TestListingsChooseAndSort(t *testing.T) {
	site := render(t, inPlace(files{
		"_quarto.yml": "website: {site-url: 'https://example.org/'}",
		"index.qmd": `---
listing:
  - {id: latest, contents: [posts, "!posts/c.qmd"], sort: date desc, feed: true}
  - {id: rents, contents: "posts/*.qmd", type: table, fields: [title, rooms], include: {categories: rent}, sort: rooms}
  - {contents: talks/list.yml, type: grid, max-items: 1}
---
::: {#latest}
:::

Between.

::: {#rents}
:::
`,
		"posts/a.qmd":    "---\ntitle: Ash\ndate: 12/31/2023\ncategories: [rent]\nrooms: 10\nimage: dot.svg\n---\nAsh & elm.\n",
		"posts/b.qmd":    "---\ntitle: Birch\ndate: 2024-01-02\ncategories: [rent, size]\nrooms: 9\ndescription: Of birches\n---\n",
		"posts/c.qmd":    "---\ntitle: Cedar\ndate: 2025-01-01\n---\n",
		"posts/dot.svg":  dot,
		"talks/list.yml": "- {title: A talk, path: 'https://example.org/talk'}\n- {title: Another}",
	}))
	wantIn(t, site, map[string][]string{
		"index.md": {
			"[Birch](posts/b.md)", "Of birches", "Jan 2, 2024", "[Ash](posts/a.md)", "elm.", "Dec 31, 2023", "posts/dot.svg", "Between.",
			"Title | Rooms", "[Birch](posts/b.md) | 9", "[Ash](posts/a.md) | 10", "[A talk](https://example.org/talk)",
		},
		"index.xml": {"<link>https://example.org/posts/b.html</link>", "02 Jan 2024", "Ash &amp;amp; elm."},
	})
	if twin := string(site["index.md"]); strings.Contains(twin, "Cedar") || strings.Contains(twin, "Another") {
		t.Errorf("a listing has too much:\n%s", twin)
	}
}

func TestOnlyWhatIsAskedForIsPublished(t *testing.T) {
	site := render(t, inPlace(files{
		"reprint.yaml": "pages: ['!b.qmd']\n",
		"_quarto.yml":  "project: {render: [index.qmd, b.qmd, soon.qmd], output-dir: docs, resources: ['*.csv', '!raw', slides, '*.qmd', '!c.qmd', '!b.qmd', '!index.qmd']}",
		"index.qmd":    "[Slides](slides/)\n\n{{< include parts/_a.qmd >}}\n{{< include _empty.qmd >}}\n",
		"parts/_a.qmd": "![](near.svg) ![](top.svg)", "_empty.qmd": "", "parts/near.svg": dot, "top.svg": dot,
		"b.qmd": "", "c.qmd": "", "soon.qmd": "---\ndraft: true\n---\n", "notes.txt": "",
		"data/a.csv": "", "raw/b.csv": "", "docs/c.csv": "", ".hidden/d.csv": "", "renv/e.csv": "", "_freeze/f.csv": "",
		"slides/index.html": "", "slides/.env": "",
	}))
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(site)), func(name string) bool { return strings.HasPrefix(name, "assets/") })
	want := ".nojekyll 404.html _empty.qmd data/a.csv index.html index.md llms.txt parts/_a.qmd parts/near.svg search-index.js slides/index.html top.svg"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the site has %s\nand not     %s", got, want)
	}
}

func TestOnlyOurOwnPagesFailOnADeadLink(t *testing.T) {
	for _, text := range []string{"[a](b.qmd)", "[a](#b)", "![a](b.png)", "@fig-b", "[a](b/)", "[a](/b.html)"} {
		resolved, err := documenttest.Try(t, files{"content/a.qmd": text})
		if err != nil || len(resolved.Report.Notes) != 1 {
			t.Errorf("in a .qmd, %s gives %v and the notes %v", text, err, resolved.Report.Notes)
		}
		if _, err := documenttest.Try(t, files{"content/a.md": text}); err == nil {
			t.Errorf("in a .md, %s gives no fault", text)
		}
	}
}

// However pages lie and name each other, every address in the site leads to a file of it.
func TestEveryAddressOfAQuartoSiteExists(t *testing.T) {
	address := regexp.MustCompile(`(?:href|src)="([^"#]+)`)
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		stem := func() string { return pick("", "a/", "a/b/", "c/") + pick("index", "x", "y") }
		spelled := func() string { return "/" + pick(stem()+".qmd", stem()+".html", path.Dir(stem())+"/") }
		project := files{"_quarto.yml": fmt.Sprintf("website: {navbar: {left: [{href: %s}]}, sidebar: {contents: %s}}", spelled(), pick("auto", "a", spelled()))}
		for range 1 + random.IntN(6) {
			project[stem()+".qmd"] = fmt.Sprintf("---\nlisting: %s\ndraft: %s\n---\n[A link](%s)\n", pick("table", "grid", "false"), pick("true", "false", "false"), spelled())
		}
		site := render(t, inPlace(project))
		for name, data := range site {
			if path.Ext(name) != ".html" || name == "404.html" {
				continue
			}
			for _, match := range address.FindAllStringSubmatch(string(data), -1) {
				if to := path.Join(path.Dir(name), html.UnescapeString(match[1])); site[to] == nil {
					t.Errorf("seed %d: %s leads to %s, which is missing", seed, name, to)
				}
			}
		}
	}
}

func TestAnRMarkdownSiteHasItsBarAndNoFolders(t *testing.T) {
	site := render(t, inPlace(files{
		"_site.yml": "navbar: {title: Flats, left: [{text: Who, href: about.html}, {icon: fab fa-github, href: 'https://example.org'}]}",
		"about.Rmd": "# About", "rents.Rmd": "# Rents", "old/a.Rmd": "",
	}))
	wantIn(t, site, map[string][]string{"index.html": {">Flats<", `href="about.html">Who<`, ">GitHub<", `href="rents.html">Rents<`}})
	if site["old/a.html"] != nil {
		t.Error("a file in a folder is a page")
	}
}

func TestTheLogoOfABarIsTheSites(t *testing.T) {
	for _, settings := range []string{
		"website: {navbar: {logo: img/dot.svg}}",
		"website: {sidebar: {logo: /img/dot.svg}}",
		"website: {navbar: {logo: gone.svg}, sidebar: [{id: a}, {logo: {light: {path: img/dot.svg}}}]}",
		"book: {chapters: [index.qmd], sidebar: {logo: img/dot.svg}}",
	} {
		site := render(t, inPlace(files{"_quarto.yml": settings, "index.qmd": "Home", "img/dot.svg": dot}))
		if string(site["assets/site-logo.svg"]) != dot || !strings.Contains(string(site["index.html"]), `<img src="assets/site-logo.svg"`) {
			t.Errorf("there is no logo with %s", settings)
		}
	}
}

func TestEachOfSeveralSidebarsGivesItsTools(t *testing.T) {
	settings := "website: {sidebar: [{id: a, tools: [{icon: github, href: 'https://example.org/us'}]}, {id: b}]}"
	wantIn(t, render(t, inPlace(files{"_quarto.yml": settings, "index.qmd": "Home"})), map[string][]string{"index.html": {">GitHub<"}})
}
