package knitr

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/execute/shown/live"
)

// dependency is a library of scripts and styles, as htmltools describes it.
type dependency struct {
	Name   string   // with its version
	Folder string   // "" if it lies on another host
	Files  []string // below Folder
	Tags   string   // the HTML that loads it from a folder called Name

	loaded []*shown.File
}

// interactive returns HTML with the dependencies that it needs.
// What was printed as text names none, and relies on those of the whole page.
func (r *results) interactive(html string, needs []string) shown.Output {
	dependencies := r.told.dependencies
	if len(needs) > 0 || !strings.Contains(html, "html-widget") {
		dependencies = nil
	}
	for _, name := range needs {
		at := slices.IndexFunc(r.told.dependencies, func(d *dependency) bool { return d.Name == name })
		dependencies = append(dependencies, r.told.dependencies[at])
	}
	var parts []string
	var libraries []*shown.File
	for _, d := range dependencies {
		parts = append(parts, d.Tags)
		libraries = append(libraries, d.files()...)
	}
	return live.Widget(strings.Join(append(parts, html), "\n"), libraries)
}

// files returns those that the tags load, and those that their styles name.
func (d *dependency) files() []*shown.File {
	if d.loaded == nil && d.Folder != "" {
		for _, name := range d.Files {
			d.load(name)
		}
	}
	return d.loaded
}

var styleLink = lazy.Pattern(`(?:url\(\s*["']?|@import\s+["'])([^"')?#\s]+)`)

// companions are pictures that a library's script finds beside one that its styles name.
var companions = map[string][]string{"marker-icon.png": {"marker-icon-2x.png", "marker-shadow.png"}}

func (d *dependency) load(name string) {
	name = path.Clean(name)
	stored := path.Join(d.Name, name)
	if !filepath.IsLocal(name) || slices.ContainsFunc(d.loaded, func(file *shown.File) bool { return file.Name == stored }) {
		return
	}
	data, err := os.ReadFile(filepath.Join(d.Folder, name))
	if err != nil {
		return // packages leave out files that their styles still name
	}
	d.loaded = append(d.loaded, &shown.File{Name: stored, Data: data})
	linked := companions[path.Base(name)]
	if path.Ext(name) == ".css" {
		for _, match := range styleLink().FindAllSubmatch(data, -1) {
			linked = append(linked, string(match[1]))
		}
	}
	for _, link := range linked {
		if !strings.Contains(link, ":") {
			d.load(path.Join(path.Dir(name), link))
		}
	}
}
