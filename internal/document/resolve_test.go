package document_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// fenced lets raw strings hold backticks, written as ´.
func fenced(markdown string) string { return strings.ReplaceAll(markdown, "´", "`") }

func checkOutlines(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := outline(resolvePage(t, fenced(c[0])).Blocks); got != c[1] {
			t.Errorf("%s\ngives\n%s\nnot\n%s", c[0], got, c[1])
		}
	}
}

func TestPricesStayPrices(t *testing.T) {
	checkOutlines(t, [][2]string{
		{"Fees rose from $5 to $8, so $r = 1.6$.", "Fees rose from $5 to $8, so math(r = 1.6)."},
		{"5$, 8$, $5-$8, US$9/US$10 and $ 3 $", "5$, 8$, $5-$8, US$9/US$10 and $ 3 $"},
		{"At $5 a unit ($n$ in all), the $95$th", "At $5 a unit (math(n) in all), the math(95)th"},
		{"${{ fit.n }}-${{ fit.n }}, so ($x$)", "$value(1200)-$value(1200), so (math(x))"},
		{"$5 and ´a$b´, \\$x\\$", "$5 and code(a$b), $x$"},
		{"> so $a_1 *\n> b_2 * \\$$ holds", "Quote\nso math(a_1 *\nb_2 * \\$) holds"},
		{"a\n$$ x $$ {#eq-a}\nb $$y$$\n\n$$\n- z\n$$", "a\nEquation 1 $$x\nb math(y)\n$$- z"},
	})
}

func TestValues(t *testing.T) {
	checkOutlines(t, [][2]string{
		{"´{{ x }}´, $\\frac{{a}}{b}$, \\{{ y }}", "code({{ x }}), math(\\frac{{a}}{b}), {{ y }}"},
		{"´´´\n{{ x }}\n:::\n´´´", "Listing"},
		{"**{{ fit.name }}** {{ \"}}\" }} {{ {a: {b: 2}}.a.b }} {{ fit.n *\n2 }}", "style1(value(*a* <b>)) value(}}) value(2) value(2400)"},
		{"{{ 2.5e-8 }} {{ 1200000.0 }} {{ fixed(-0.0004, 2) }} {{ fit.gap }}", "value(2.5e-8) value(1200000) value(0.00) value(n/a)"},
		{"a | b\n-|-\n{{ true \\|\\| false }} | $\\|x\\|$", "#table-a-b |value(true)|math(|x|)"},
		{"# T\n## R is {{ fit.r2 }}", "h2 #r-is R is value(0.342)"},
	})
}

func TestText(t *testing.T) {
	checkOutlines(t, [][2]string{
		{`"It's *'null'*" -- 1--2---so --frozen \"x\" &amp;\&amp;`, `“It’s style0(‘null’)” – 1–2—so --frozen "x" &&amp;`},
		{"CO<sub>2</sub><br>List<T> <!-- no -->~~x~~ \\@me a[b]", "COstyle3(2)breakList<T> style2(x) @me a[b]"},
		{"At www.example.org or a@example.org", "At link(www.example.org -> http://www.example.org) or link(a@example.org -> mailto:a@example.org)"},
		{"So![^b] x[^a][^b]\n\n[^a]: A\n[^b]: B\n[^unused]: C", "So!note(1) xnote(2)note(1)"},
		{"東京は、\n首都\nTokyo\n서울\n특별시", "東京は、首都 Tokyo 서울 특별시"},
		{"[a][r]\n\n[r]: map.svg", "link(a -> map.svg)"},
	})
}

func TestDirectives(t *testing.T) {
	checkOutlines(t, [][2]string{
		{"::: if fit.n < 5\n{{ fit.nothing }}\n::: else if marks.good.passed\nb\n::: else\nc\n:::\nd", `if ["fit.n < 5" "marks.good.passed" ""] took 1` + "\nb\nd"},
		{"::: if false\n## A {#a}\n::: claim fit.n < 0\n@ab\n:::\n::: else\n## B {#a}\n:::", "if [\"false\" \"\"] took 1\nh2 #a B"},
		{"::: if false\na\n:::\n::: if true\nb\n:::", "if [\"false\"] took -1\nif [\"true\"] took 0\nb"},
		{"::: if true\n::: if false\na\n::: else\n- b\n:::\nc\n::: else\nd\n:::", "if [\"true\" \"\"] took 0\nif [\"false\" \"\"] took 1\nList\nb\nc"},
		{"::: note\n´´´\n:::\n´´´\n<!-- a -->\n:::\n::: tip\n<!--\n:::\n-->\n$$x$$\n:::", "Callout\nListing\nCallout\n$$x"},
		{"- ::: claim true\n  a\n  :::\n- b", "List\nClaim\na\nb"},
		{":::: tab A\n::: tab 1\na\n::: tab 2\nb\n::: tab 3\n:::\n:::: tab B\nc\n::::", "2 tabs\n3 tabs\na\nb\nc"},
		{"::: if false\na[^n]\n\n[^n]: N\n::: else\nb[^n]\n:::", "if [\"false\" \"\"] took 1\nbnote(1)"},
		{"´´´sh {step=a hide}\n´´´\n´´´sh {step=b fold}\n´´´", "Details\nListing"},
	})
}

func TestFloats(t *testing.T) {
	checkOutlines(t, [][2]string{
		{
			"@Fig-b, [@tbl-a]\n\n![*A* {{ fit.n }}](map.svg)\n\n![B [1]]({{ fit.files[\"a b.png\"] }}){#fig-b width=50%}\n\na|\n-|\n\nTable: C {#tbl-a}",
			"link(Figure 2 -> p.md#fig-b), link(Table 1 -> p.md#tbl-a)\nFigure 1 #figure-map-svg style0(A) value(1200) map.svg\n" +
				"Figure 2 #fig-b B [1] results/fit/a b.png\nTable 1 #tbl-a C",
		},
		{"´´´table\ndata: fit.terms\nsort: -x\n´´´", "#table-fit-terms |c|1200000|b|2.5e-8|d|-0.0004|a|n/a"},
		{"´´´table\ndata: fit.terms\ncolumns: x\nformat: {x: fixed(2)}\nsort: x\nrows: 2\n´´´", "#table-fit-terms-x |0.00|0.00"},
		{"´´´marks\n´´´", "#marks |It fitsbreakcode(fit.r2 > 0.2)|0.342, needs more than 0.2|style5(passed)|style7(added afterwards)"},
		{"# T\n# A {#sec-a}\n## B\n# B\n@sec-a [t](#t)", "h2 1#sec-a A\nh3 1.1#b B\nh2 2#b-1 B\nlink(Section 1 -> p.md#sec-a) link(t -> p.md)"},
	})
}

func TestWhatGitHubAndPandocWriteWorks(t *testing.T) {
	checkOutlines(t, [][2]string{
		{"> [!NOTE]\n> a\n\nb\n\n> [!tip]\n>\n> c\n\nd\n\n> [!SHOUT] e", "Callout\na\nb\nCallout\nc\nd\nQuote\n[!SHOUT] e"},
		{"´´´math\nx^2\n´´´", "$$x^2"},
		{"a|\n-|\n\n: C {#tbl-a}", "Table 1 #tbl-a C"},
		{"## A {-}\n## B {#sec-b}\n## C {#c .unnumbered}", "h2 #a A\nh2 1#sec-b B\nh2 #c C"},
		{"[@me](https://example.org)", "link(@me -> https://example.org)"},
		{"~5 to ~8, 2^10 + 3^2, \\[1\\], a\\^b^, ´´{r} x´´ {{ true\n? 1\n: 2 }}", "~5 to ~8, 2^10 + 3^2, [1], a^b^, code({r} x) value(1)"},
	})
}

func TestEntriesAreInOrderAndLeadToPreprintsAndPages(t *testing.T) {
	report := documenttest.Resolve(t, withFit(files{"content/p.md": "@x @y", "content/more.bib": `
		@misc{x, author = {Ünal}, title = {A}, year = 2017, eprint = {1706.03762}, archivePrefix = {arXiv}}
		@misc{y, organization = {Y}, title = {B}, howpublished = {\url{https://example.org/~y}}}`})).Report
	for i, want := range []string{"Ünal (2017). A. https://arxiv.org/abs/1706.03762", "Y (n.d.). B. https://example.org/~y"} {
		if got := document.Plain(report.References(report.Pages)[i].Text); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestAnEmptyTableSaysSo(t *testing.T) {
	page := resolvePage(t, fenced("´´´table\ndata: filter(fit.terms, .term == 'z')\n´´´"))
	if note := page.Blocks[0].(*document.Table).Note; note != "There are no rows." {
		t.Errorf("got %q", note)
	}
}

func TestCitations(t *testing.T) {
	page := resolvePage(t, "@ab [see @c2, p. 3; -@c1].\n\n## References\n")
	want := "link(Ash and Birch (2001) -> p.md#ref-ab) (see link(Cedar et al. 1999b -> p.md#ref-c2), p. 3; link(1999a -> p.md#ref-c1))."
	if got := outline(page.Blocks); got != want {
		t.Errorf("got %s", got)
	}
	var entries []string
	for _, entry := range page.References {
		entries = append(entries, document.Plain(entry.Text))
	}
	if !slices.Equal(entries, []string{
		"Ash, A. and B. Birch (2001). Trees? Wood 2, 1–9. https://doi.org/10.1/a_b", "Cedar, C. et al. (1999a). One. javascript:alert(1)",
		"Cedar, C. et al. (1999b). Two.",
	}) {
		t.Errorf("got %q", entries)
	}
}

func TestPagesTogether(t *testing.T) {
	report := documenttest.Resolve(t, withFit(files{
		"reprint.yaml":          "pdf:\n  all.pdf: [z.md, a/b.md]\n",
		"content/z.md":          "::: include parts/_map.md\n[b](a/) [PDF](all.pdf)",
		"content/a/b.md":        "::: include /parts/_map.md\n@fig-map",
		"content/a/index.md":    "@fig-map",
		"content/parts/_map.md": "![Map](../map.svg){#fig-map}",
	})).Report
	for name, want := range map[string]string{
		"z.md":       "Figure 1 #fig-map Map map.svg\nlink(b -> a/index.md) link(PDF -> all.pdf)",
		"a/b.md":     "Figure 2 #fig-map Map map.svg\nlink(Figure 2 -> a/b.md#fig-map)",
		"a/index.md": "link(Figure 2 -> a/b.md#fig-map)",
	} {
		if got := outline(report.Page(name).Blocks); got != want {
			t.Errorf("%s is\n%s", name, got)
		}
	}
}

func TestABrokenClaimStaysInTheReport(t *testing.T) {
	resolved, err := documenttest.Try(t, withFit(files{"content/p.md": "\n::: claim fit.r2 > 0.5\nIt fits {{ fit.n }}.\n:::"}))
	claim := resolved.Report.Page("p.md").Blocks[0].(*document.Claim)
	if err == nil || !strings.HasPrefix(err.Error(), "content/p.md:2: the claim fit.r2 > 0.5 is false") {
		t.Errorf("got %v", err)
	}
	if claim.Holds || !slices.Equal(claim.Sources, []string{"fit"}) || outline(claim.Blocks) != "It fits value(1200)." {
		t.Errorf("got %+v", claim)
	}
}

func TestSentences(t *testing.T) {
	page := resolvePage(t, "One, e.g. Two by J. Doe et al. Then 3.5 of it?\n*Yes.* {{ fit.n }} \"do.\"[^a] So it is. and on\n\n[^a]: A")
	var got []string
	for _, sentence := range document.Sentences(page.Blocks[0].(*document.Paragraph).Content) {
		got = append(got, document.Plain(sentence))
	}
	if want := []string{"One, e.g. Two by J. Doe et al. Then 3.5 of it?", "Yes.", "1200 “do.”", "So it is. and on"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHighlight(t *testing.T) {
	var got []string
	for _, line := range document.Highlight("Python", "def f(x1='a\\'#', y=0.5):  # if\n\n    return x1.if_ + '''p\nq'''\n") {
		for _, token := range line {
			if token.Kind != document.PlainToken {
				got = append(got, string(" knsdc"[token.Kind])+" "+token.Text)
			}
		}
	}
	if want := []string{"k def", "n f", `s 'a\'#'`, "d 0.5", "c # if", "k return", "s '''p", "s q'''"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func jumble(random *rand.Rand, pieces []string, n int) string {
	var text strings.Builder
	for range n {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestHighlightKeepsTheCode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		code := jumble(random, strings.Split("if|x|(|1.|\"|'|'''|`|\\|#|//|/*|*/|\n|\n+| |é|<|=|%|--", "|"), 25) + ";"
		for _, language := range []string{"python", "go", "sh", "yaml", "diff", "html", "tex", "other"} {
			var lines []string
			for _, line := range document.Highlight(language, code) {
				text := ""
				for _, token := range line {
					text += token.Text
				}
				lines = append(lines, text)
			}
			if got := strings.Join(lines, "\n"); got != code {
				t.Fatalf("in %s, %q became %q", language, code, got)
			}
		}
	}
}
