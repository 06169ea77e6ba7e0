package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

const chartOfARow = "```chart\n" + `type: scatter
data: sales
x: year
y: n
x_axis: {title: "x *{{ row.region }}*"}
labels: {n: "n {{ row.n }} \\{{ own }}"}
lines: [{y: 1, label: "line {{ row.region }}"}]
alt: "alt {{ row.region }}"
switches:
  - label: "switch {{ row.region }}"
    options:
      - {label: "one {{ row.region }}"}
      - {label: two, y_axis: {title: "y {{ row.region }}"}}
` + "```\n"

func northEast(t *testing.T, body string) []document.Block {
	t.Helper()
	report := documenttest.Resolve(t, withSales("", files{"content/[region]-[year].md": eachSale + body, "content/a.svg": "<svg/>"})).Report
	return report.Page("north-east-2024.md").Blocks
}

func TestAChartsWordsHoldValues(t *testing.T) {
	drawn := northEast(t, chartOfARow)[0].(*document.Chart).Chart
	script, err := drawn.Script()
	if err != nil {
		t.Fatal(err)
	}
	words := string(script) + drawn.Alt()
	for _, want := range []string{"x *North East*", "n 2 {{ own }}", "line North East", "alt North East", "switch North East", "one North East", "y North East"} {
		if !strings.Contains(words, want) {
			t.Errorf("%q is not in %s", want, words)
		}
	}
}

func TestAnImagesDescriptionHoldsValues(t *testing.T) {
	for _, image := range []string{
		`![A](a.svg){alt="Map of {{ row.region }}"}`,
		`![A](a.svg){fig-alt="Map of {{row.region}}"}`,
		`<figure><img src="a.svg" alt="Map of {{ row.region }}"><figcaption>A</figcaption></figure>`,
	} {
		if alt := northEast(t, image)[0].(*document.Figure).Image.Alt; alt != "Map of North East" {
			t.Errorf("%s is described as %q", image, alt)
		}
	}
}

func TestAMisspeltValueInALabelIsAFault(t *testing.T) {
	page := eachSale + strings.Replace(chartOfARow, "alt {{ row.region }}", "{{ row.regoin }}", 1)
	_, err := documenttest.Try(t, withSales("", files{"content/[region]-[year].md": page}))
	if err == nil || !strings.Contains(err.Error(), "regoin") {
		t.Errorf("got %v", err)
	}
}
