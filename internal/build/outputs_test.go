package build_test

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/docx/docxtest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/review"
)

// everything is a page with every block and every inline. Each word that starts with zz stands in it once.
// Those that start with zzraw are sources, in code or TeX, which search leaves out. A ´ stands for a backtick.
var everything = `---
title: zztitle
subtitle: zzsubtitle
abstract: zzabstract
---

## zzheading

zztext {{ d.n }} ´zzcode´ $\text{zzmath}$ *zzstyled* [zzlink](https://example.org) ![](a.svg)[^n]<br>zzbroken

[^n]: zznote

- zzitem

> zzquote

---

´´´python
zzrawlisting
´´´

´´´{python}
#| label: both
zzrawcell
´´´

$$
\text{zzrawequation}
$$

![zzfigure](a.svg)

´´´chart
type: line
data: rows
x: x
y: y
caption: zzchart
´´´

| zzheader |
|---|
| zzcell |

: zztable

´´´widget
script: w.js
caption: zzwidget
fallback: zzfallback
´´´

::: details zzsummary
zzfolded
:::

::: tab zztabname
zztabbed
:::

::: card zzcardname
zzcarded
:::

::: {#fig-pair layout-ncol=2}
![zzleft](a.svg)

![zzright](a.svg)

zzpair
:::

zzterm
: zzdefined

\newpage

[zzspan]{.mark #here}

::: {.column-margin}
zzmargin
:::

::: if d.n > 0
zzbranch
:::

::: claim d.n > 0
zzclaimed
:::
` + everyCallout()

func everyCallout() (text string) {
	for _, kind := range markup.Callouts {
		text += "\n::: " + kind + " zznamed" + kind + "\nzzwithin" + kind + "\n:::\n"
	}
	return text
}

var plantedWords = regexp.MustCompile(`zz[a-z]+`).FindAllString(everything, -1)

func read(t *testing.T, page string) *build.Source {
	t.Helper()
	return build.Read(documenttest.Folder(t, documenttest.Files{
		"reprint.yaml":     "data:\n  d: d.json\n  rows: rows.csv\npdf:\n  all.pdf: [index.md]\ndocx:\n  all.docx: [index.md]\n",
		"d.json":           `{"n": 1}`,
		"rows.csv":         "x,y\n1,2\n2,3\n",
		"assets/w.js":      "",
		"content/a.svg":    `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>`,
		"content/index.md": strings.ReplaceAll(page, "´", "`"),

		"compute/frozen/index/cells/both.json": `{"outputs": [{"kind": "text", "lines": ["printed    1"]}, {"kind": "interactive", "lines": ["<p>"]}]}`,
	}))
}

func side(t *testing.T, page string) review.Side {
	t.Helper()
	source := read(t, page)
	set, report, err := source.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	return review.Side{Project: source.Project, Results: set, Report: report}
}

func TestTheSamplePageHasEveryBlockAndInline(t *testing.T) {
	lacking := map[reflect.Type]bool{}
	for _, visitor := range []reflect.Type{reflect.TypeFor[document.BlockVisitor](), reflect.TypeFor[document.InlineVisitor]()} {
		for method := range visitor.Methods() {
			lacking[method.Type.In(0)] = true
		}
	}
	for block := range document.Walk(side(t, everything).Report.Pages[0].AllBlocks()) {
		delete(lacking, reflect.TypeOf(block))
		if paragraph, ok := block.(*document.Paragraph); ok {
			for _, inline := range paragraph.Content {
				delete(lacking, reflect.TypeOf(inline))
			}
		}
	}
	if len(lacking) > 0 {
		t.Errorf("add to the page: %v", slices.Collect(maps.Keys(lacking)))
	}
}

func TestEveryOutputShowsEveryWord(t *testing.T) {
	files, err := read(t, everything).Render()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"index.html", "index.md", "search-index.js", "all.pdf", "all.docx"} {
		t.Run(name, func(t *testing.T) {
			shown := files[name]
			switch name {
			case "all.pdf":
				shown = pdftest.Run(t, shown, "pdftotext", "FILE", "-")
			case "all.docx":
				shown = []byte(docxtest.Open(t, shown).Text())
			}
			for _, word := range plantedWords {
				want := name != "search-index.js" || !strings.HasPrefix(word, "zzraw")
				if got := strings.Contains(string(shown), word); got != want {
					t.Errorf("holds %s: got %v, want %v", word, got, want)
				}
			}
		})
	}
}

func TestSearchHoldsWhatACellPrinted(t *testing.T) {
	files, err := read(t, everything).Render()
	if index := string(files["search-index.js"]); err != nil || !strings.Contains(index, "\n\"printed 1\",\n") {
		t.Errorf("got %v and\n%s", err, index)
	}
}

func TestTheDiffShowsAnEditOfAnyWord(t *testing.T) {
	old := side(t, everything)
	for _, word := range plantedWords {
		edits := review.Compare(old, side(t, strings.Replace(everything, word, "edited", 1))).Prose
		if len(edits) != 1 || !strings.Contains(edits[0].Old, word) || !strings.Contains(edits[0].New, "edited") {
			t.Errorf("an edit of %s gives %q", word, edits)
		}
	}
}
