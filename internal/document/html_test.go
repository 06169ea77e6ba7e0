package document_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func TestHTMLBecomesTheDocumentsOwnBlocks(t *testing.T) {
	cases := map[string]string{
		`<b>a *b*</b> <a href="https://x.org">c</a> <code>--d "e"</code>`:             `style1(a style0(b)) link(c -> https://x.org) code(--d "e")`,
		`a <img src="map.svg" width=20> <kbd>K</kbd> List<T>`:                         "a image(map.svg) style11(K) List<T>",
		"<center>\n![A map](map.svg){#fig-m}\n</center>\n\n@fig-m":                    "Figure 1 #fig-m A map map.svg\nlink(Figure 1 -> p.md#fig-m)",
		"<details>\n<summary>*Why* `<div>`</summary>\n\n- a\n\n</details>\nb":         "Details\nList\na\nb",
		"<details><summary>S</summary>\n\na</details>\n\nb":                           "Details\na\nb",
		"<div id=\"x\">\n    <p>n = {{ fit.n }}</p>\n</div>\n\n[a](#x)":               "div #x margin=false\nn = value(1200)\nlink(a -> p.md#x)",
		"<div class=\"alert alert-info\">\n<b>Mind</b> $a<b$\n</div>":                 "Callout\nstyle1(Mind) math(a<b)",
		"<div hidden>\n\n$$\\newcommand{\\R}{r}$$\n\nsecret\n\n</div>\n$\\R$":         "math(\\R)",
		"</div>\n\na\n\n<div><p>b\n\n## C":                                            "a\nb\nh2 #c C",
		"<h3 id=t>T</h3>\n<ol><li>a<li>[b][r]</ol>\n\n[r]: https://x.org":             "h2 #t T\nList\na\nlink(b -> https://x.org)",
		"<td>*a*\n<!-- b\n\nc -->\n</td>":                                             "style0(a)",
		"<div class=row><div class=col-md-4>a</div><div class=col-md-8>b</div></div>": "row [33 66]\na\nb",
		"<dl><dt>a<dd>b</dl>":       "Definitions\nb",
		"<pre>\n*a*\n\n  b\n</pre>": "Listing",
		"<!-- a\n\nb --> c":         "c",
		"´´´{=html}\n<blockquote>*a*\n´´´\n\n*b*\n\n´´´{=html}\n</blockquote>\n´´´\nc": "Quote\n*a*\nstyle0(b)\nc",
		"<table>\n<tr><th>A<th>B\n<tr><td>\n\n*a*[^n]\n\n<td>1.\n</table>\n\n[^n]: N":  "#table-a-b |style0(a)note(1)|1.\nN",
	}
	wantPages(t, "p.md", cases)
	wantPages(t, "p.qmd", cases)
}

func TestALoneTagIsTextOnlyInOurOwnMarkdown(t *testing.T) {
	const text = "Put <b> in a <div> or </span>"
	wantPages(t, "p.md", map[string]string{text: text})
	wantPages(t, "p.qmd", map[string]string{
		"a <b>b\n\nc</span>":                        "a style1(b)\nc",
		"<a name=\"x\"></a>\n\n[a](#x)":             "anchor(x)\nlink(a -> p.md#x)",
		"a ´<i>b</i>´{=html} <name>":                "a style0(b) <name>",
		"|a|\n|-|\n|<ul><li>b</li><li>c</li></ul>|": "#table-a |• bbreak• c",
	})
}

func TestWhatHTMLCannotShowIsToldOf(t *testing.T) {
	for text, want := range map[string]string{
		"<script>\nalert(1)\n\n</script>":           "this <script> is left out",
		"<style>p { color: red }</style>":           "styles are left out",
		`<iframe src="https://x.org/v" />`:          "this <iframe> is shown as a link",
		`<video><source src="https://x.org/v.mp4">`: "this <video> is shown as a link",
		`<img src="https://x.org/a.png">`:           "another host",
		`<a href="javascript:alert(1)">a</a>`:       "a link that leaves the site",
		`<img src="../reprint.yaml">`:               "cannot be published",
		"<svg><script>alert(1)</script></svg>":      "the <script> in this drawing",
	} {
		report := documenttest.Resolve(t, withFit(files{"content/p.qmd": "First\n\n" + text + "\n\nLast"})).Report
		if notes := report.Notes; len(notes) != 1 || !strings.Contains(notes[0].Message, want) || notes[0].Line != 3 {
			t.Errorf("%s: got the notes %#v", text, notes)
		}
		if got := outline(report.Pages[0].Blocks); !strings.HasSuffix(got, "Last") || strings.Contains(got, "alert") {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestNoTagsLoseOrRepeatAWord(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	names := strings.Fields("div p table tr td th caption thead tfoot ul li details summary b a span center h2 pre code sup figure figcaption blockquote font dl dt dd")
	others := []string{"\n", "\n\n", "\n\n", " ", "*", "\n- ", "\n> ", "<br>", "<hr>", "<", "<!-- -->", "\n    "}
	for range 1500 {
		var text strings.Builder
		count := 0
		for range random.IntN(30) {
			switch name := names[random.IntN(len(names))]; random.IntN(6) {
			case 0, 1:
				text.WriteString("<" + name + ">")
			case 2:
				text.WriteString("</" + name + ">")
			case 3:
				count++
				fmt.Fprintf(&text, " 0w%dw ", count)
			default:
				text.WriteString(others[random.IntN(len(others))])
			}
		}
		page := documenttest.Resolve(t, files{"reprint.yaml": "", "content/p.qmd": "---\ntitle: T\n---\n" + text.String()}).Report.Pages[0]
		shown := document.Plain(document.Flatten(page.Pos, page.Blocks))
		for i := range count {
			if word := fmt.Sprintf("0w%dw", i+1); strings.Count(shown, word) != 1 {
				t.Fatalf("%q shows %s other than once: %q", text.String(), word, shown)
			}
		}
	}
}
