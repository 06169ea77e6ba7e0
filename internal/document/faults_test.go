package document_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func faultsOf(t *testing.T, project files) diag.Faults {
	t.Helper()
	_, err := documenttest.Try(t, withFit(project))
	faults, _ := errors.AsType[diag.Faults](err)
	return faults
}

func TestEachMistakeGivesOneFaultAtItsLine(t *testing.T) {
	const widget = "´´´widget\nscript: a.js\nfallback: Text\n"
	for _, c := range [][2]string{
		{"---\ntitel: A\n---", `2: unknown key "titel"; did you mean "title"?`},
		{"---\ndate: 1\ntitle: A {{ fit.m }}\n---", "3: "},
		{"---\nabstract: |\n  A\n  {{ fit.m }}\n---", "4: "},
		{"---\ntitle: A", "1: the front matter is never closed"},
		{"a\n{{ fit.n", "2: {{ is not closed"},
		{"{{ fit.terms }}", "1: fit.terms: expected a number or text, not a table"},
		{"\n::: if fit.n\n::: else\n{{ fit.x }}\n:::", "2: fit.n: expected true or false"},
		{"::: if true\n::: else\n{{ fti.n }}\n:::", `3: unknown name "fti"; did you mean "fit"?`},
		{"::: if true\n::: else if fit.n >\n:::", "2: cannot read"},
		{"::: if false\n::: if fit.x\n::: else\n$\\fraq12$\n:::\n:::", "4: "},
		{"::: if false\n´´´chart\ntpye: line\n´´´\n:::", `3: unknown key "tpye"`},
		{"::: if false\n[a](q.md)\n:::", "2: there is no page q.md"},
		{"@ba has it", "1: the bibliography has no @ba"},
		{"a | b\n-|-\n1 | 2 |\n$|x|$ | y", "4: this row has more cells than the header"},
		{"::: if\n:::", "1: ::: if needs a condition"},
		{"::: note\n::: if true\n:::", "1: ::: note is never closed"},
		{"::: if true\n:::\n::: else\n:::", "3: ::: else must come inside"},
		{"::: if true\n::: else true\n:::", "2: ::: else takes no condition"},
		{"a\n:::", "2: this ::: closes nothing"},
		{"::: tabs\n:::", `1: unknown block "::: tabs"; did you mean "tab"?`},
		{"::: include p.md", "1: content/p.md includes itself"},
		{"::: include ../../secret.md", "1: cannot include"},
		{"$$\nx\n\ny", "1: $$ is not closed"},
		{"a\nb $\\fraq{1}{2}$", "2: "},
		{"<div>\n<img src=\"mop.svg\">\n</div>", "2: there is no file content/mop.svg"},
		{"a[^x]", "1: there is no footnote [^x]"},
		{"[^x]: a\n[^x]: b", "2: the footnote [^x] is already defined on line 1"},
		{"[@ba]", "1: the bibliography has no @ba"},
		{"@fig-mop\n\n![](map.svg){#fig-map}", `1: nothing has the id fig-mop; did you mean "fig-map"?`},
		{"## A {#a}\n## B {#a}", "2: the id a is already used at content/p.md:1"},
		{"## A {#../a}", "1: the id"},
		{"## A {#fig-a}", "1: the id of this section should start with sec-"},
		{"![](map.svg){#a widht=5%}", `1: unknown option "widht"`},
		{"![](map.svg){width=wide}", "1: width is a length"},
		{"![](works.bib)", "1: works.bib is no PNG"},
		{"![](../reprint.yaml)", "1: reprint.yaml cannot be published"},
		{"[a](%2e%2e/%2e%2e/x.png)", "1: ../x.png cannot be published"},
		{"[a](.env)", "1: content/.env cannot be published"},
		{"[a](JavaScript:alert(1))", "1: a link that leaves the site"},
		{"[a](//example.org)", "1: a link that leaves the site"},
		{"[a](provenance.html#source-fat)", "1: the provenance page has no anchor"},
		{"´´´py {file=../x}\n´´´", "1: ../x cannot be shown"},
		{"´´´py {stpe=x}\n´´´", `1: unknown option "stpe"`},
		{"@fig-a\n´´´chart\nid: fig-a\ntpye: line\n´´´", `4: unknown key "tpye"`},
		{"@fig-a\n´´´chart\nid: fig-a\ntype: bar\n x: y: [\n´´´", "4: "},
		{"---\ntitle: a: b: [\nstep: own\n---\n{{ own.x }} {{< meta title >}} [@gone]", "2: "},
		{"$x = {{ fti.r2 }}$", `1: unknown name "fti"`},
		{"\n$$x = {{ percent(nothing.r2) }}$$", `2: unknown name "nothing"`},
		{"´´´table\ndata: fit.terms\ncolumns: [trem]\n´´´", `3: the table has no column "trem"; did you mean "term"?`},
		{"´´´chart\ntype: line\ntitle: A\n´´´", `3: unknown key "title"; the words that go with a block are its caption`},
		{"´´´table\ndata: fit.terms\ncolumns: [x, x]\n´´´", `3: the column "x" is listed twice`},
		{"´´´table\ndata: fit.terms\nformat: {term: percent}\n´´´", `3: the column "term" does not hold numbers`},
		{"´´´table\ncaption: A\n´´´", "1: a table block needs data"},
		{"´´´marks\nnames: [god]\n´´´", `2: there is no mark god; did you mean "good"?`},
		{"´´´widget\nscript: a.js\n´´´", "1: a widget needs a fallback"},
		{widget + "uses: [../../x.js]\n´´´", "4: expected a .js or .css file of assets/"},
		{widget + "files: {fit: '*.jpg'}\n´´´", "4: fit.files: no file matches *.jpg"},
		{strings.Repeat(">", 200) + " a", "1: this is nested too deeply"},
		{strings.Repeat("1. ", 200) + "a", "1: this is nested too deeply"},
		{strings.Repeat("::: note\n", 500), "62: this is nested too deeply"},
		{strings.Repeat("<sub>", 200), "1: this is nested too deeply"},
	} {
		faults := faultsOf(t, files{"content/p.md": fenced(c[0])})
		if len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "content/p.md:"+c[1]) {
			t.Errorf("%.60q gives\n%v\nnot %s", c[0], faults, c[1])
		}
	}
}

func TestHabitsFromOtherToolsAreToldWhatToWrite(t *testing.T) {
	for _, c := range [][2]string{
		{"´´´python {step=a}\n#| echo: false\n´´´", "{step=a hide}"},
		{"---\ndate: today\n---", "write the date out"},
		{"{{< env HOME >}}", "_variables.yml"},
		{"{{< mata title >}}", `unknown shortcode "mata"; did you mean "meta"?`},
		{"[a]{.smalcaps}", `did you mean "smallcaps"?`},
		{"´´´table\ndata: data/a.csv\n´´´", "under data: in reprint.yaml"},
	} {
		if faults := faultsOf(t, files{"content/p.md": fenced(c[0])}); len(faults) != 1 || !strings.Contains(faults[0].Message, c[1]) {
			t.Errorf("%q gives\n%v\nnot %s", c[0], faults, c[1])
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	got := faultsOf(t, files{"content/other.md": "## Results", "content/p.md": "[a](othr.md)\n[b](other.md#result)\n\n{{ fit.r3 }}"})
	if len(got) != 3 {
		t.Fatalf("got %v", got)
	}
	for i, want := range []string{`1: there is no page othr.md; did you mean "other.md"?`, `2: other.md has no anchor #result; did you mean "results"?`, "4: "} {
		if !strings.HasPrefix(got[i].Error(), "content/p.md:"+want) {
			t.Errorf("got %v, not %s", got[i], want)
		}
	}
}

func TestFaultsOfAnyJumbleHaveALine(t *testing.T) {
	pieces := strings.Split(fenced("\n;\n;\n\n; ;\t;a;$;$$;{{;}};{{ fit.n }};:::;::: if true;::: else;::: tab A;´´´;´´´table;[;];![;](;);](map.svg);"+
		"[^a];[^a]: ;@ab;@fig-a;{#fig-a};# ;- ;- [x] ;> ;|;\n-|-\n;Table:;*;\\;\";--;<sub>;<!--;-->;({{"), ";")
	random := rand.New(rand.NewPCG(2, 2))
	project := files{}
	for i := range 3000 {
		project[fmt.Sprintf("content/%d.md", i)] = jumble(random, pieces, 14)
	}
	for _, fault := range faultsOf(t, project) {
		if text := project[fault.File]; fault.Line < 1 || fault.Line > strings.Count(text, "\n")+1 || strings.HasSuffix(fault.Message, "cannot be shown") {
			t.Fatalf("%q gives %v", text, fault)
		}
	}
}
