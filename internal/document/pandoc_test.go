package document_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

// Where these cases read text, they agree with Pandoc 3. They show more than it does of LaTeX and of unmatched stars.

func TestPandocsInlines(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"H~2~O, 2^10^ and ~~gone~~":           "Hstyle3(2)O, 2style4(10) and style2(gone)",
		"a~b c~d, 3~5,7~9":                    "a~b c~d, 3~5,7~9",
		"a^[See https://a.org/b] c":           "anote(1) c\nSee link(https://a.org/b -> https://a.org/b)",
		"[at https://a.org]{.smallcaps}":      "style8(at link(https://a.org -> https://a.org))",
		"a^[On $[0, 1)$ or ´]´] [´[´]{.x}":    "anote(1) code([)\nOn math([0, 1)) or code(])",
		"[b [c] d]{#x .odd}":                  "anchor(x)b [c] d",
		"**Note: **this and *(a)*b":           "style1(Note: )this and style0((a))b",
		"´ a ´{.r}":                           "code(a)",
		"| one\n|   two":                      "one break\u00a0\u00a0two",
		"a <!-- b\n\n# c\n\n- d --> e":        "a  e",
		"´<!--´ a\n\nb -->":                   "code(<!--) a\nb –>",
		"{{ x }} {{a.b}} {{ fit.n }} {{":      "{{ x }} {{a.b}} value(1200) {{",
		"me@a.org @ab [p. 3] @nobody":         "link(me@a.org -> mailto:me@a.org) link(Ash and Birch (2001, p. 3) -> p.md#ref-ab) (style1(nobody?))",
		"---\nn: '*3*'\n---\n{{< meta n >}}":  "style0(3)",
		"{{{< meta n >}}}":                    "{{< meta n >}}",
		"a´\\x´{=latex} C:\\Users\\me":        `a C:\Users\me`,
		"(ref:a) *Some* text\n\nSee (ref:a).": "See style0(Some) text.",
	})
}

func TestPandocsBlocks(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"a\n- b\n# c":                           "a - b # c",
		"a\nb\n---":                             "a b\nRule",
		"a\n\n## B ## {#c}":                     "a\nh2 #c B",
		"a. x\nb. y":                            "List\nx\ny",
		"(@) x\n(@good) y\n\nSee (@good).":      "List\nx\ny\nSee (2).",
		"Term\n\n:   One\n\n    Two":            "Definitions\nOne\nTwo",
		"- a\n\n    ´´´r\nx\n    ´´´\n- b":      "List\na\nListing\nb",
		"i. a\n\n   ´´´r\nx\n´´´\nii. b":        "List\na\nListing\nb",
		"- a\n\n  $$\nx\n  $$\n- b":             "List\na\n$$x\nb",
		"´´´{=latex}\nWords\n´´´\n\na":          "a",
		"::: {#a\n  title=\"b\n- c\"}\nd\n:::":  "div #a margin=false\nd",
		"::: callout-tip\n## Look\na\n:::":      "Callout\na",
		"::: {#thm-a}\na\n:::\n\n@thm-a":        "div #thm-a margin=false\nCallout\na\nlink(Theorem 1 -> p.md#thm-a)",
		"a\n\n## B {.tabset}\n### C\nc\n\n## E": "a\nh2 #b B\n1 tabs\nc\nh2 #e E",
	})
}

func TestListTables(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"::: {#tbl-a .list-table}\nRents\n\n- - a\n  - b\n\n- - 1\n  - *2*\n:::":                "Table 1 #tbl-a Rents|1|style0(2)",
		"::: {.list-table header-rows=0}\n- - []{colspan=2} a\n  - b\n- - 1\n  - 2\n  - 3\n:::": "#table |a||b|1|2|3",
		"::: list-table\n- a\n:::": "List\na",
	})
}

func TestWhatAWebPageHides(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"a\n\n## B {.hidden}\nb\n\n### C\nc\n\n## D":               "a\nh2 #d D",
		"::: d-none\na\n:::\n[b]{.d-none .d-md-inline}":            "b",
		"::: {style='display: none'}\n$\\def\\z{1}$ a\n:::\n$\\z$": `math(\z)`,
		"::: {.content-visible when-profile=long}\na\n:::\nb":      "b",
	})
}

func TestSettingsAndFilesThatAPageTakesIn(t *testing.T) {
	resolved := documenttest.Resolve(t, files{
		"content/_quarto.yml":    "profile: {default: long}\nexecute: {eval: false}",
		"content/_variables.yml": "n: 3",
		"content/_a.py":          "x = 1\n",
		"content/p.qmd": fenced("::: {.content-visible when-profile=long}\n$n = {{< var n >}}$\n:::\n\n" +
			"´´´python\n{{< include _a.py >}}\n´´´\n\n´´´{python}\n{{< include _a.py >}}\ny\n´´´\n\n´´´{.md shortcodes=false}\n{{< include _a.py >}}\n´´´"),
	})
	want := []string{"n = 3", "x = 1\n", "x = 1\ny\n", "{{< include _a.py >}}\n"}
	if got := wordsIn(resolved.Report.Pages[0].Blocks); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPandocsMaths(t *testing.T) {
	wantPages(t, "p.Rmd", map[string]string{
		`\(x\), \[1\] and $\text{a $b$}$`: `math(x), [1] and math(\text{a $b$})`,
		"a $$x$$ b":                       "a\n$$x\nb",
		"\\newcommand{\\R}{r}\n\n$\\R$":   `math(\R)`,
		"\\begin{equation}\nx (\\#eq:a)\n\\end{equation}\n\\@ref(eq:a)": "Equation 1 $$\\begin{equation}\nx \n\\end{equation}\nlink((1) -> p.md#eq-a)",
		`$\nosuch$`: `code(\nosuch)`,
	})
}

func TestOurMarkdownKeepsItsMeaning(t *testing.T) {
	wantPages(t, "p.md", map[string]string{
		"a\n- b":                                 "a\nList\nb",
		"a. x":                                   "a. x",
		`\[1\] and \textbf{a}`:                   `[1] and \textbf{a}`,
		"~one~ and ~~two~~, (~three words~).":    "style2(one) and style2(two), (style2(three words)).",
		"(~900), (~$4), ages 3~5 and 7~9, $5~$6": "(~900), (~$4), ages 3~5 and 7~9, $5~$6",
		"y~x and z~w, 3~5歳と7~9歳":                 "y~x and z~w, 3~5歳と7~9歳",
	})
}

func TestAMisspeltValueInAFormulaIsAFault(t *testing.T) {
	_, err := documenttest.Try(t, documenttest.Files{"content/index.md": "$b = {{ fitt[0].b }}$"})
	if err == nil || !strings.Contains(err.Error(), "fitt") {
		t.Errorf("got %v", err)
	}
}

func TestValuesInFormulas(t *testing.T) {
	for _, name := range []string{"p.md", "p.qmd"} {
		wantPages(t, name, map[string]string{
			"$R^2 = {{ fit.r2 }}$":                   "math(R^2 = {0.342})",
			"${{ 0 - fit.r2 }}^2 {{ fit.r2 }}^2$":    "math({(-0.342)}^2 {0.342}^2)",
			`${{ 0 - fit.n }}^\circ$`:                `math({-1200}^\circ)`,
			"$x^{{fit.n}}$":                          "math(x^{1200})",
			`$\frac{{{ thousands(fit.n) }}}{{2}}$`:   `math(\frac{{1{,}200}}{{2}})`,
			"$$y = 1 {{ signed(fit.r2, 1) }} x$$":    "$$y = 1 {{}+0.3} x",
			"$a = {{ percent(fit.r2, 0) }} + 1$":     `math(a = {34\%} + 1)`,
			"$a = {{ fit.name }}$":                   `math(a = {\text{*a* <b>}})`,
			`${{n-1}} {{ x }} {{fit}} {{a}\over b}$`: `math({{n-1}} {{ x }} {{fit}} {{a}\over b})`,
		})
	}
}

func TestAValueInAFormulaMovesNoAnchor(t *testing.T) {
	if got := outline(resolvePage(t, "a\n\n## Fit $r = {{ fit.r2 }}$").Blocks); got != "a\nh2 #fit Fit math(r = {0.342})" {
		t.Errorf("got %q", got)
	}
}

func TestPandocsTextLosesNoWordAndHasNoFault(t *testing.T) {
	marks := strings.Split("\n;\n;\n\n; ; ;    ;*;**;_;^;a~;a~~;^[;[;];]{.smallcaps};(;);{{;}};@;\"; -- ;\n- ;\n1. ;\n(ii) ;\n> ;\n# ;\n: ;\n| ;"+
		"\n\n::: {.a}\n;\n\n::: callout-note\n;\n:::\n;\n\n::: panel-tabset\n;\n\n::: {#fig-a}\n;\n---\n", ";")
	random := rand.New(rand.NewPCG(15, 1))
	const pages, words = 1000, 6
	project := files{}
	for i := range pages {
		text := "Start"
		for word := range words {
			text += jumble(random, marks, 4) + fmt.Sprintf(" word%d ", word)
		}
		project[fmt.Sprintf("content/%d.qmd", i)] = text
	}
	for _, page := range documenttest.Resolve(t, project).Report.Pages {
		shown := append(wordsIn(page.AllBlocks()), document.Plain(page.Title))
		for word := range words {
			if !strings.Contains(strings.Join(shown, " "), fmt.Sprint("word", word)) {
				t.Fatalf("%q lost word%d: %q", project[page.Pos.File], word, shown)
			}
		}
	}
}

func wordsIn(blocks []document.Block) (texts []string) {
	for _, wordings := range document.Walk(blocks) {
		for _, wording := range wordings {
			texts = append(texts, wordsOf(wording))
		}
	}
	return texts
}

func wordsOf(wording document.Wording) string {
	switch wording := wording.(type) {
	case document.Prose:
		return document.Plain(wording)
	case document.Title:
		return document.Plain(wording)
	case document.Headline:
		return document.Plain(wording.Content)
	case document.Verbatim:
		return wording.Text()
	case document.Cells:
		return spell(slices.Concat(slices.Concat(slices.Concat(wording.Header, wording.Rows)...)...))
	case document.TeX:
	}
	return ""
}

func TestAnIDOfCellsWithoutResultsIsNotMissed(t *testing.T) {
	resolved, err := documenttest.Try(t, files{"content/p.qmd": fenced("@tbl-a\n\n´´´{python}\n#| label: tbl-a\nx\n´´´")})
	if err == nil || len(resolved.Report.Notes) != 0 {
		t.Errorf("got %v, and the notes %v", err, resolved.Report.Notes)
	}
}
