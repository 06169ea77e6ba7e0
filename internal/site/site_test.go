package site_test

import (
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/reprint-reports/reprint"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/site"
)

type files = documenttest.Files

func readAll(t testing.TB, fsys fs.FS) files {
	all := files{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// sample returns testdata/sample with some files added or replaced. In those, ´ stands for a backtick.
func sample(t testing.TB, changes files) files {
	project := readAll(t, os.DirFS("testdata/sample"))
	for name, text := range changes {
		project[name] = strings.ReplaceAll(text, "´", "`")
	}
	return project
}

func tryRender(t testing.TB, project files) (map[string][]byte, error) {
	t.Helper()
	theme := fstest.MapFS{}
	for _, layer := range []files{readAll(t, reprint.Theme), project} {
		for name, text := range layer {
			theme[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	resolved := documenttest.Resolve(t, project)
	return site.Render(resolved.Project, resolved.Results, resolved.Report, theme)
}

func render(t testing.TB, project files) map[string][]byte {
	t.Helper()
	rendered, err := tryRender(t, project)
	if err != nil {
		t.Fatal(err)
	}
	return rendered
}

func holds(t *testing.T, rendered map[string][]byte, name string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(string(rendered[name]), part) {
			t.Errorf("%s lacks %s:\n%s", name, part, rendered[name])
		}
	}
}

// changedLines returns, by file, the lines of after that before lacks.
func changedLines(before, after map[string][]byte) map[string][]string {
	changed := map[string][]string{}
	for name, data := range after {
		old := strings.Split(string(before[name]), "\n")
		for line := range strings.SplitSeq(string(data), "\n") {
			if string(data) != string(before[name]) && !slices.Contains(old, line) {
				changed[name] = append(changed[name], line)
			}
		}
	}
	return changed
}

// examplesIn makes a page of each example in a page of the manual.
func examplesIn(t *testing.T, name, extension string) files {
	t.Helper()
	manual, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	examples := files{}
	for i, match := range regexp.MustCompile("(?s)````markdown\n(.*?)````").FindAllSubmatch(manual, -1) {
		examples[fmt.Sprintf("content/example%d%s", i, extension)] = string(match[1])
	}
	return examples
}

func TestTheExamplesInTheManualBuild(t *testing.T) {
	examples := examplesIn(t, "pages.md", ".md")
	rendered := render(t, sample(t, examples))
	if len(examples) < 12 {
		t.Errorf("only %d examples", len(examples))
	}
	holds(t, rendered, "example1.md", `The fit explains 34.2% of 1,200 rents, at \$11.50 a square metre.`)
}

func TestTheExampleOfAWidgetBuilds(t *testing.T) {
	rendered := render(t, sample(t, examplesIn(t, "widgets.md", ".md")))
	holds(t, rendered, "example0.html", `id="fig-medians"`)
}

func TestTheExamplesOfPandocsMarkdownBuild(t *testing.T) {
	rendered := render(t, sample(t, examplesIn(t, "markdown.md", ".qmd")))
	holds(t, rendered, "example0.html", `<details class="callout tip">`)
}

func TestTextFromDataStaysText(t *testing.T) {
	rendered := render(t, sample(t, files{
		"compute/frozen/clean/values.json": `{"rows": "</script><script>*a* [b](c) | _d_", "start": "# 1"}`,
		"compute/frozen/clean/cells.csv":   "=name,n\n=1+1,-2\n\" @SUM(A1)\",3\n-5,4\n<i>,5\n",
		"content/a.md":                     "---\ntitle: A {{ clean.rows }}\n---\n{{ clean.start }}\n\n´´´table\nid: t\ndata: clean.cells\n´´´",
	}))
	for name, data := range rendered {
		if text := string(data); strings.HasSuffix(name, ".html") && (strings.Contains(text, "<script>") || strings.Contains(text, "<i>")) {
			t.Errorf("%s has markup from data", name)
		}
	}
	holds(t, rendered, "study/method.html", "&lt;/script&gt;&lt;script&gt;*a* [b](c) | _d_")
	holds(t, rendered, "study/method.md", `| \</script>\<script>\*a\* \[b\](c) \| \_d\_ |`)
	holds(t, rendered, "a.md", "\n\\# 1\n")
	holds(t, rendered, "a_files/t.csv", "'=name,n\n'=1+1,-2\n' @SUM(A1),3\n-5,4\n<i>,5\n")
}

func TestALongDownloadIsWhole(t *testing.T) {
	var rows strings.Builder
	for i := range 70_000 {
		fmt.Fprintf(&rows, "%d,=%[1]d\n", i)
	}
	csv := "n,\"two\nlines\"\n" + rows.String()
	rendered := render(t, sample(t, files{"compute/frozen/clean/long.csv": csv, "content/a.md": "´´´table\n{id: t, data: clean.long}\n´´´"}))
	if got := string(rendered["a_files/t.csv"]); got != strings.ReplaceAll(csv, "=", "'=") {
		t.Errorf("got %d bytes: %.60q", len(got), got)
	}
}

func TestAnyValueReadsBackFromATwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"a", "A. ", "    ", " ", "#", ">", "-", "+", "=", "1.", "|", "-|", ":-", "*", "_", "`", "~", "[", "](b)", "!", "<b>", "&lt;", "\\"}
	var values []string
	var page strings.Builder
	for i := range 1000 {
		value := ""
		for range 1 + random.IntN(5) {
			value += pieces[random.IntN(len(pieces))]
		}
		values = append(values, value)
		fmt.Fprintf(&page, "Start. {{ v[%d] }}[End](index.md)\n\n{{ v[%[1]d] }}\n\nA | b. {{ v[%[1]d] }}\n\n", i)
	}
	data, _ := json.Marshal(values)
	twin := render(t, files{"reprint.yaml": "data: {v: v.json}", "v.json": string(data), "content/index.md": page.String()})["index.md"]
	var shown strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert(twin, &shown); err != nil {
		t.Fatal(err)
	}
	got := html.UnescapeString(regexp.MustCompile(`</?(p|h1)>|<a href="index.md">|</a>`).ReplaceAllString(shown.String(), ""))
	got = strings.Join(strings.Fields(got), "")[len("index"):]
	for _, value := range values {
		rest, found := strings.CutPrefix(got, strings.ReplaceAll("Start."+value+"End"+value+"A|b."+value, " ", ""))
		if !found {
			t.Fatalf("%q reads back as %.80s", value, got)
		}
		got = rest
	}
}

func TestURLsAreRelativeAndEscapedOnce(t *testing.T) {
	rendered := render(t, sample(t, files{
		"compute/frozen/fit/50% é.png": "\x89PNG",
		"content/Q1 résumé.md":         "## Été\n![A]({{ fit.files[\"50% é.png\"] }})",
		"content/a/b.md":               "[one](<../Q1 résumé.md#été>) [two](../Q1%20r%C3%A9sum%C3%A9.md?x=1) [home](/index.md) [c](<./c d.md>)",
		"content/a/c d.md":             "",
	}))
	holds(t, rendered, "Q1 résumé.html", `src="results/fit/50%25%20%C3%A9.png"`, `href="Q1%20r%C3%A9sum%C3%A9.md"`)
	holds(t, rendered, "results/fit/50% é.png", "PNG")
	holds(t, rendered, "a/b.html", `"../Q1%20r%C3%A9sum%C3%A9.html#%C3%A9t%C3%A9"`, `"../Q1%20r%C3%A9sum%C3%A9.html?x=1"`, `"../index.html">home`, `"c%20d.html">c`)
	holds(t, rendered, "a/b.md", "(../Q1%20r%C3%A9sum%C3%A9.md#%C3%A9t%C3%A9)")
	holds(t, rendered, "sitemap.xml", "<loc>https://example.org/rents/Q1%20r%C3%A9sum%C3%A9.html</loc>")
	holds(t, rendered, "llms.txt", "- [Q1 résumé](https://example.org/rents/Q1%20r%C3%A9sum%C3%A9.md)")
}

func TestThePageForWrongAddressesWorksAtAnyDepth(t *testing.T) {
	for settings, root := range map[string]string{"title: A": "/", "url: https://example.org/x/y": "/x/y/"} {
		project := files{"reprint.yaml": settings, "content/index.md": "A"}
		builtIn := string(render(t, project)["404.html"])
		project["content/404.md"] = "Go [home](index.md)."
		own := string(render(t, project)["404.html"])
		if home := `<a href="` + root + `index.html">`; !strings.Contains(builtIn, home) || !strings.Contains(own, home) || !strings.Contains(own, `"`+root+`assets/theme.css"`) {
			t.Errorf("with %s:\n%s\n%s", settings, builtIn, own)
		}
	}
}

func TestOnlyWhatIsUsedIsPublished(t *testing.T) {
	rendered := render(t, files{
		"reprint.yaml": "steps:\n  fit: {run: x}\n", "compute/frozen/fit/values.json": `{"shown": 1, "kept": 987654}`, "compute/frozen/fit/a.png": "",
		"content/index.md": "{{ fit.shown }}", "content/_part.md": "", "content/unused.png": "", "assets/unused.js": "",
		"assets/custom.css": `a { background: url("b/c.png"), url(data:,), url(#d) }`, "assets/b/c.png": "",
	})
	want := strings.Fields(`.nojekyll 404.html assets/b/c.png assets/content.css assets/custom.css assets/icon.svg assets/page.js assets/reprint.js
		assets/search.js assets/theme.css index.html index.md llms.txt provenance.html provenance.md search-index.js`)
	if got := slices.Sorted(maps.Keys(rendered)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	for name, data := range rendered {
		if strings.Contains(string(data), "987654") {
			t.Errorf("%s holds a value that no page cites", name)
		}
	}
	holds(t, render(t, sample(t, nil)), "assets/vendor/echarts.LICENSE.txt", "Apache")
}

func TestAChangedValueAltersOnlyItsLines(t *testing.T) {
	changed := changedLines(render(t, sample(t, nil)), render(t, sample(t, files{"compute/frozen/fit/values.json": `{"n": 1201, "r2": 0.342, "slope": 11.5}`})))
	for name, lines := range changed {
		for _, line := range lines {
			if !strings.Contains(strings.ReplaceAll(line, ",", ""), "1201") && !strings.Contains(line, "values.json") || strings.Contains(line, "variance") {
				t.Errorf("%s changed in %s", name, line)
			}
		}
	}
	if len(changed) != 9 { // three pages and the provenance, each with its twin, and the search index
		t.Errorf("got %v", changed)
	}
}

func TestAChartsPictureNamesItsView(t *testing.T) {
	block := "´´´chart\n{type: scatter, data: fit.points, x: size, switches: [{label: <b>, options: [{label: Rent, y: rent}]}]}\n´´´"
	holds(t, render(t, sample(t, files{"content/a.md": block})), "a.html", `<p class="chart-view">Shown for &lt;b&gt;: Rent.</p>`)
}

func TestAnInsertedChartLeavesTheOthersAlone(t *testing.T) {
	chart := func(keys string) string {
		return "´´´chart\n{data: fit.points, x: size, y: rent, caption: A, " + keys + "}\n´´´\n"
	}
	two := chart("type: scatter") + chart("type: line")
	before := render(t, sample(t, files{"content/a.md": two}))
	after := render(t, sample(t, files{"content/a.md": chart("type: scatter, color: city") + two}))
	kept := 0
	for name, data := range before {
		if strings.HasPrefix(name, "a_files/") && slices.Equal(data, after[name]) {
			kept++
		}
	}
	if kept != 6 {
		t.Errorf("%d of the 6 files are as they were", kept)
	}
	holds(t, after, "a.html", `id="scatter-fit-points-size-rent"`, `id="line-fit-points-size-rent"`)
}

func TestOneChangedPointIsAFewShortLines(t *testing.T) {
	withPoint := func(kind string, y int) map[string][]byte {
		points := "x,y\n"
		for x := range 1000 {
			points += fmt.Sprintf("%d,%d\n", x, map[bool]int{true: y, false: x * 37 % 101}[x == 500])
		}
		return render(t, sample(t, files{"compute/frozen/clean/points.csv": points, "content/a.md": "´´´chart\n{type: " + kind + ", data: clean.points, x: x, y: y}\n´´´"}))
	}
	for _, kind := range []string{"line", "scatter"} {
		changed := slices.Concat(slices.Collect(maps.Values(changedLines(withPoint(kind, 40), withPoint(kind, 60))))...)
		if len(changed) < 3 || len(changed) > 8 || slices.ContainsFunc(changed, func(line string) bool { return len(line) > 200 }) {
			t.Errorf("a %s chart changed in %q", kind, changed)
		}
	}
}

func TestLineEndsChangeNothing(t *testing.T) {
	project := sample(t, nil)
	before := render(t, project)
	for name, text := range project {
		project[name] = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if after := render(t, project); !maps.EqualFunc(before, after, slices.Equal) {
		t.Errorf("got %q", changedLines(before, after))
	}
}

func TestNavigation(t *testing.T) {
	project := files{"content/z.md": "---\norder: 1\nlabel: First\n---", "content/a.md": "", "content/s/index.md": "---\nnav: [y.md]\n---", "content/s/x.md": "", "content/s/y.md": ""}
	for i := range 11 {
		project[fmt.Sprintf("content/many/p%02d.md", i)] = "Text."
	}
	rendered := render(t, project)
	for name, want := range map[string]string{"s/y.html": "First a many *s | Overview *y", "many/p03.html": "First a *many s | Overview", "a.html": "First *a many s"} {
		var got []string
		for _, bar := range regexp.MustCompile(`(?s)aria-label="S[a-z]+">\n(.*?)\n</nav>`).FindAllSubmatch(rendered[name], -1) {
			marked := regexp.MustCompile(`<a [^>]*aria-current[^>]*>`).ReplaceAllString(string(bar[1]), "*")
			got = append(got, strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(marked, "")), " "))
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%s has the bars %q", name, got)
		}
	}
	holds(t, rendered, "index.md", "- [z](z.md)\n- [a](a.md)\n- [many](many/index.md)")
	holds(t, rendered, "many/index.html", `<a href="p10.html">`)
	holds(t, rendered, "many/p03.html", `rel="prev" href="p02.html"`, `rel="next" href="p04.html"`)
}

func TestProvenance(t *testing.T) {
	rendered := render(t, sample(t, files{"compute/frozen/clean/manifest.json": `{"format": 1, "run": "sh x", "params": {"k": 3}, "seed": 7,
		"inputs": {"data/a.csv": "0123456789abcdef"}, "outputs": {"values.json": "ab", "sealed/hidden.csv": "cd"},
		"history": {"parameter_changes": 2, "sealed_reads": [{"reason": "the final test"}], "marks": {"useful": {"about": "", "test": "fit.r2 >= 0.5"}}}}`}))
	holds(t, rendered, "provenance.md", "changed afterwards from `fit.r2 >= 0.5`; parameters changed twice", "Read 1 of sealed data: the final test",
		`"k": 3`, "| `data/a.csv` | `0123456789ab` |", "Needs: [clean](#source-clean)", "Shown on: [Method](study/method.md)")
	holds(t, rendered, "provenance.html", `<a href="#source-fit"><rect`, `id="source-cities"`)
	if strings.Contains(string(rendered["provenance.html"]), "hidden.csv") {
		t.Error("a sealed file is named")
	}
}

func TestFaults(t *testing.T) {
	for want, changes := range map[string]files{
		"content/a.md:2: there is no asset assets/none.js": {"content/a.md": "\n´´´widget\n{script: none.js, fallback: A}\n´´´"},
		"two different files named provenance.html":        {"content/provenance.md": ""},
		"templates/page.html: the template takes over":     {"templates/page.html": "{{range 1000000000000}}{{end}}"},
		"templates/404.html: the template takes over":      {"templates/404.html": `{{range 99999}}{{printf "%999d" 1}}{{end}}`},
		"error calling print: the text is over 64 kB":      {"templates/page.html": `{{$a := "x"}}{{range 60}}{{$a = print $a $a}}{{end}}`},
		"with widths below 1000":                           {"templates/page.html": `{{printf "%0999999d" 1}}`},
		"two different files named assets/a.png":           {"content/a.md": "[a](assets/a.png) [b](../assets/a.png)", "content/assets/a.png": "1", "assets/a.png": "2"},
		"templates/page.html: ":                            {"templates/page.html": "{{.Nothing}}"},
		"custom.css:1: there is no asset reprint.yaml":     {"assets/custom.css": "a { background: url(../reprint.yaml) }"},
	} {
		if _, err := tryRender(t, sample(t, changes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %s", err, want)
		}
	}
}
