package site_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/project"
)

func guide(changes files) files {
	all := files{
		"reprint.yaml":     "mounts: [docs]",
		"content/index.md": "[Guide](../docs/index.md), [again](/docs/z.md#part)",
		"content/news.md":  "# News",
		"docs/index.md": "---\nsidebar: true\n---\n# Guide\n\n## First\n\n- [Zed](z.md#part): a gloss\n  - [Deep](more/deep.md)\n- No link\n\n" +
			"## Prose\n\n[Inline](a.md)\n\n## Last\n\n1. [Ay](a.md)\n",
		"docs/z.md":                        "# Z\n\n## Part\n\n![A map](map.svg) [News](../content/news.md) [Built](../public/news.md)\n\n::: include _note.md",
		"docs/_note.md":                    "Included words.",
		"docs/map.svg":                     `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>`,
		"docs/a.md":                        "# A\n\n[code](../src/main.go#L3), [example](example), [its page](example/content/index.md)",
		"docs/more/deep.md":                "# Deep",
		"docs/bare.md":                     "---\nsidebar: false\n---\n# Bare",
		"docs/example/reprint.yaml":        "title: Another project",
		"docs/example/content/index.md":    "{{ unknown.value }}",
		"src/main.go":                      "package main",
		".env":                             "TOKEN=1",
		"docs/example/content/sources.bib": "@book{",
	}
	maps.Copy(all, changes)
	return all
}

func TestAMountedFolderJoinsTheSite(t *testing.T) {
	rendered := render(t, guide(nil))
	holds(t, rendered, "index.html", `<a href="docs/index.html">Guide</a>`, `href="docs/z.html#part"`)
	holds(t, rendered, "docs/z.html", `src="map.svg"`, `<a href="../news.html">News</a>`, `<a href="../news.html">Built</a>`, "Included words.")
	holds(t, rendered, "search-index.js", "Included words.")
	holds(t, rendered, "docs/a.html", "code, example, its page")
	for name := range rendered {
		if strings.Contains(name, "example") || strings.Contains(name, "main.go") {
			t.Errorf("%s is published", name)
		}
	}
	var order []string
	for _, page := range documenttest.Resolve(t, guide(nil)).Report.Pages {
		order = append(order, page.Path)
	}
	if !slices.IsSorted(order) {
		t.Errorf("the pages are out of order: %v", order)
	}
}

func TestAMountedPageLinksToTheRepository(t *testing.T) {
	rendered := render(t, guide(files{"reprint.yaml": "mounts: [docs]\nrepository: https://example.org/team/tool"}))
	holds(t, rendered, "docs/a.html", `"https://example.org/team/tool/blob/HEAD/src/main.go#L3"`,
		`"https://example.org/team/tool/blob/HEAD/docs/example"`, `"https://example.org/team/tool/blob/HEAD/docs/example/content/index.md"`)
}

func TestAFoldersIndexLaysOutItsSidebar(t *testing.T) {
	rendered := render(t, guide(nil))
	sidebar := regexp.MustCompile(`(?s)<nav class="sidebar".*?</details>(.*?)</nav>`)
	shown := sidebar.FindSubmatch(rendered["docs/more/deep.html"])
	if shown == nil {
		t.Fatal("a page below the folder has no sidebar")
	}
	words := strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(shown[1]), " "))
	if got := strings.Join(words, " "); got != "Guide First Zed Deep Last Ay" {
		t.Errorf("the sidebar reads %q", got)
	}
	holds(t, rendered, "docs/more/deep.html", `aria-current="page">Deep`, `rel="prev" href="../../docs/z.html"`, `rel="next" href="../../docs/a.html"`, "menus.css")
	for _, name := range []string{"news.html", "docs/bare.html"} {
		if sidebar.Match(rendered[name]) {
			t.Errorf("%s has a sidebar", name)
		}
	}
}

func TestFaultsInMountedPagesAndSidebars(t *testing.T) {
	for want, changes := range map[string]files{
		"docs/a.md:1: src/gone.go cannot be published":        {"docs/a.md": "[x](../src/gone.go)"},
		"docs/a.md:1: there is no page gone.md":               {"docs/a.md": "[x](../public/gone.md)"},
		"docs/a.md:1: .env cannot be published":               {"docs/a.md": "[x](../.env)"},
		"docs/a.md:1: there is no page docs/gone.md":          {"docs/a.md": "[x](gone.md)"},
		"content/news.md:1: src/main.go cannot be published":  {"content/news.md": "[x](../src/main.go)"},
		"is part of the external data maps":                   {"reprint.yaml": "mounts: [docs]\nexternal: {maps: docs/*.svg}"},
		"docs/a.md:2: sidebar: true belongs in the index.md":  {"docs/a.md": "---\nsidebar: true\n---\n"},
		"docs/index.md:2: sidebar is true or false":           {"docs/index.md": "---\nsidebar: [a.md]\n---\n"},
		"docs/index.md:2: the sidebar is made of this page's": {"docs/index.md": "---\nsidebar: true\n---\n"},
		"docs/a.md:1: a chart block takes its id":             {"docs/a.md": "```chart {echo #fig-a}\n```"},
	} {
		if _, err := documenttest.Try(t, guide(changes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func TestFoldersThatCannotBeMounted(t *testing.T) {
	for mounts, want := range map[string]string{
		"../docs": "no visible folder", ".git": "no visible folder", ".": "no visible folder", "gone": "there is no folder gone",
		"content/sub": "overlaps the folder content", "public": "overlaps the folder public", "compute": "overlaps the folder compute/frozen",
		"docs, docs/more": "overlaps the folder docs", "src": "src and content/src would be one folder",
	} {
		_, err := project.Load(documenttest.Folder(t, guide(files{"reprint.yaml": "mounts: [" + mounts + "]", "content/src/a.md": ""})))
		if err == nil || !strings.Contains(err.Error(), "reprint.yaml:1: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: wanted %q, got %v", mounts, want, err)
		}
	}
}

// The manual is built here without the studies, so that a broken link shows at once.
func TestTheManualBuildsWithEveryPageInItsSidebar(t *testing.T) {
	root := os.DirFS("../..")
	manual := files{"reprint.yaml": "mounts: [docs]\ndata: {survey: docs/synthetic-survey.json}", "content/index.md": "",
		"content/works.bib": "@book{a, title = {With a bibliography, a stray mention is a fault}}"}
	for name, text := range readAll(t, os.DirFS("../../docs")) {
		manual["docs/"+name] = text
		for _, link := range regexp.MustCompile(`\]\(\.\./([^)#]+)#?([^)]*)`).FindAllStringSubmatch(text, -1) {
			target := strings.Replace(link[1], "public/", "content/", 1)
			if info, err := fs.Stat(root, target); err == nil && info.IsDir() {
				manual[path.Join(target, "file")] = ""
			} else if err == nil && !strings.Contains(manual[target], "{#"+link[2]+"}") {
				manual[target] += "## A stand-in {#" + link[2] + "}\n"
			}
		}
	}
	rendered := render(t, manual)
	pages, _ := fs.Glob(root, "docs/*.md") // the pattern is valid
	for _, page := range pages {
		name := strings.TrimSuffix(page, ".md") + ".html"
		if !strings.Contains(string(rendered[name]), `<li><a href="`+path.Base(name)+`" aria-current="page">`) {
			t.Errorf("docs/index.md does not list %s", page)
		}
	}
	charts := string(rendered["docs/charts.html"])
	drawn, sources := strings.Count(charts, "<figcaption"), strings.Count(charts, "<div class=\"example\">\n<pre")
	if want := strings.Count(manual["docs/charts.md"], "\n```chart"); want < 16 || drawn != want || sources != want {
		t.Errorf("of %d charts, %d are drawn and %d sources are shown", want, drawn, sources)
	}
	holds(t, rendered, "docs/charts.html", `<body class="wide">`) // else there is no room beside a source
}
