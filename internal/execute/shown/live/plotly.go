package live

import (
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

const plotlyType = "application/vnd.plotly.v1+json"

var (
	plotlyBanner = lazy.Pattern(`/\*\*\s+\* plotly\.js v([\w.-]+)`)
	// plotlyWrapperEnd follows the library where a notebook defines it for RequireJS.
	plotlyWrapperEnd = lazy.Pattern(`\}\);\s*require\(\['plotly'\]`)
	plotlyCall       = lazy.Pattern(`Plotly\.(?:newPlot|plot|addFrames)\(\s*["'][^"']*["']`)
	plotlyMap        = lazy.Pattern(`"type": "(?:choropleth|scattergeo)"`)
	plotlyFormula    = lazy.Pattern(`"\$[^"]+\$"`)
	plotlyID         = lazy.Pattern(`(?:id="(?:defs-|topdefs-|legend|clip)|class="trace [a-z ]*trace)([0-9a-f]{6})`)
)

// mathJax is where Plotly's own pages get what sets their formulas.
const mathJax = `<script src="https://cdnjs.cloudflare.com/ajax/libs/mathjax/3.2.2/es5/tex-svg.min.js"></script>` + "\n"

// remotePlotly is for a figure whose library is nowhere at hand. Its frame asks the reader before it loads that.
const remotePlotly = `<script src="https://cdn.plot.ly/plotly-3.7.0.min.js"></script>` + "\n"

func (r *Reader) plotlyFigure(description []byte) (fragment, error) {
	figure, _, err := parse(string(description))
	if err != nil {
		return fragment{}, fmt.Errorf("reading a Plotly figure: %w", err)
	}
	figure.unpackArrays()
	data := figure.asData()
	drawn := r.plotlyFor(data.html)
	drawn.title = titleOf(figure.member("layout"))
	drawn.add(data)
	drawn.add(r.own("draw-plotly.js"))
	return drawn, nil
}

// plotlyFor loads what the figures in some HTML need.
func (r *Reader) plotlyFor(html string) (loaded fragment) {
	if r.plotly == nil && r.InstalledPlotly != nil {
		r.takePlotly(string(r.InstalledPlotly()))
	}
	if plotlyFormula().MatchString(html) {
		loaded.html = mathJax
	}
	// A template styles every kind of trace, and comes after the figure's own.
	if traces, _, _ := strings.Cut(html, `"template":`); plotlyMap().MatchString(traces) {
		loaded.add(r.vendored("plotly.outlines.js"))
	}
	if r.plotly != nil {
		loaded.add(r.licensed(r.plotly, "plotly"))
	} else {
		loaded.html += remotePlotly
	}
	return loaded
}

// takePlotly keeps the library if a script holds it.
func (r *Reader) takePlotly(script string) bool {
	const longestWrapper = 2000
	banner := plotlyBanner().FindStringSubmatchIndex(script[:min(len(script), longestWrapper)])
	if banner == nil {
		return false
	}
	version, library := script[banner[2]:banner[3]], script[banner[0]:]
	tail := max(0, len(library)-longestWrapper)
	if end := plotlyWrapperEnd().FindStringIndex(library[tail:]); end != nil {
		library = library[:tail+end[0]]
	}
	r.plotly = r.store("plotly-"+version+"/plotly.min.js", []byte(strings.TrimSpace(library)+"\n"))
	return true
}

// isPlotlyLoader reports whether a script does no more than fetch or set up the library, which it keeps if it is there.
func (r *Reader) isPlotlyLoader(s element) bool {
	if s.source != "" {
		return strings.Contains(s.source, "cdn.plot.ly/") || strings.HasSuffix(s.source, "plotly.min.js")
	}
	return r.takePlotly(s.text) ||
		!plotlyCall().MatchString(s.text) && (strings.Contains(s.text, "window.PlotlyConfig") || strings.Contains(s.text, "cdn.plot.ly/"))
}

// withSteadyPlotlyIDs numbers the ids that Plotly draws at random for a picture.
func withSteadyPlotlyIDs(svg string) string {
	if !strings.Contains(svg, `class="main-svg"`) {
		return svg
	}
	var pairs []string
	seen := map[string]bool{}
	for _, match := range plotlyID().FindAllStringSubmatch(svg, -1) {
		if id := match[1]; !seen[id] {
			seen[id] = true
			pairs = append(pairs, id, fmt.Sprintf("%06d", len(seen)))
		}
	}
	ids := strings.NewReplacer(pairs...)
	return plotlyName().ReplaceAllStringFunc(svg, ids.Replace)
}

// plotlyName matches where an id can stand, so that a number with the same digits stays as it is.
var plotlyName = lazy.Pattern(`(?:id|class)="[^"]*"|url\([^)]*\)`)
