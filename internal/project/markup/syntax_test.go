package markup

import "testing"

func TestDirectives(t *testing.T) {
	wantOutlines(t, map[string]string{
		"::: note\na\n:::\nb":                                       "note<>([a])[b]",
		"a\n:::warning  Be *careful* \nb\n:::":                      "[a]warning<Be *careful*>([b])",
		"::: if x\na\n::: else  if y\nb\n::: else\nc\n:::":          "if<x>([a])else if<y>([b])else<>([c])",
		"::: if x\n::: if y\na\n::: else\nb\n:::\n::: else\nc\n:::": "if<x>(if<y>([a])else<>([b]))else<>([c])",
		"::: tab A\na\n::: tab B\nb\n:::":                           "tab<A>([a])tab<B>([b])",
		":::: tab A\n::: tab B\nb\n:::\n:::: tab C\n::::":           "tab<A>(tab<B>([b]))tab<C>()",
		"::: include _a.md {k=1}\nb":                                "include<_a.md {k=1}>()[b]",
		"- ::: tip\n  a\n  :::\n- b":                                "List(ListItem(tip<>([a]))ListItem([b]))",
		"::: note\n```\n:::\n```\n:::":                              `note<>(Fence( ":::\n"))`,
		"::: note\n<!--\n:::\n-->\na\n:::":                          "note<>(HTMLBlock()[a])",
		"::: note\n<!-- a -->\n:::\nb":                              "note<>(HTMLBlock())[b]",
		":: note":                                                   "[:: note]",
		"    ::: note":                                              "CodeBlock()",
	})
	wantFaults(t, map[string]string{
		"a\n\n:::":                     "3: this ::: closes nothing",
		"\n::: note\na":                "2: ::: note is never closed",
		"::: notes\n:::":               `1: unknown block "::: notes"; did you mean "note"`,
		"::: else\n:::":                "1: ::: else must come inside an ::: if",
		"::: if x\n:::\n::: else\n:::": "3: ::: else must come inside",
		"::: if x\n::: else y\n:::":    "2: ::: else takes no condition",
		"::: if\n:::":                  "1: ::: if needs a condition",
		"::: claim\n:::":               "1: ::: claim needs a condition",
		"::: include":                  "1: ::: include needs the name",
		"::: card\n:::":                "1: ::: card needs a title",
	})
}

func TestFences(t *testing.T) {
	wantOutlines(t, map[string]string{
		"```\n{{ a }} $b$\n```": `Fence( "{{ a }} $b$\n")`,
		"~~~r title\n```\n~~~":  "Fence(r \"```\\n\")",
		"```sh{fold}\n```":      `Fence(sh[fold:true] "")`,
		"``` {hide}\n```":       `Fence([hide:true] "")`,
		"```py {#a, b=1 c=\"x, y\" d='\"' e=[1, 2] f={k: 3}}\n```": `Fence(py[b:1 c:x, y d:" e:[1, 2] f:{k: 3} id:a] "")`,
		"  ```\n   a\n b\n  ```":                                   `Fence( " a\nb\n")`,
		"- a\n\n\t```r\n\tb\n\t\tc\n\t```":                         `List(ListItem([a]Fence(r "b\n\tc\n")))`,
		"> ```\n> \ta\n>\n> ```":                                   `Blockquote(Fence( "\ta\n\n"))`,
		"```\na\u0000\n```":                                        `Fence( "a�\n")`,
	})
	wantFaults(t, map[string]string{
		"\n```sh {step=\"a}\n```":            `2: cannot read the options {step="a}`,
		"```sh {step=a\n```":                 "1: cannot read the options",
		"```r {step=a}\n#| echo: false\n```": "2: options after #| are not read",
	})
}

func TestMaths(t *testing.T) {
	wantOutlines(t, map[string]string{
		"$x$ and $$y$$.":               "[Math(x) and Math(y).]",
		"$a +\nb$":                     "[Math(a +\nb)]",
		`$a\$b$`:                       `[Math(a\$b)]`,
		"$a_1 * b_2 *c$":               "[Math(a_1 * b_2 *c)]",
		"from $5 to $8":                "[from $5 to $8]",
		"$5-$8":                        "[$5-$8]",
		"$ x$ or $y $":                 "[$ x$ or $y $]",
		"$5 a unit ($n$ in all)":       "[$5 a unit (Math(n) in all)]",
		"${{ a }} or ${{ b }}":         "[$Value(a) or $Value(b)]",
		`\$x$`:                         `[\$x$]`,
		"`$x$`":                        "[CodeSpan($x$)]",
		"$$x$$":                        "Equation(x)",
		"a\n$$\nx\n- y\n$$ {#eq-a}\nb": "[a]Equation(x\n- y[id:eq-a])[b]",
		"$$x$$ is small":               "[Math(x) is small]",
	})
	wantFaults(t, map[string]string{
		"a\n\n$$\nx\n\ny": "3: $$ is not closed",
		"$$\nx\n$$ so":    "3: only {#eq-name} may follow",
	})
}

func TestValues(t *testing.T) {
	wantOutlines(t, map[string]string{
		"a {{ b*c*d }} e":         "[a Value(b*c*d) e]",
		"{{ a +\nb }}":            "[Value(a +\nb)]",
		`{{ "}}" }}`:              `[Value("}}")]`,
		"{{ {a: {b: 1}}.a }}":     "[Value({a: {b: 1}}.a)]",
		"**{{a}}**":               "[Emphasis(Value(a))]",
		`\{{ a }}`:                `[\{{ a }}]`,
		"`{{ a }}`":               "[CodeSpan({{ a }})]",
		"|{{ a \\|\\| b }}|\n|-|": "Table(TableHeader(TableCell(Value(a || b))))",
		`[a *b*]({{ f["x"] }})`:   `[ValueLink(false|a *b*|f["x"])]`,
		"![a]({{ f }}){width=5%}": "[ValueLink(true|a|f)Trailer[width:5%]]",
	})
	wantFaults(t, map[string]string{
		"a\nb {{ c\n{{ d": `2: {{ is not closed by }}; write \{{`,
		"|{{ a|b|\n|-|-|": "1: {{ is not closed by }}; in a table",
	})
}

func TestReferences(t *testing.T) {
	wantOutlines(t, map[string]string{
		"@fig-a, @Tbl-b and [@eq-c].": "[Mention(fig-a), Mention(tbl-b) and Mention(eq-c).]",
		"@rosen:1974.":                "[Mention(rosen:1974).]",
		"a@b":                         "[a@b]",
		"a@example.org":               "[AutoLink()]",
		"[see @a, p. 3; -@b]":         "[Citation[{see  a , p. 3 false} { b  true}]]",
		"[@a](b.md)":                  "[Link(Mention(a))]",
		"so![^1]\n\n[^1]: a":          "[so!Note(1)]",
		"# A {#sec-a}":                "Heading(A Trailer[id:sec-a])",
		"# A {-}":                     "Heading(A Trailer[-:true])",
		"a {b} {#c} d":                "[a {b} {#c} d]",
	})
	wantFaults(t, map[string]string{
		"[^a]: b\n\n[^a]: c": "3: the footnote [^a] is already defined on line 1",
	})
}

func TestWhatOnlyResemblesPandocsMarkdown(t *testing.T) {
	wantOutlines(t, map[string]string{
		"about ~5 or ~6, x^2 and `\\cite{a}`": `[about ~5 or ~6, x^2 and CodeSpan(\cite{a})]`,
		"|a|\n|-|\n\n: Rents":                 "Table(TableHeader(TableCell(a)))[: Rents]",
	})
}

func TestWhereFrontMatterEnds(t *testing.T) {
	wantOutlines(t, map[string]string{
		"--- \ntitle: A\n---\t\nb\n\n---": "[b]ThematicBreak()",
		"---\n---\na":                     "[a]",
		"\n---\na":                        "ThematicBreak()[a]",
	})
	wantFaults(t, map[string]string{
		"---\ntitle: A":                "1: the front matter is never closed",
		"---\ntitle: A\ntitel: B\n---": `3: unknown key "titel"`,
		"---\ndate: today\n---":        "1: write the date out",
		"---\ntitle: A\n---\n\n:::":    "5: this ::: closes nothing",
	})
}
