package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// These open a built regime study under the two settings of publish_bars that the showcase does not have.

func (p studyProject) showsRelativeBars(t *testing.T) {
	page := browsertest.FromDisk(t, filepath.Join(p.dir, "public")).Open(t, "any-hour.html")
	page.WaitVisible(".regime-scale .own")
	page.WaitText(".widget", "so that prices cannot be rebuilt")
	page.Focus(".regime-candles canvas")
	page.Keys(browsertest.Right)
	if bar := page.Text(".regime-tip"); strings.Count(bar, " bp") != 4 || strings.Contains(bar, "Volume") {
		t.Errorf("a bar reads %q", bar)
	}
}

func (p studyProject) showsNoBars(t *testing.T) {
	site := browsertest.FromDisk(t, filepath.Join(p.dir, "public"))
	for _, name := range []string{"any-hour.html", "pipeline-1.html", "pipeline-2.html"} {
		site.Open(t, name).WaitText(`.widget[data-state="ready"]`, "publishes no bars")
	}
}
