//go:build browsers

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// tour is a browser on a site, in one test.
type tour struct {
	*testing.T
	browser *browsertest.Browser
	site    browsertest.Site
}

func (t tour) open(path string) browsertest.Window {
	t.Helper()
	return t.browser.Open(t.T, t.site, path)
}

// keep saves a screenshot if REPRINT_SCREENSHOTS names a folder.
func (t tour) keep(w browsertest.Window, name string) {
	if dir := os.Getenv("REPRINT_SCREENSHOTS"); dir != "" {
		w.Screenshot(filepath.Join(dir, t.browser.Name+"-"+name+".png"))
	}
}

// TestOtherBrowsers takes Firefox and WebKit along the main paths. The details are tested in Chromium.
func TestOtherBrowsers(t *testing.T) {
	sample := browsertest.Listening(t, sampleSite(t))
	showcase := browsertest.Listening(t, cmp.Or(os.Getenv("REPRINT_SITE"), filepath.Join(fixture.Root(t), "public")))
	paths := []struct {
		name, site string
		follow     func(tour)
	}{
		{"errors are heard", sample, hearErrors}, {"maths", sample, readMaths}, {"tabs", sample, switchTabs}, {"charts", sample, zoomCharts},
		{"search", sample, search}, {"frames", sample, drawFrames}, {"dark", sample, turnDark}, {"widgets", showcase, workWidgets},
	}
	for _, engine := range browsertest.Engines {
		t.Run(engine.Name, func(t *testing.T) {
			t.Parallel()
			browser := engine.Start(t)
			for _, path := range paths {
				t.Run(path.name, func(t *testing.T) {
					browsertest.Both(t, path.site, func(t *testing.T, site browsertest.Site) { path.follow(tour{t, browser, site}) })
				})
			}
			t.Run("preview", func(t *testing.T) { reloadPreview(t, browser) })
		})
	}
}

const twoTabs = "::: tab Avon\nThe larger.\n::: tab Brent\nThe smaller has a harbour.\n:::\n"

// sampleSite has every chart of the manual, and the formulas of the typesetter's gallery.
func sampleSite(t *testing.T) string {
	root := fixture.Root(t)
	var charts, maths strings.Builder
	for _, block := range regexp.MustCompile("(?s)```chart \\{echo\\}\n(.*?)```").FindAllStringSubmatch(readFile(t, root, "docs", "charts.md"), -1) {
		charts.WriteString("```chart\n" + block[1] + "```\n\n")
	}
	for _, check := range formulaChecks {
		maths.WriteString("$$" + check.tex + "$$\n\n")
	}
	for formula := range strings.Lines(readFile(t, root, "internal", "typeset", "tex", "testdata", "gallery.txt")) {
		maths.WriteString("$$\n" + formula + "$$\n\n")
	}
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"reprint.yaml": "data: {survey: survey.json}", "survey.json": readFile(t, root, "docs", "synthetic-survey.json"),
		"content/index.md":     "# Towns\n\n" + twoTabs,
		"content/charts.md":    charts.String(),
		"content/maths.md":     maths.String(),
		"content/figure.ipynb": savedChart(700),
	})
	runCommand(t, "build", "-C", dir)
	writeFiles(t, dir, map[string]string{
		"public/faulty.html": `<!doctype html><meta charset="utf-8"><script src="absent.js"></script>
			<script>console.error("logged"); throw new Error("thrown")</script>`,
	})
	return filepath.Join(dir, "public")
}

func hearErrors(t tour) {
	w := t.open("faulty.html")
	w.Wait("heardProblems.length === 3")
	if heard := strings.Join(w.Problems(), " "); !regexp.MustCompile("absent.js.*logged.*(thrown|Script error)").MatchString(heard) {
		t.Errorf("heard %q", heard)
	}
}

// formulaChecks say where the parts of a formula lie. box(selector, n) is the place of its nth such element.
var formulaChecks = []struct{ tex, holds string }{
	{`\left( \frac{\frac{a}{b}}{c} \right)`, `box("mo").height > 0.8 * box("mfrac").height`},
	{`\frac{\frac{a}{b}}{a}`, `box("mi").width < 0.9 * box("mi", 2).width`},
	{`\begin{aligned} a + b &= c \\ d &= e \end{aligned}`, `box("mi", 1).right < box("mo", 1).left + 1 && Math.abs(box("mo", 1).x - box("mo", 2).x) < 1.5`},
	{`\hat x`, `box("mover").height < 1.9 * box("mi").width`},
}

func readMaths(t tour) {
	w := t.open("maths.html")
	w.Wait(`[...document.fonts].some((font) => font.family.includes("Latin Modern Math") && font.status === "loaded")`)
	t.keep(w, "maths")
	for i, check := range formulaChecks {
		const box = `(selector, n = 0) => document.querySelectorAll("math")[%d].querySelectorAll(selector)[n].getBoundingClientRect()`
		w.Wait(fmt.Sprintf("((box) => %s)("+box+")", check.holds, i))
	}
	w.Box("footer")
	t.keep(w, "maths-end")
}

func switchTabs(t tour) {
	w := t.open("index.html")
	w.WaitText("[role=tabpanel]:not([hidden])", "The larger")
	w.Click("[role=tab]:last-child")
	w.WaitText("[role=tabpanel]:not([hidden])", "The smaller")
}

// drawing is an expression for what the canvases in an element show.
func drawing(selector string) string {
	return fmt.Sprintf(`[...document.querySelector(%q).querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()).join()`, selector)
}

// redraws wants an action to change what an element's canvases show.
func redraws(w browsertest.Window, selector string, action func()) {
	browsertest.Eval[bool](w, "Boolean(window.before = "+drawing(selector)+")")
	action()
	w.Wait(drawing(selector) + " !== window.before")
}

// hasColour is a function that tells whether an element's canvases have more than greys.
const hasColour = `((element) => [...element.querySelectorAll("canvas")].some((canvas) => {
	const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
	for (let i = 0; i < pixels.length; i += 4) if (Math.abs(pixels[i] - pixels[i + 2]) > 40) return true;
}))`

func zoomCharts(t tour) {
	w := t.open("charts.html")
	kinds, err := os.ReadDir(filepath.Join(fixture.Root(t), "assets", "chart-kinds"))
	if must(t.T, err); w.Count(`script[src*="chart-kinds/"]`) != len(kinds) {
		t.Errorf("the page lacks one of the %d kinds", len(kinds))
	}
	zoomed := 0
	for i := range browsertest.Eval[int](w, `[...document.querySelectorAll(".chart")].map((chart, i) => (chart.id = "c" + i)).length`) {
		chart := fmt.Sprint("#c", i)
		w.Box(chart)
		w.Wait(fmt.Sprintf("%s(document.querySelector(%q))", hasColour, chart))
		t.keep(w, fmt.Sprint("chart-", i))
		if w.Count(chart+" .chart-zooms") == 0 {
			continue
		}
		zoom := fmt.Sprintf(`echarts.getInstanceByDom(document.querySelector("%s .chart-plot")).getOption().dataZoom[0]`, chart)
		w.Hover(w.Box(chart+" .chart-plot").At(0.5, 0.5))
		w.Click(chart + " .chart-zoom button")
		w.Wait(zoom + ".start === 25")
		if zoomed++; zoomed == 1 {
			plot := w.Box(chart + " .chart-plot")
			w.Drag(plot.At(0.6, 0.5), plot.At(0.4, 0.5))
			w.Wait(zoom + ".start > 26")
		}
	}
	if zoomed == 0 {
		t.Error("no chart zooms")
	}
}

func search(t tour) {
	w := t.open("maths.html")
	w.Click(".open-search")
	w.Wait(`document.activeElement.type === "search"`)
	w.Type("harbour")
	w.WaitText("dialog.search ol", "The smaller has a harbour")
	t.keep(w, "search")
	w.Click("dialog.search ol a")
	w.WaitVisible("mark.found") // in a tab that was closed
}

func drawFrames(t tour) {
	w := t.open("figure.html")
	w.Wait(`Math.abs(document.querySelector("#fig-chart iframe").height - 190) < 30`)
	t.keep(w, "frame")
	w.InFrame(0, func() { w.WaitVisible("svg .mark-rect path") })
}

func turnDark(t tour) {
	const isDark = `getComputedStyle(document.querySelector("article")).color.match(/\d+/)[0] > 160`
	w := t.open("charts.html")
	w.WaitVisible(".chart-ready")
	w.Wait("!(" + isDark + ")")
	redraws(w, ".chart", func() { w.Click(".switch-theme") })
	w.Wait(isDark)
	t.keep(w, "dark")
	w.Click(".switch-theme")
	w.Wait("!(" + isDark + ")")
}

func workWidgets(t tour) {
	open := func(page string) browsertest.Window {
		w := t.open(page + ".html")
		w.Wait(`document.querySelector('.widget[data-state="ready"]') &&
			![...document.querySelectorAll('.widget:not([data-state="ready"]), [aria-busy="true"]')].some((e) => e.offsetWidth > 0)`)
		w.Box(`.widget[data-state="ready"]`)
		t.keep(w, filepath.Base(page))
		return w
	}
	for _, page := range []string{"regimes/index", "regimes/pipeline-3", "regimes/any-hour"} {
		open(page)
	}

	w := open("regimes/pipeline-1")
	w.Wait(hasColour + `(document.querySelector(".regime-map"))`)
	redraws(w, ".regime-map", func() { w.Click(`#fig-pca-map [aria-label="Zoom in"]`) })
	theMap := w.Box(".regime-map")
	redraws(w, ".regime-map", func() { w.Drag(theMap.At(0.5, 0.5), theMap.At(0.3, 0.4)) })

	w = open("timing/bars")
	readings := w.Text(".timing-bar dl")
	handle := w.Box(".timing-bar .handle")
	w.Drag(handle.At(0.5, 0.5), handle.At(-3, 0.5))
	w.Wait(fmt.Sprintf(`document.querySelector(".timing-bar dl").innerText !== %q`, readings))
}

func reloadPreview(t *testing.T, browser *browsertest.Browser) {
	dir := t.TempDir()
	save := func(opening string) {
		writeFiles(t, dir, map[string]string{"content/index.md": opening + "\n\n" + twoTabs + strings.Repeat("\nA paragraph.\n", 200)})
	}
	save("First version.")
	w := browser.Open(t, browsertest.Site(startPreview(t, dir)), "index.html")
	w.Click("[role=tab]:last-child")
	browsertest.Eval[int](w, `(scrollTo({top: 900, behavior: "instant"}), 0)`)
	save("Second version.")
	w.WaitText("article", "Second version.")
	w.WaitText("[role=tabpanel]:not([hidden])", "The smaller")
	w.Wait("Math.abs(scrollY - 900) < 2")
	save("Third {{ vershun }}.")
	w.WaitText("#reprint-faults", "content/index.md:1: ")
}
