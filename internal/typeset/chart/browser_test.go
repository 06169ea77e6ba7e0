package chart

import (
	"fmt"
	"html"
	"image/color"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func TestMain(m *testing.M) {
	defer browsertest.Close()
	m.Run()
}

// publish writes a page, index.html, on which chart n is #cn and stands in the place of %s in around.
func publish(t testing.TB, around string, charts ...*Chart) string {
	t.Helper()
	files := map[string][]byte{}
	page := `<!doctype html><html lang="en"><meta charset="utf-8"><title>Charts</title><meta name="viewport" content="width=device-width">
		<style>:root{color-scheme:light dark} main{max-width:680px;margin:auto} .chart{margin:2rem 0}</style>
		<link rel="stylesheet" href="` + Stylesheet + `">`
	var scripts []string
	for _, c := range charts {
		for _, name := range c.Scripts() {
			if !slices.Contains(scripts, name) {
				scripts = append(scripts, name)
			}
		}
	}
	for _, name := range append([]string{Stylesheet}, scripts...) {
		var err error
		if files[name], err = fs.ReadFile(reprint.Theme, name); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range scripts {
		page += `<script defer src="` + name + `"></script>`
	}
	page += "<main>"
	for i, c := range charts {
		name := fmt.Sprint("c", i)
		files[name+".js"], files[name+".svg"] = script(t, c), svg(c)
		page += fmt.Sprintf(around, fmt.Sprintf(`<div class="chart" id="%s" data-chart="%[1]s.js"><img src="%[1]s.svg" alt="%s"></div>`, name, html.EscapeString(c.Alt())))
	}
	files["index.html"] = []byte(page + "</main>")
	return browsertest.Folder(t, files)
}

const (
	plotSelector = "#c0 .chart-plot"
	instance     = `echarts.getInstanceByDom(document.querySelector("#c0 .chart-plot"))`
)

func open(t testing.TB, block string, data tables, options ...browsertest.Option) *browsertest.Page {
	t.Helper()
	page := browsertest.FromDisk(t, publish(t, "%s", build(t, block, data))).Open(t, "index.html", options...)
	page.WaitVisible(".chart-ready")
	return page
}

// pixelOf returns where a place on the first chart's axes lies in the window.
func pixelOf(page *browsertest.Page, x, y float64) browsertest.Point {
	box := page.Box(plotSelector)
	pixel := browsertest.Eval[[2]float64](page, fmt.Sprintf(`%s.convertToPixel("grid", [%g, %g])`, instance, x, y))
	return browsertest.Point{X: box.X + pixel[0], Y: box.Y + pixel[1]}
}

func TestEveryDocumentedChartComesAlive(t *testing.T) {
	charts := documented(t)
	page := browsertest.Served(t, publish(t, "%s", charts...)).Open(t, "index.html")
	page.Resize(800, 500*len(charts))
	page.Wait(fmt.Sprint(`document.querySelectorAll(".chart-ready").length == `, len(charts)))
	page.Wait(`[...document.querySelectorAll(".chart-plot")].every(plot => [...plot.querySelectorAll("canvas")].some(canvas => {
		const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
		return pixels.some((red, i) => i % 4 == 0 && Math.abs(red - pixels[i + 2]) > 40);
	}))`)
	page.Axe()
}

func TestWithoutScriptsThePictureShows(t *testing.T) {
	page := browsertest.FromDisk(t, publish(t, "%s", documented(t)[0])).Open(t, "index.html", browsertest.NoScripts)
	if box := page.Box(".chart img"); box.Width != 680 || browsertest.Eval[int](page, "document.images[0].naturalWidth") != 680 {
		t.Errorf("the picture lies at %+v", box)
	}
}

func TestFoldedChartFollowsItsSizeAndTheme(t *testing.T) {
	page := browsertest.FromDisk(t, publish(t, "<details><summary>More</summary>%s</details>", documented(t)[0])).Open(t, "index.html")
	page.Click("summary")
	page.Wait(instance + ".getWidth() == 680")
	page.Click("summary")
	page.Resize(416, 800)
	page.Click("summary")
	page.Wait(instance + ".getWidth() == document.querySelector('main').clientWidth")
	page.SetDark(true)
	page.Wait(instance + `.getOption().xAxis[0].axisLabel.color.startsWith("rgba(255,255,255")`)
}

func TestTextFromDataStaysText(t *testing.T) {
	const nasty = "</script><img src=x onerror=alert(1)>*a*{b|c}__f__"
	data := csv("k,v,w;" + nasty + ",0.25," + nasty)
	for _, kind := range []string{"bar", "scatter"} {
		page := open(t, "{type: "+kind+", data: t, x: k, y: v, color: w, facet: w, tooltip: w, switches: [{column: k}], y_axis: {format: percent}}", data)
		page.Hover(pixelOf(page, 0, 0.2499))
		page.WaitText(".chart-tip", "25%")
		for _, selector := range []string{".chart-tip", ".chart-legend", ".chart-title", ".chart-choices"} {
			if text := page.Text(selector); !strings.Contains(text, nasty) {
				t.Errorf("%s: %s says %q", kind, selector, text)
			}
		}
		if images := page.Count("img"); images != 1 {
			t.Errorf("%s: the page has %d images", kind, images)
		}
	}
}

func TestKeyboardWorksSwitchesLegendAndPoints(t *testing.T) {
	page := open(t, `{type: line, data: t, x: day, y: [a, b], switches: [{column: kind}, {column: n, slider: true}]}`,
		csv("kind,n,day,a,b;u,1,2024-01-01,1,2;u,1,2024-01-02,,4;v,1,2024-01-01,5,6;v,2,2024-01-01,7,8"))
	read := func(keys, want string) {
		t.Helper()
		page.Focus(plotSelector)
		if page.Keys(keys); page.Text(".chart-readout") != want {
			t.Errorf("read %q, want %q", page.Text(".chart-readout"), want)
		}
	}
	read(browsertest.Right+browsertest.Right, "a, day: 2024-01-02, a: n/a")
	read(browsertest.Down, "b, day: 2024-01-02, b: 4")
	page.WaitVisible(".chart-cursor")
	page.Focus("[type=range]")
	page.Keys(browsertest.Right) // to a view without rows
	read(browsertest.Right, "")
	page.Focus("[type=radio]")
	page.Keys(browsertest.Right)
	read(browsertest.Right, "a, day: 2024-01-01, a: 7")
	page.Focus(".chart-legend button")
	page.Keys(browsertest.Enter)
	read(browsertest.Right, "b, day: 2024-01-01, b: 8")
}

func TestZoom(t *testing.T) {
	const (
		window = instance + ".getOption().dataZoom[0]"
		whole  = window + ".end - " + window + ".start == 100"
		block  = "{type: line, data: t, x: i, y: walk, error: a}"
	)
	page := open(t, block, crowd(500))
	middle := page.Box(plotSelector).At(0.5, 0.5)
	page.Wheel(middle, -200, false)
	page.Focus(plotSelector)
	page.Keys("+")
	page.Wait(window + ".start == 25")
	page.Drag(middle, browsertest.Point{X: middle.X - 100, Y: middle.Y})
	page.Wait(window + ".start > 26")
	page.DoubleClickAt(middle)
	page.Wait(whole)
	page.Wheel(middle, -200, true)
	page.Wait(window + ".start > 0")

	phone := open(t, block, crowd(500), browsertest.Phone)
	middle = phone.Box(plotSelector).At(0.5, 0.5)
	phone.TapAt(middle)
	phone.WaitText(".chart-tip", "walk")
	phone.Pinch(middle, 40, 200)
	phone.Wait(window + ".start > 0")
	phone.Tap(".chart-zoom :last-child")
	phone.Wait(whole)
}

func TestCrowdedDotsKeepTheirTooltips(t *testing.T) {
	data := crowd(4000)
	data["t"].Columns[2].Numbers[7], data["t"].Columns[1].Numbers[7] = 9, 0
	page := open(t, crowdBlocks["shaded"], data)
	page.Hover(pixelOf(page, 9, 0))
	page.WaitText(".chart-tip", "i\n7")
}

func TestThinnedLineKeepsSpikesAndGaps(t *testing.T) {
	data := crowd(20_000)
	walk := data["t"].Columns[1].Numbers
	walk[4321] = 1e4
	copy(walk[9000:], slices.Repeat([]float64{math.NaN()}, 100))
	open(t, crowdBlocks["area"], data).Wait(`(rows => rows.length < 2000 && [1e4, null].every(y => rows.some(row => row[1] === y)))(` +
		instance + `.getOption().dataset[0].source)`)
}

func TestScriptsSpellAndColourAsGoDoes(t *testing.T) {
	page := open(t, crowdBlocks["line"], crowd(3))
	var calls, wants []string
	for _, name := range append(format.Names(), "") {
		for _, x := range []float64{0, 2.5e-8, 1200000, -0.0004, 2.675, -1234.56, 0.30000000000000004, 0.00001, 99.96, 3e18} {
			for _, digits := range []int{0, 1, 2, 3} {
				calls = append(calls, fmt.Sprintf("reprintCharts.spell(%g, {format: %q, digits: %d})", x, name, digits))
				wants = append(wants, format.Format{Name: name, Digits: digits}.Spell(x))
			}
		}
	}
	for name, colors := range map[string][]color.NRGBA{"palette": distinct, "viridisStops": viridis} {
		for i, c := range colors {
			calls, wants = append(calls, fmt.Sprintf("reprintCharts.%s[%d]", name, i)), append(wants, vector.Hex(c))
		}
	}
	for i, got := range browsertest.Eval[[]string](page, "["+strings.Join(calls, ",")+"]") {
		if got != wants[i] {
			t.Errorf("%s = %q, want %q", calls[i], got, wants[i])
		}
	}
}

// BenchmarkZoom zooms a step in every frame, and so times a frame. The screen's own 60 a second are the floor.
func BenchmarkZoom(b *testing.B) {
	for _, points := range []int{100, 100_000, 1_000_000} {
		data := crowd(points)
		for _, name := range []string{"line", "area", "scatter", "shaded", "strip"} {
			b.Run(fmt.Sprint(name, "/", points), func(b *testing.B) {
				page := open(b, crowdBlocks[name], data)
				zoom := func(steps int) float64 {
					return browsertest.Eval[float64](page, fmt.Sprintf(`(async (steps) => {
						const start = performance.now();
						for (let step = 0; step < steps; step++) {
							%s.dispatchAction({type: "dataZoom", batch: [{dataZoomId: "x", start: 1 + step %% 20, end: 100}]});
							await new Promise(requestAnimationFrame);
						}
						return (performance.now() - start) / steps;
					})(%d)`, instance, steps))
				}
				zoom(5) // for the script's compiler
				b.ReportMetric(zoom(40), "ms/frame")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
