package main

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// releasedStudy returns a clone of a study that release 39f3709 set up and built, on small budgets and on
// synthetic data that is now absent. That release copied no widgets, so its pages and shards meet today's scripts.
func releasedStudy(t *testing.T, name string) studyProject {
	archive, err := zip.OpenReader(filepath.Join("testdata", "released-studies.zip"))
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, archive))
	must(t, archive.Close())
	p := studyProject{t, filepath.Join(dir, name)}
	p.run("build")
	p.run("check")
	return p
}

func TestAReleasedRegimeStudyKeepsItsWidgets(t *testing.T) {
	p := releasedStudy(t, "regimes")
	site := p.site(t)
	for name, widgets := range map[string]int{"index": 1, "pipeline-1": 2, "pipeline-2": 1, "pipeline-3": 1, "any-hour": 1} {
		page := site.Open(t, name+".html")
		for i := range widgets {
			widget := fmt.Sprintf(`document.querySelectorAll(".widget")[%d]`, i)
			page.Run(widget + ".scrollIntoView()")
			page.Wait(widget + `.dataset.state === "ready"`)
			page.Wait(`!/undefined|NaN|null/.test(` + widget + `.innerText)`)
		}
	}

	page := site.Open(t, "any-hour.html?at=2021-03-10T15:00Z")
	page.WaitText(".widget", "Pipeline 2, window scaling")
	page.Focus(".regime-candles canvas")
	page.Keys(browsertest.Right)
	page.WaitText(".regime-tip", " bp")
	site.Open(t, "pipeline-1.html").WaitVisible("#fig-anatomy .regime-picture canvas")
}

func TestAReleasedTimingStudyKeepsItsWidgets(t *testing.T) {
	site := releasedStudy(t, "timing").site(t)
	testDraggingTheBar(t, site)
	testSlidingNu(t, site)
}
