package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// wantPages checks the outline that each text gives as a file of some name. A ´ stands for a backtick.
func wantPages(t *testing.T, name string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		resolved, err := documenttest.Try(t, withFit(files{"content/" + name: strings.ReplaceAll(text, "´", "`")}))
		if got := outline(resolved.Report.Pages[0].AllBlocks()); got != want || err != nil {
			t.Errorf("%q\ngot  %q\nwant %q\n%v", text, got, want, err)
		}
	}
}

func TestFloatDivs(t *testing.T) {
	wantPages(t, "p.md", map[string]string{
		"::: {#fig-x}\n![](map.svg)\n\nA *map*\n:::\n\n@fig-x": "Figure 1 #fig-x A style0(map) map.svg\nlink(Figure 1 -> p.md#fig-x)",
		"::: {.table-float}\n|a|\n|-|\n|1|\n\nOne\n:::":        "Table 1 #table-a One|1",
		"::: {#tbl-x}\n![](map.svg)\n\nScanned\n:::":           "Table 1 #tbl-x Scanned map.svg",
		"::: {#lst-x}\n    code\n\nSome code\n:::":             "group Listing 1 #lst-x Some code\nListing",
		":::: {#fig-x layout-ncol=2}\n![A](map.svg){#fig-a}\n\n::: {#fig-b}\nText\n\nB\n:::\n\nBoth\n:::\n\n![C](map.svg){#fig-c}\n\n@fig-b": "group Figure 1 #fig-x Both\n" +
			"row [50 50]\nFigure 1 (a) #fig-a A map.svg\ngroup Figure 1 (b) #fig-b B\nText\nFigure 2 #fig-c C map.svg\nlink(Figure 1 (b) -> p.md#fig-b)",
	})
}

func TestLayouts(t *testing.T) {
	wantPages(t, "p.md", map[string]string{
		"::: {layout=\"[[3, -1, 1], [1]]\"}\na\n\nb\n\nc\n:::":                                "row [60 20 20]\na\nb\nc",
		"::: {layout-nrow=2}\na\n\nb\n\nc\n:::":                                               "row [50 50]\na\nb\nrow [50 50]\nc",
		"::: {.columns}\n::: {.column width=\"30%\"}\na\n:::\n::: {.column}\nb\n:::\n:::":     "row [30 70]\na\nb",
		"::: {.grid}\n::: {.g-col-12 .g-col-md-3}\na\n:::\n::: {.g-col-9}\nb\n:::\n:::":       "row [25 75]\na\nb",
		"::: {.content-visible when-format=\"pdf\"}\na\n:::\n::: {.column-margin #m}\nb\n:::": "div #m margin=true\nb",
		"::: {.panel-tabset}\n## A\na\n\n### Low\n## B\nb\n:::":                               "2 tabs\na\nh2 #low Low\nb",
	})
}
