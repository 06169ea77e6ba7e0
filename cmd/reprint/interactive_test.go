package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

// savedNotebook returns one that is not run, whose one cell has a label and shows a bundle.
func savedNotebook(label, bundle string) string {
	return fmt.Sprintf(`{"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [
{"cell_type": "raw", "metadata": {}, "source": "---\ntitle: Saved\nexecute: {enabled: false}\n---"},
{"cell_type": "code", "metadata": {}, "source": "#| label: %s\n#| fig-cap: Shown\nshow()",
 "outputs": [{"output_type": "display_data", "metadata": {}, "data": {%s}}]}]}`, label, bundle)
}

func savedChart(rent int) string {
	return savedNotebook("fig-chart", fmt.Sprintf(`"application/vnd.vegalite.v5+json": {"title": "Invented rents", "mark": "bar", "height": 150,
"data": {"values": [{"rent": %d}]}, "encoding": {"y": {"field": "rent", "type": "quantitative"}}}`, rent))
}

func builtProject(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	writeFiles(t, dir, files)
	runCommand(t, "init", dir)
	runCommand(t, "build", "-C", dir)
	return dir
}

func TestALibraryIsStoredOnce(t *testing.T) {
	t.Parallel()
	dir := builtProject(t, map[string]string{"index.ipynb": savedChart(700), "other.ipynb": savedChart(900)})
	copies := func() (names []string) {
		files, err := readTree(dir)
		must(t, err)
		for name := range files {
			if strings.Contains(name, "vega-lite.min") {
				names = append(names, name)
			}
		}
		return names
	}
	names := copies()
	if len(names) != 2 {
		t.Fatalf("want one among the results and one in the site, got %v", names)
	}
	for _, name := range []string{"index.md", "search-index.js"} {
		if !strings.Contains(readFile(t, dir, "public", name), "Invented rents") {
			t.Errorf("%s lacks the chart's title", name)
		}
	}
	runCommand(t, "verify", "-C", dir)

	for _, name := range names {
		writeFiles(t, dir, map[string]string{name: "damaged"})
	}
	if said, err := exec.Command("reprint", "build", "--frozen", "-C", dir).CombinedOutput(); err == nil || !strings.Contains(string(said), "damaged") {
		t.Errorf("a damaged library gives %v: %s", err, said)
	}
	must(t, os.Remove(filepath.Join(dir, "other.ipynb")))
	runCommand(t, "build", "-C", dir)
	runCommand(t, "check", "-C", dir)

	writeFiles(t, dir, map[string]string{"index.ipynb": savedNotebook("plain", `"text/plain": "1"`)})
	runCommand(t, "build", "-C", dir)
	if left := copies(); left != nil {
		t.Errorf("nothing uses %v", left)
	}
}

func TestASavedPlotlyFigureTakesTheProjectsLibrary(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("a virtual environment has other folders there")
	}
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"index.ipynb":      savedNotebook("fig-a", `"application/vnd.plotly.v1+json": {"data": []}`),
		"_quarto.yml":      "format: {html: default, pdf: default}\n",
		".venv/pyvenv.cfg": "version = 3.12.0\n",
		".venv/bin/python": "",
		".venv/lib/python3.12/site-packages/plotly/package_data/plotly.min.js": "/**\n* plotly.js v9.1.0\n*/\nown",
	})
	must(t, os.Chmod(filepath.Join(dir, ".venv", "bin", "python"), 0o777))
	runCommand(t, "init", dir)
	if said := runCommand(t, "build", "-C", dir); !strings.Contains(said, "the PDF has a link in place of this interactive figure") {
		t.Errorf("the build says\n%s", said)
	}
	must(t, os.RemoveAll(filepath.Join(dir, ".venv")))
	runCommand(t, "build", "--frozen", "-C", dir)
	if library := readFile(t, dir, "public", "libraries", "plotly-9.1.0", "plotly.min.js"); !strings.HasSuffix(library, "own\n") {
		t.Errorf("the library is %q", library)
	}
}

func TestTheDiffShowsWhatMovedInAFigure(t *testing.T) {
	t.Parallel()
	git := fixture.Program(t, "git")
	dir := builtProject(t, map[string]string{"index.ipynb": savedChart(700)})
	for _, command := range []string{"init", "add -A", "-c user.name=t -c user.email=t@example.org commit -m first"} {
		must(t, exec.Command(git, append([]string{"-C", dir}, strings.Fields(command)...)...).Run())
	}
	writeFiles(t, dir, map[string]string{"index.ipynb": savedChart(720)})
	runCommand(t, "build", "-C", dir)
	if diff := runCommand(t, "diff", "-C", dir); !strings.Contains(diff, "fig-chart.spec.data.values[0].rent: 700 → 720") {
		t.Errorf("the diff is\n%s", diff)
	}
}

func TestInteractiveFiguresInABrowser(t *testing.T) {
	// It tells by its height whether it can reach the page.
	const prying = `"text/html": "<div id='a'></div><script>try { parent.document.title; a.style.height = '20px' } catch { a.style.height = '70px' }</script>"`
	dir := builtProject(t, map[string]string{"index.ipynb": savedChart(700), "prying.ipynb": savedNotebook("fig-prying", prying)})
	browsertest.Both(t, filepath.Join(dir, "public"), func(t *testing.T, site browsertest.Site) {
		page := site.Open(t, "index.html", browsertest.Dark)
		page.Wait(`Math.abs(document.querySelector("#fig-chart iframe").height - 190) < 30`)
		page.Go("prying.html")
		page.Wait(`document.querySelector("#fig-prying iframe").height === "70"`)
		page.Go("index_files/fig-chart.html")
		page.WaitVisible("svg .mark-rect path")
	})
	page := browsertest.FromDisk(t, filepath.Join(dir, "public")).Open(t, "index.html", browsertest.NoScripts)
	page.WaitText("#fig-chart .stand-in", "Invented rents. This figure is interactive")
}
