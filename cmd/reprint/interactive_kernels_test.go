//go:build kernels

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestKernelsFiguresWorkOffline(t *testing.T) {
	figures := []struct{ language, label, code, drawn string }{
		{"python", "fig-plotly", "import plotly.express as px\npx.bar(x=[1, 2], y=[3, 4])", `document.querySelectorAll(".point").length === 2`},
		{"python", "fig-map", "px.choropleth(locations=['FRA'], color=[1])", `document.querySelector(".choroplethlocation")`},
		{"python", "fig-altair", "import altair as alt\nalt.Chart(px.data.iris()).mark_point().encode(x='petal_width')", `document.querySelectorAll(".mark-symbol path").length === 150`},
		{"python", "fig-bokeh", "import bokeh.plotting as b\nb.output_notebook()\np = b.figure(); p.line([1, 2], [3, 4]); b.show(p)", `document.querySelector(".bk-Figure")?.clientHeight === 600`},
		{"python", "fig-film", "import matplotlib.pyplot as plt, matplotlib.animation as a, IPython.display as d\nf = plt.figure(); plt.close()\n" +
			"d.HTML(a.FuncAnimation(f, lambda i: None, frames=2).to_jshtml())", `document.images[0].naturalWidth && document.querySelector(".fa-play").offsetWidth`},
		{"r", "fig-dt", "DT::datatable(head(mtcars))", `document.querySelectorAll("tbody tr").length === 6`},
		{"r", "fig-r", "plotly::plot_ly(plotly::highlight_key(cars), x = ~speed, y = ~dist, type = 'scatter', mode = 'markers')", `document.querySelectorAll(".point").length === 50`},
	}
	pages := map[string]string{"index.md": "# Figures\n", "_quarto.yml": "project: {type: website}\n"}
	for _, f := range figures {
		pages[f.language+".qmd"] += "```{" + f.language + "}\n#| label: " + f.label + "\n#| fig-cap: Shown\n" + f.code + "\n```\n\n"
	}
	dir := builtProject(t, pages)
	first, err := readTree(dir)
	must(t, err)
	runCommand(t, "build", "-C", dir, "--rerun", "all")
	second, err := readTree(dir)
	must(t, err)
	if differing := differingFiles(first, second); differing != nil {
		t.Errorf("two runs differ in %v", differing)
	}
	if !strings.Contains(first["public/python.md"], "fig-altair.1.svg") {
		t.Errorf("Altair's chart has no picture:\n%s", first["public/python.md"])
	}
	site := browsertest.FromDisk(t, filepath.Join(dir, "public"))
	for _, f := range figures {
		t.Run(f.label, func(t *testing.T) { site.Open(t, f.language+"_files/"+f.label+".html").Wait(f.drawn) })
	}
	page := site.Open(t, "python.html#fig-bokeh")
	page.Wait(`document.querySelector("#fig-bokeh iframe").height === "600"`)
}
