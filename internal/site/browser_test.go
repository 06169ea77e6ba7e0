package site_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestMain(m *testing.M) {
	defer browsertest.Close()
	m.Run()
}

const imagesShow = `[...document.images].every((image) => !image.checkVisibility() || image.naturalWidth > 0)`

func TestReadingAPage(t *testing.T) {
	browsertest.Both(t, browsertest.Folder(t, render(t, sample(t, nil))), func(t *testing.T, site browsertest.Site) {
		page := site.Open(t, "study/index.html")
		page.Box("#fig-rents canvas")

		page.WaitText("#fig-medians", "in Avon is 812")
		page.Click("#fig-medians button:last-child")
		page.WaitText("#fig-medians", "in Brent is 705")

		page.Click("[role=tab]:last-child")
		if chart, text := page.Box("#fig-hidden canvas"), page.Box("article"); chart.Width < 0.9*text.Width {
			t.Errorf("the chart in a tab is %v wide, and the text %v", chart.Width, text.Width)
		}

		for _, want := range []string{"floor intercept size balcony", "size intercept floor balcony", "size floor balcony intercept"} {
			page.Click("#tbl-terms th:nth-child(3) button")
			if got := browsertest.Eval[string](page, `[...document.querySelectorAll("#tbl-terms td:first-child")].map((cell) => cell.textContent).join(" ")`); got != want {
				t.Errorf("the rows are %s, not %s", got, want)
			}
		}

		page.Click(".open-search")
		page.Keys("SECOND surv")
		page.WaitText(".search ol", "Method › Checks")
		page.Keys(browsertest.Enter)
		page.Wait(`location.href.endsWith("/study/method.html#checks") && document.readyState === "complete" && ` + imagesShow)

		page.Click("#tbl-checks .value")
		page.WaitText(".origin", "clean.rows")
		page.Click(".origin a")
		page.Wait(`document.querySelector(":target")?.textContent === "clean" && document.readyState === "complete"`) // till then it scrolls back
		page.Click(".brand")
		page.WaitText("h1", "Rent survey")
	})
}

func TestWithoutScripts(t *testing.T) {
	page := browsertest.FromDisk(t, browsertest.Folder(t, render(t, sample(t, nil)))).Open(t, "study/index.html", browsertest.NoScripts)
	for _, selector := range []string{"p math", "#fig-rents img", "#fig-medians table", "#fig-hidden img"} {
		if box := page.Box(selector); box.Width < 20 {
			t.Errorf("%s is %v wide", selector, box.Width)
		}
	}
	page.Wait(imagesShow)
}

func TestAWidgetThatFailsShowsItsFallback(t *testing.T) {
	rendered := render(t, sample(t, nil))
	delete(rendered, "results/fit/cities/Avon.json.js")
	page := browsertest.FromDisk(t, browsertest.Folder(t, rendered)).Open(t, "study/index.html#fig-hidden")
	page.WaitText(".widget-status", "Avon.json.js could not be loaded")
	page.WaitVisible("#fig-medians table")
	page.WaitVisible("#fig-hidden") // the address opened its tab
	if problems := strings.Join(page.Problems(), "\n"); !strings.Contains(problems, "Avon") {
		t.Errorf("the console has %q", problems)
	}
}

func TestEveryPageFitsAPhoneAndPassesAxe(t *testing.T) {
	site := browsertest.Served(t, browsertest.Folder(t, render(t, sample(t, nil))))
	page := site.Open(t, "index.html", browsertest.Phone)
	page.Tap(".switch-theme")
	for _, name := range []string{"study/index.html", "study/method.html", "provenance.html"} {
		page.Go(name)
		if !browsertest.Eval[bool](page, `reprint.dark() && document.documentElement.scrollWidth <= 390`) {
			t.Errorf("%s is too wide, or has forgotten the theme", name)
		}
		page.Axe()
		page.Run(`reprint.switchTheme()`)
		page.Axe()
		page.Run(`reprint.switchTheme()`)
	}
}
