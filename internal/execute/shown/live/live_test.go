package live

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

const plotlyStandIn = "/**\n* plotly.js v9.1.0\n*/\nwindow.Plotly = {};"

// large is a script that counts as a library.
var large = "/* lib v1 */" + strings.Repeat("function f() {}\n", largestInline/10)

func inHTML(text string) Bundle { return Bundle{"text/html": json.RawMessage(spell(text))} }

func read(t *testing.T, r *Reader, bundle Bundle) shown.Output {
	t.Helper()
	output, hasScripts, err := r.Read(bundle)
	if err != nil || !hasScripts {
		t.Fatalf("scripts: %v, error: %v", hasScripts, err)
	}
	return output
}

func expect(t *testing.T, output shown.Output, libraries string, parts ...string) {
	t.Helper()
	var names []string
	for _, library := range output.Libraries {
		names = append(names, library.Name)
	}
	if got := strings.Join(names, " "); got != libraries {
		t.Errorf("the libraries are %q, want %q", got, libraries)
	}
	for _, part := range parts {
		if !strings.Contains(output.Text(), part) {
			t.Errorf("%q is not in\n%s", part, output.Text())
		}
	}
}

func TestPlotlyTakesTheAuthorsLibrary(t *testing.T) {
	figure := Bundle{plotlyType: []byte(`{"data":[{"z":{"dtype":"i1","bdata":"AQID/A==","shape":"2, 2"},"name":"</script>"}],
		"layout":{"title":{"text":"Rents <b>&amp;</b> sizes"}}}`)}
	const own = "plotly-9.1.0/plotly.min.js plotly-9.1.0/LICENSE.txt reprint/draw-plotly.js"

	output := read(t, &Reader{InstalledPlotly: func() []byte { return []byte(plotlyStandIn) }}, figure)
	expect(t, output, own, `"z": [[1, 2], [3, -4]]`, `"\u003c/script\u003e"`)
	if output.Title != "Rents & sizes" {
		t.Errorf("the title is %q", output.Title)
	}

	ofR := inHTML(`<div class="plotly html-widget"></div><script>render()</script>`)
	ofR[plotlyType] = figure[plotlyType]
	expect(t, read(t, new(Reader), ofR), "reprint/notebook.js", "render()")

	saved := new(Reader)
	expect(t, read(t, saved, figure), "reprint/draw-plotly.js", remotePlotly)
	if loader := read(t, saved, inHTML("<script>"+plotlyStandIn+"</script>")); loader.Kind != "" {
		t.Errorf("loading the library shows %v", loader)
	}
	expect(t, read(t, saved, figure), own)
}

func TestAltairsPageNeedsNoOtherHost(t *testing.T) {
	output := read(t, new(Reader), inHTML(`<div id="v"></div><script src="https://cdn.jsdelivr.net/npm/vega@5"></script>
		<script>(function(spec, embedOpt) { vegaEmbed("#v", spec, embedOpt) })({"mark": "bar", "title": "Rents"}, {"mode": "vega-lite"});</script>`))
	expect(t, output, "vega/vega.min.js vega/LICENSE.txt vega-lite/vega-lite.min.js vega-lite/LICENSE.txt "+
		"vega-embed/vega-embed.min.js vega-embed/LICENSE.txt reprint/draw-vega.js", `"spec": {"mark": "bar", "title": "Rents"}`)
	if strings.Contains(output.Text(), "https:") || output.Title != "Rents" {
		t.Errorf("got %q:\n%s", output.Title, output.Text())
	}
}

func TestAnOutputGetsWhatEarlierOnesLoaded(t *testing.T) {
	r := new(Reader)
	if loader := read(t, r, inHTML("<script>"+large+"</script><div><noscript>Turn on <b>scripts</b></noscript></div>")); loader.Kind != "" {
		t.Errorf("loading the library shows %.200q", loader.Text())
	}
	style := `<link href="data:text/css;charset-utf-8;base64,` + base64.StdEncoding.EncodeToString([]byte("p{}")) + `">`
	expect(t, read(t, r, inHTML(style+`<div id="a"></div><script>f("a")</script>`)),
		"reprint/notebook.js inline-lib-v1-function-f.js inline-p.css", `f("a")`)
}

func TestBokehsLibraryIsTheSameOnEveryRun(t *testing.T) {
	library := func(banner string) string {
		r := new(Reader)
		read(t, r, inHTML(`<script>factory(root["Bokeh"], "3.1.0"); document.getElementById("`+banner+`");`+large+"</script>"))
		read(t, r, inHTML(`<div id="a" data-root-id="p1"></div>`))
		output := read(t, r, Bundle{"application/javascript": []byte(`"const docs_json = {\"a\":[1,2]};"`)})
		expect(t, output, "reprint/notebook.js bokeh-3.1.0/bokeh.js", `data-root-id="p1"`, "docs_json =\n{\"a\": [1, 2]};")
		return string(output.Libraries[1].Data)
	}
	if library("0f8fad5b-d9cb-469f-a165-70867728950e") != library("7c9e6679-7425-40de-944b-e07fc1f90ae7") {
		t.Error("two runs differ")
	}
}

func TestAWidgetsDataDiffsByLine(t *testing.T) {
	output := Widget(`<div></div><script type="application/json" data-for="a">{"x":{"visdat":{"1f3":0},"cur_data":"1f3",`+
		`"layout":{"title":"Rents"},"data":[`+strings.Repeat("1.50,", lineLength)+`2]}}</script>`, nil)
	expect(t, output, "", "\n   1.50,\n   2\n")
	if strings.Contains(output.Text(), "1f3") || output.Title != "Rents" {
		t.Errorf("got %q: %.200s", output.Title, output.Text())
	}
}

func TestSoundPlaysInAFrame(t *testing.T) {
	expect(t, read(t, new(Reader), inHTML(`<audio controls><source src="data:audio/wav;base64,AA=="></audio>`)), "reprint/notebook.js", "<audio controls>")
}

func TestHTMLWithoutScriptsIsLeftToTheCaller(t *testing.T) {
	if _, hasScripts, _ := new(Reader).Read(inHTML(`<p>&lt;script&gt;</p><script type="math/tex">x</script>`)); hasScripts {
		t.Error("it was taken for a figure")
	}
}

func randomJSON(random *rand.Rand, depth int) string {
	scalars := []string{"null", "true", "-1.50e3", "12345678901234567890", `"</script>"`, `"é\n\"\u2028"`, "[]", "{}"}
	if depth == 0 || random.IntN(4) == 0 {
		return scalars[random.IntN(len(scalars))]
	}
	var items, members []string
	for i := range random.IntN(8) {
		items = append(items, randomJSON(random, depth-1))
		members = append(members, fmt.Sprintf(`"<%d":%s`, i, items[i]))
	}
	if random.IntN(2) == 0 {
		return "[" + strings.Join(items, ",") + "]"
	}
	return "{" + strings.Join(members, ",") + "}"
}

func TestDataInLinesIsTheSameData(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		written := randomJSON(random, 3)
		script := withDataInLines(`Plotly.newPlot("a", ` + written + " , " + written + ");")
		var want, got []any
		arguments := strings.TrimSuffix(strings.TrimPrefix(script, `Plotly.newPlot("a",`), ");")
		if json.Unmarshal([]byte("["+written+","+written+"]"), &want) != nil || json.Unmarshal([]byte("["+arguments+"]"), &got) != nil ||
			!reflect.DeepEqual(got, want) || strings.Contains(script, "<") {
			t.Fatalf("%s became %s", written, script)
		}
	}
}
