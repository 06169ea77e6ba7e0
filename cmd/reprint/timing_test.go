package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/synthetic"
	"github.com/reprint-reports/reprint/compute/timing/timingtest"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// newTimingProject passes made-up trades through rewrite, and on to init.
func newTimingProject(t *testing.T, days int, rewrite func(csv string) string) studyProject {
	made := timingtest.New(t).Run("trades", synthetic.Run, fmt.Sprintf(`{"symbols": 1, "days": %d, "minutes": 150, "trades": 25}`, days))
	trades, err := made.Results["trades"].Read(timing.TradesDir + "SYN-A.csv")
	must(t, err)
	data := timingtest.Files(t, map[string]string{"ABC.csv": rewrite(string(trades))})[0].Path
	p := studyProject{t, t.TempDir()}
	p.run("init", ".", "--study", "timing", "--data", data, "--tz", "America/New_York", "--min-trades", "3")
	for key, value := range map[string]string{"window": "4", "width": "8", "passes": "2", "seeds": "2", "draws": "100", "walks": "5000", "min_blocks": "3"} {
		p.set(key, value)
	}
	return p
}

func TestTimingStudy(t *testing.T) {
	p := newTimingProject(t, 10, strings.Clone)
	p.run("build")
	p.run("check")
	p.says("timing.pdf", "%PDF")
	p.says("bars.md", "in basis points from each open")
	p.says("method.md", "America/New_York", "2021-01-12")
	p.says("bars.md", "Series 1, 2021-01")
	p.resultsLack("ABC")
	if strings.Contains(p.read("public/index.md"), "ynthetic") {
		t.Error("the user's own data is called synthetic")
	}

	site := func(t *testing.T) browsertest.Site { return browsertest.FromDisk(t, filepath.Join(p.dir, "public")) }
	t.Run("dragging the bar", func(t *testing.T) { testDraggingTheBar(t, site(t)) })
	t.Run("sliding nu", func(t *testing.T) { testSlidingNu(t, site(t)) })

	t.Run("every verdict's wording builds", func(t *testing.T) {
		p.takeEveryBranch()
		p.run("build", "--frozen")
		p.says("index.md", "This sample cannot tell", "The times help to forecast the size", "We found no gain from the times")
	})
}

func testDraggingTheBar(t *testing.T, site browsertest.Site) {
	const high, low, track, readout = ".timing-bar .high", ".timing-bar .low", ".timing-bar .track", ".timing-bar dl"
	page := site.Open(t, "bars.html")
	reads := func(parts ...string) {
		t.Helper()
		for _, part := range parts {
			page.WaitText(readout, part)
		}
	}
	reads("54 s", "18.0 bp", "19.0 bp", "0, no surprise")
	move := func(gesture func(from, to browsertest.Point), handle string, seconds float64) {
		width := page.Box(track).Width
		from := page.Box(handle).At(0.4, 0.5)
		gesture(from, browsertest.Point{X: from.X + width*seconds/60, Y: from.Y + 10})
	}
	move(page.Drag, high, -51)
	reads("3 s", "18.0 bp", "80.5 bp")

	page.Focus(high)
	page.Keys(strings.Repeat(browsertest.Left, 6))
	reads("undefined", "0, no surprise")
	page.Keys(strings.Repeat(browsertest.Left, 9)) // past the start of the minute
	reads("80.5 bp", "1, a surprise")
	page.Wait(`document.querySelector("` + high + `").ariaValueText === "0 seconds"`)
	page.Click(".timing-bar button:last-child")
	reads("80.5 bp", "0, no surprise")
	page.Axe()

	page = site.Open(t, "bars.html", browsertest.Phone)
	reads("54 s")
	move(page.Swipe, low, 39)
	reads("15 s", "36.0 bp")

	site.Open(t, "bars.html", browsertest.NoScripts).WaitVisible("#fig-timing-bar .fallback img")
}

func testSlidingNu(t *testing.T, site browsertest.Site) {
	const figure = "#fig-timing-tails "
	page := site.Open(t, "tails.html")
	page.Box(figure + ".chart") // brings it into view, where it loads
	peakIs := func(want float64) {
		t.Helper()
		page.Wait(fmt.Sprintf(`(() => {
			const chart = echarts.getInstanceByDom(document.querySelector("%s[_echarts_instance_]") ?? document.body);
			return chart && Math.abs(Math.max(...chart.getOption().dataset[0].source.map((point) => point[1])) - %v) < 1e-5;
		})()`, figure, want))
	}
	peakIs(3.0 / 8)
	page.Focus(figure + "[type=range]")
	page.Keys(browsertest.Left)
	peakIs(2 / (math.Pi * math.Sqrt(3)))
	slider := page.Box(figure + "[type=range]")
	page.Drag(slider.At(0.15, 0.5), slider.At(0.99, 0.5))
	peakIs(math.Gamma(25.5) / math.Gamma(25) / math.Sqrt(50*math.Pi))
}

// Stamps of whole minutes leave no gap, no sizes no volume, one seed no standard error, and one day too few blocks.
func TestTimingStudyBuildsWithMissingResults(t *testing.T) {
	t.Parallel()
	p := newTimingProject(t, 3, func(csv string) string {
		text := "time,price\n"
		for _, row := range strings.Fields(csv)[1:] {
			var stamp, price float64
			_, err := fmt.Sscanf(row, "%f,%f", &stamp, &price)
			must(t, err)
			text += fmt.Sprintf("%.0f,%v\n", 60*math.Floor(stamp/60_000), price)
		}
		return text
	})
	for key, value := range map[string]string{"seeds": "1", "min_blocks": "20", "publish_bars": "none", "shuffle_times": "true"} {
		p.set(key, value)
	}
	p.run("build")
	p.says("index.md", "This sample cannot tell", "A control run")
	p.says("bars.md", "too coarse")
	p.says("published.md", "undetermined")
	p.says("method.md", "give no sizes")
}
