package knitr

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// written returns a block as the driver's hooks write it.
func written(about, text string) string {
	fence := fenceFor(text)
	return "\n\n" + fence + "reprint{" + about + "}\n" + text + "\n" + fence + "\n\n"
}

func TestKnittedTextBecomesOutputs(t *testing.T) {
	job := newJob(t, "{r} x")
	write(t, job.Dir, "a b.png", "image")
	write(t, job.Scratch, "p.svg", "<svg/>")
	write(t, job.Scratch, "lib/a.css", "b{background:url(img/b.png?1)} c{background:url(../../secret)}")
	write(t, job.Scratch, "lib/img/b.png", "image")
	library := &dependency{Name: "a-1", Folder: job.Scratch + "/lib", Files: []string{"a.css"}, Tags: "<link>"}
	r := newResults(job, &events{dependencies: []*dependency{{Name: "other", Tags: "<other>"}, library}})
	asDisplay := func(text string) string { return written(`"kind":"display","needs":["a-1"]`, ticks(text)) }
	for knitted, want := range map[string]string{
		written(`"kind":"code","language":"r"`, "x\n") + "*a*" + written(`"kind":"text"`, "```\n1"): "code:x¦markdown:*a*¦text:´´´\n1",
		written(`"kind":"picture","file":"p.svg","width":4,"height":3`, ""):                         "picture:.svg 4x3",
		asDisplay(written(`"kind":"text"`, "of a child")):                                           "text:of a child",

		asDisplay("<table></table>"):                        "html:<table></table>",
		asDisplay("´<b>a</b>´{=html}"):                      "html:<b>a</b>",
		asDisplay("<div>\n\n|a|\n|-|\n\n</div>"):            "markdown:<div>…</div>",
		asDisplay("´´´{=html}\n<p>a<script></script>\n´´´"): "interactive:<link>\n<p>a<script></script>",
		asDisplay("<script>a</script>"):                     "html:<script>a</script>",

		asDisplay(`<script>a</script><table id="tinytable_abcdefghij0123456789"></table>`): `html:<table id="tinytable_n1x"></table>`,

		"a\n<!--html_preserve--><table></table><!--/html_preserve-->b": "markdown:a¦html:<table></table>¦markdown:b",
		"![](a%20b.png)":            "picture:.png 0x0",
		"![A](<a b.png>){#fig-a}":   "markdown:::: {#fig-a}¦picture:.png 0x0¦markdown:A\n:::",
		"![](a%20b.png){width=10%}": "markdown:![](data:image/png;base64,aW1hZ2U=){width=10%}",
		"## A\n<div class=\"a html-widget\"></div>\n<script type=\"application/json\" data-for=\"a\">{\"x\":1}</script>\nb": "markdown:## A¦interactive:<other>\n<link>\n<div…{\"x\": 1}…¦markdown:b",

		"<div id=\"abcdefghij\"><style>#abcdefghij table {}</style></div>\nb": "markdown:<div id=\"n1x\"><style>#n1x table {}…",

		"![](absent.png)":          "markdown:![](absent.png)",
		"```\n![](a%20b.png)\n```": "markdown:´´´\n![](a%20b.png)\n´´´",

		"<table class=\"kable_wrapper\">\n<caption>Both</caption>\n<tbody>\n <tr>\n <td> \n\n|a|\n\n </td>\n <td> \n\n|b|\n\n </td>\n </tr>\n</tbody>\n</table>": "markdown:::: {.table-float}\n…\n|a|\n\n…\n|b|\n\n…\nBoth\n:::",
	} {
		if got := summary(r.outputs(job.Script.Cells[0], knitted)); !matches(got, want) {
			t.Errorf("%q gives\n%q, want\n%q", knitted, got, want)
		}
	}
	if files := library.files(); len(files) != 2 || files[1].Name != "a-1/img/b.png" {
		t.Errorf("the library has the files %v", files)
	}
}

func TestPrintedTextCannotLeaveItsBlock(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := []string{"`", "```", "\n", "reprint", `{"kind":"html"}`, "a", " ", "````\n", "~~~"}
	for range 500 {
		var knitted string
		var want []string
		for range 3 {
			text := "."
			for range random.IntN(12) {
				text += words[random.IntN(len(words))]
			}
			knitted, want = knitted+written(`"kind":"text"`, text), append(want, text)
		}
		if !slices.EqualFunc(blocksOf(knitted), want, func(b block, text string) bool { return b.Kind == shown.Text && b.text == text }) {
			t.Fatalf("%q is cut into %v", knitted, blocksOf(knitted))
		}
	}
}

func TestWhatIsDrawnByChanceIsNumbered(t *testing.T) {
	const html = `{"visdat":{"%[1]s":["function () "]},"cur_data":"%[1]s","attrs":{"%[1]s.1":1},"set":"SharedData%[2]s","x":"12345678"} .cl-%[2]s{}`
	first, second := withSteadyNames(fmt.Sprintf(html, "1a2b3c4d5e", "0000aaaa")), withSteadyNames(fmt.Sprintf(html, "9f8e7d6", "bbbb1111"))
	if first != second || !strings.Contains(first, `"x":"12345678"`) {
		t.Errorf("got\n%s and\n%s", first, second)
	}
	for svg, want := range map[string]string{
		`<g id="surface17"/><use href="#image9"/><image id="image9"/>`:                                    `<g id="part-1"/><use href="#part-2"/><image id="part-2"/>`,
		`svglite font-family: "Arimo"; font-family: "Liberation Serif"; font-family: "DejaVu Sans Mono";`: `svglite font-family: "Arimo", sans-serif; font-family: "Liberation Serif", serif; font-family: "DejaVu Sans Mono", monospace;`,

		"<g class='svglite'>\uf8eb\uf8fe": "<g class='svglite'>⎛⎭",
	} {
		if got := string(mended([]byte(svg))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestValuesAreWrittenAsR(t *testing.T) {
	for data, want := range map[string]string{
		`100000`:              `100000L`,
		`3000000000`:          `3000000000`,
		`"a\"\\\n"`:           `"a\"\\\n"`,
		`[1,2.5]`:             `base::c(1L, 2.5)`,
		`[1,"a",null]`:        `base::list(1L, "a", NULL)`,
		`{"b":true,"a":[]}`:   `base::list("b"=TRUE, "a"=base::list())`,
		`{"!expr":"x # why"}`: `base::str2lang("{x # why\n}")`,
	} {
		if got := rValue(json.RawMessage(data)); got != want {
			t.Errorf("%s gives %s, want %s", data, got, want)
		}
	}
	for name, want := range map[string]string{"fig-width": "fig.width", "fig-format": "dev", "tbl.cap": "tbl-cap", "my-own": "my-own"} {
		if got := knitrName(name); got != want {
			t.Errorf("%s is called %s, want %s", name, got, want)
		}
	}
}
