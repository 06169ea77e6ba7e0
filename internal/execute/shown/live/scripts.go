package live

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

var (
	// mayDraw matches a script that reaches for the page, or for the element that a notebook gives it.
	mayDraw = lazy.Pattern(`\b(?:element|document|d3)\b`)
	// estimatorText is the plain form within scikit-learn's diagram, whose script only copies names and picks colours.
	estimatorText = lazy.Pattern(`(?s)<div class="sk-text-repr-fallback">(<pre>.*?</pre>)`)
	// colabButtons work only in Colab.
	colabButtons = lazy.Pattern(`(?s)<(?:script|style)\b.*?</(?:script|style)>|<button class="colab-.*?</button>`)
	bokehDiv     = lazy.Pattern(`^\s*<div [^>]*data-root-id=[^>]*></div>\s*$`)
	scriptEnd    = lazy.Pattern(`(?i)<(/script|!--)`)
	banner       = lazy.Pattern(`\w[\w.]*(?:[ -]v?\d[\w.]*)?`)
)

// readScripts reads HTML with scripts, and JavaScript.
func (r *Reader) readScripts(bundle Bundle) (shown.Output, bool, error) {
	text := bundle.text("text/html")
	if script := bundle.text("application/javascript"); text == "" && script != "" {
		text = r.bokehDiv + "<script>\n" + scriptEnd().ReplaceAllString(script, `\x3c$1`) + "\n</script>"
		r.bokehDiv = ""
	}
	if static, ok := staticForm(text); ok {
		return shown.Of(shown.HTML, static), true, nil
	}
	if strings.Contains(text, "bk-notebook-logo") && strings.Contains(text, "Loading BokehJS") && !strings.Contains(text, "<script") {
		return shown.Output{}, true, nil
	}
	if bokehDiv().MatchString(text) {
		r.bokehDiv = text
		return shown.Output{}, true, nil
	}

	p := readPage(text)
	if len(p.framed) == 1 && len(p.scripts()) == 0 { // as folium keeps its map from the notebook
		if p = readPage(p.framed[0]); len(p.scripts()) == 0 {
			return fragment{html: text}.output(bundle), true, nil
		}
	}
	if len(p.scripts())+len(p.framed) == 0 && !p.hasMedia {
		return shown.Output{}, false, nil
	}
	if chart, ok := r.altairChart(p); ok {
		return chart.output(bundle), true, nil
	}

	p.elements = slices.DeleteFunc(p.elements, func(e element) bool { return e.runs() && r.isPlotlyLoader(e) })
	if p.onlyLoads() || bundle["application/vnd.bokehjs_load.v0+json"] != nil {
		if loaded := r.apart(p, true); len(p.scripts()) > 0 && !strings.Contains(r.prelude.html, loaded.html) {
			r.prelude.add(loaded)
			r.prelude.html += "\n"
		}
		return shown.Output{}, true, nil
	}
	return r.standalone(p).output(bundle), true, nil
}

// staticForm returns HTML whose scripts add nothing to what it says, without them.
func staticForm(html string) (string, bool) {
	if strings.Contains(html, "sk-text-repr-fallback") {
		if match := estimatorText().FindStringSubmatch(html); match != nil {
			return match[1], true
		}
	}
	if strings.Contains(html, `class="colab-df-`) {
		return colabButtons().ReplaceAllString(html, ""), true
	}
	return "", false
}

// onlyLoads reports whether the page is there for the sake of later outputs.
func (p page) onlyLoads() bool {
	if p.hasBoxes || p.hasText {
		return false
	}
	scripts := p.scripts()
	return slices.ContainsFunc(scripts, func(e element) bool { return len(e.text) > largestInline }) ||
		!slices.ContainsFunc(scripts, func(e element) bool { return mayDraw().MatchString(e.text) })
}

// standalone returns a page with all that it would have found in a notebook.
func (r *Reader) standalone(p page) fragment {
	hasPlotly := slices.ContainsFunc(p.scripts(), func(e element) bool { return plotlyCall().MatchString(e.text) })
	if hasPlotly {
		p.elements = slices.DeleteFunc(p.elements, func(e element) bool { return strings.Contains(e.source, "/mathjax/") })
	}
	body, whole := r.apart(p, false), r.own("notebook.js")
	if hasPlotly {
		whole.add(r.plotlyFor(body.html))
	} else {
		whole.add(r.prelude)
	}
	whole.add(body)
	return whole
}

// largestInline is the size in bytes past which a library gets a file of its own.
const largestInline = 20_000

// isLibrary tells a large script that is code from one that is a figure's data.
func isLibrary(script string) bool {
	const fewestFunctions = 50
	return len(script) > largestInline && strings.Count(script, "function")+strings.Count(script, "=>") >= fewestFunctions &&
		!strings.Contains(script, `"$schema": "http`) && !strings.Contains(script, "window.PLOTLYENV=window.PLOTLYENV ||")
}

// apart returns a page's HTML with its libraries in files. All that is large in a shared page counts as one.
func (r *Reader) apart(p page, shared bool) (f fragment) {
	var html strings.Builder
	for _, e := range p.elements {
		piece := fragment{html: e.raw}
		switch large := len(e.text) > largestInline; {
		case e.tag == "style" && large:
			piece = load(r.store(libraryName(e.text)+".css", []byte(e.text)))
		case packedFile().MatchString(e.source):
			piece = r.unpacked(e)
		case strings.HasSuffix(e.source, "/font-awesome.min.css") && p.isAnimation():
			piece = r.own("animation.css")
		case !e.runs():
			piece.html, _ = e.inLines()
		case vegaSource().MatchString(e.source):
			piece = r.vendored(vegaSource().FindStringSubmatch(e.source)[1] + ".min.js")
		case large && bokehVersion().MatchString(e.text):
			piece = r.bokeh(e.text)
		case large && shared || isLibrary(e.text):
			piece = load(r.store(libraryName(e.text)+".js", []byte(e.asClassic())))
		default:
			piece.html, _ = e.inLines()
		}
		html.WriteString(piece.html)
		f.add(fragment{libraries: piece.libraries})
	}
	f.html = html.String()
	return f
}

// dataStart ends where a script goes on with JSON: the arguments of a call to Plotly, or Bokeh's document.
var dataStart = lazy.Pattern(`Plotly\.(?:newPlot|plot|addFrames)\(\s*["'][^"']*["'],|\bdocs_json =`)

// withDataInLines rewrites the data in a script so that it diffs by line.
func withDataInLines(script string) string {
	var out strings.Builder
	for start := dataStart().FindStringIndex(script); start != nil; start = dataStart().FindStringIndex(script) {
		out.WriteString(script[:start[1]])
		script = script[start[1]:]
		for data, rest, err := parse(script); err == nil; data, rest, err = parse(script) {
			data.unpackArrays()
			out.WriteString("\n" + data.String())
			after, hasMore := strings.CutPrefix(strings.TrimSpace(rest), ",")
			if script = rest; !hasMore {
				break
			}
			out.WriteString(",")
			script = after
		}
	}
	return out.String() + script
}

// asClassic returns the script in a form that can be loaded from disk, as a module cannot.
func (e element) asClassic() string {
	if e.kind != "module" {
		return e.text
	}
	return `document.write('<script type="module">' + ` + spell(e.text) + ` + "</script>");` + "\n"
}

// libraryName names a library by its first words, which are mostly those of its banner.
func libraryName(code string) string {
	const mostWords, mostBytes = 3, 80
	code = strings.TrimSpace(code)
	words := banner().FindAllString(code[:min(len(code), mostBytes)], mostWords)
	return strings.Join(append([]string{"inline"}, strings.Fields(strings.ToLower(strings.Join(words, " ")))...), "-")
}
