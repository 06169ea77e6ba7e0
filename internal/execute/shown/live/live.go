// Package live turns what a Jupyter kernel displays into interactive outputs that need no notebook around them.
package live

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// Bundle is one displayed thing in its several forms, by media type, as a kernel sends it or a notebook saves it.
type Bundle map[string]json.RawMessage

// text returns a form that is text, which a notebook may save as a list of lines.
func (b Bundle) text(mediaType string) string {
	var lines []string
	if json.Unmarshal(b[mediaType], &lines) != nil {
		lines = make([]string, 1)
		_ = json.Unmarshal(b[mediaType], &lines[0]) // what is no text counts as absent
	}
	return strings.Join(lines, "")
}

// picture returns the still form, or nil.
func (b Bundle) picture() *shown.File {
	if svg := b.text("image/svg+xml"); svg != "" {
		return &shown.File{Name: ".svg", Data: []byte(withShapesInLines(withSteadyPlotlyIDs(svg)))}
	}
	if png, err := base64.StdEncoding.DecodeString(b.text("image/png")); err == nil && len(png) > 0 {
		return &shown.File{Name: ".png", Data: png}
	}
	return nil
}

// withShapesInLines makes a drawing diff by line. It adds no space within a text, where that would show.
var withShapesInLines = strings.NewReplacer("><g ", ">\n<g ", "><path ", ">\n<path ", "><rect ", ">\n<rect ", "><text ", ">\n<text ").Replace

// Reader reads the bundles of one page, in order. In a notebook, one output may load what later ones use.
// Here each runs apart, so the Reader gives it what those before it have loaded.
type Reader struct {
	// InstalledPlotly returns the author's copy of plotly.js, or nil. The binary has none, as it is large.
	InstalledPlotly func() []byte

	plotly   *shown.File            // the page's own copy, once it is known
	prelude  fragment               // what outputs that show nothing have loaded
	bokehDiv string                 // in which the next output draws
	stored   map[string]*shown.File // the libraries by name
}

// Clone returns a Reader that goes on from here by itself.
func (r *Reader) Clone() Reader {
	clone := *r
	clone.stored, clone.prelude.libraries = maps.Clone(r.stored), slices.Clone(r.prelude.libraries)
	return clone
}

// Read returns what a bundle shows, which has no Kind if it only prepares for later ones.
// It reports false if the bundle has no scripts to run, and so is for the caller to read.
func (r *Reader) Read(bundle Bundle) (shown.Output, bool, error) {
	for _, mediaType := range slices.Backward(slices.Sorted(maps.Keys(bundle))) {
		var figure fragment
		var err error
		switch {
		case mediaType == plotlyType && !strings.Contains(bundle.text("text/html"), "html-widget"): // R's HTML has its own library
			figure, err = r.plotlyFigure(bundle[mediaType])
		case vegaMode(mediaType) != "":
			figure, err = r.vegaFigure(vegaMode(mediaType), bundle[mediaType], nil)
		default:
			continue
		}
		return figure.output(bundle), true, err
	}
	return r.readScripts(bundle)
}

// fragment is HTML with the libraries that it names.
type fragment struct {
	html      string
	libraries []*shown.File
	title     string // of its figure
}

func (f *fragment) add(other fragment) {
	f.html += other.html
	for _, library := range other.libraries {
		if !slices.Contains(f.libraries, library) {
			f.libraries = append(f.libraries, library)
		}
	}
}

func (f fragment) output(bundle Bundle) shown.Output {
	output := shown.Of(shown.Interactive, f.html)
	output.Libraries, output.File, output.Title = f.libraries, bundle.picture(), f.title
	return output
}

// titleOf returns the words of the title in a layout of Plotly or a chart of Vega.
func titleOf(figure *node) string {
	title := figure.member("title")
	written := cmp.Or(title.member("text").text(), title.text())
	return strings.Join(strings.Fields(html.UnescapeString(tag().ReplaceAllString(written, " "))), " ")
}

var tag = lazy.Pattern(`</?[a-z][^<>]*>`)
