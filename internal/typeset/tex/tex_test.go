package tex

import (
	"strings"
	"testing"
)

func mustParse(t testing.TB, source string, display bool) *Formula {
	t.Helper()
	formula, err := Parse(source, display)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return formula
}

func TestText(t *testing.T) {
	for source, want := range map[string]string{
		`\eta^2_{12} \le 0.06`:                         "η_12^2 ≤ 0.06",
		`\frac{a+b}{n} - 1`:                            "(a + b)/n − 1",
		`\frac12 x`:                                    "(1/2)x",
		`\frac{{a}}{b}`:                                "a/b",
		`\left( a \over b \right)`:                     "(a/b)",
		`\begin{aligned}[t] a \end{aligned}`:           "a",
		`x = -1`:                                       "x = −1",
		`f''(x) \not\in \mathbb{R}`:                    "f′′(x) ∉ ℝ",
		`\sum_{t=1}^n \log x_t`:                        "∑_(t=1)^n log x_t",
		`\sqrt[3]{n+1}`:                                "√[3](n + 1)",
		`α ≤ β`:                                        "α ≤ β",
		`\text{if $x>0$, pay 5\%}`:                     "if x > 0, pay 5%",
		`a, \dots, b + \dots + c`:                      "a, … , b + ⋯ + c",
		`a \equiv b \pmod{n} \tag{2}`:                  "a ≡ b (mod n) (2)",
		`\begin{pmatrix} 1&2 \\ 3&4 \\ \end{pmatrix}`:  "(1 2; 3 4)",
		`\newcommand{\p}[2][2]{#2^#1} \p{x} + \p[3]y`:  "x^2 + y^3",
		`\def\half{1+1}\frac\half 2`:                   "(1 + 1)/2",
		`\DeclareMathOperator{\Var}{Var} 2\Var X`:      "2 Var X",
		`\begin{aligned} a &= b \\ &+ c \end{aligned}`: "a = b; + c",
	} {
		if got := mustParse(t, source, false).Text(); got != want {
			t.Errorf("%s reads %q, want %q", source, got, want)
		}
	}
}

func TestEverydayCommands(t *testing.T) {
	for source, want := range map[string]string{
		`\begin{eqnarray*} a &=& b \\ &<& c \end{eqnarray*}`:                                             "a = b; < c",
		`\begin{array}{@{}*{2}{r}:p{1cm}} \toprule 1 & 2 & 3 & 4 \end{array}`:                            "1 2 3 4",
		`\begin{bmatrix*}[r] 1 \\ 2 \end{bmatrix*}`:                                                      "[1; 2]",
		`\pmatrix{a & b \cr c & d}`:                                                                      "(a b; c d)",
		`\buildrel d \over = {n \brace k}`:                                                               "=^d {n; k}",
		`\root 3 \of x \genfrac(]{0pt}{}{a}{b}`:                                                          "√[3]x(a; b]",
		`\let\old\phi \renewcommand\phi{\varphi} \old\phi`:                                               "ϕφ",
		`\providecommand\pi{x} \providecommand\E{y} \pi\E`:                                               "πy",
		`\DeclarePairedDelimiter\ceil\lceil\rceil \ceil*{x}`:                                             "⌈x⌉",
		`\text{Poincar\'e \(x\) \textless 5\textdollar}`:                                                 "Poincaré x <5$",
		`\small a \hfill \vspace{1em} \verb|b_c| \unicode{x2264} d`:                                      "ab_c ≤ d",
		`{a \\ + b} \left(c\\\right) \text{d\\e}`:                                                        "a + b (c) d e",
		`\Set{x | |x| < 1} \set{a}`:                                                                      "{ x | |x| < 1 } { a }",
		`\Braket{a | H | b} \char"41 \Reals \Coloneqq \fcolorbox{red}{white}{b}`:                         "⟨a | H | b⟩ Aℝ ∷= b",
		`\def\twice#1#2{\mathrel{\rlap{$#1#2$}\mkern2mu{#1#2}}} a \mathpalette{\protect\twice}{\perp} b`: "a ⟂⟂ b",
		`a \not\!\perp b`: "a ⟂\u0338 b",
		"a\u200b < b^2":   "a < b^2",
	} {
		formula := mustParse(t, source, true)
		if checkRenderings(t, formula); formula.Text() != want {
			t.Errorf("%s reads %q, want %q", source, formula.Text(), want)
		}
	}
}

func TestEveryCharacterAndMacroIsDrawn(t *testing.T) {
	for name := range builtIn().characters {
		mustDraw(t, string(name), true)
	}
	for name, m := range builtIn().macros {
		mustDraw(t, `\begin{matrix}`+string(name)+strings.Repeat("{x}", m.arguments)+`\end{matrix}`, true)
	}
}

func TestMathML(t *testing.T) {
	for source, want := range map[string]string{
		`x_i^{10.5}`:    `<msubsup><mi>x</mi><mi>i</mi><mn>10.5</mn></msubsup>`,
		`\color{#f00}x`: `mathcolor="#ff0000"`,
		`\definecolor{a}{RGB}{0,16,255}\color{a}x`: `mathcolor="#0010ff"`,
		`\rule[-1em]{2em}{3em}`:                    `voffset="-1em" height="2em" depth="1em"><mspace width="2em" height="3em"`,
		`\colorbox{red}{x}`:                        `mathbackground="#ff0000"`,
		`\cancel{x}`:                               `class="tex-cancel"`,
		`\mathclap{x}`:                             `translate:-50%`,
		`x^10`:                                     `<msup><mi>x</mi><mn>1</mn></msup><mn>0</mn>`,
		`\mathbb{1}`:                               `<mn>𝟙</mn>`,
		`\mathcal{L}`:                              `<mi>ℒ</mi>`,
		`\boldsymbol\beta`:                         `<mi>𝜷</mi>`,
		`\text{\bf a}b`:                            `<mtext>𝐚</mtext><mi>b</mi>`,
		`\left(x\right)`:                           `stretchy="false">(`,
		`\left(\frac12\right)`:                     `stretchy="true" symmetric="true">(`,
		`\Gamma`:                                   `<mi mathvariant="normal">Γ</mi>`,
		`\mathrm{MSE}`:                             `<mi>MSE</mi>`,
		`a<b`:                                      `<mspace width="0.278em"></mspace><mo lspace="0" rspace="0">&lt;</mo>`,
		`-b`:                                       `<mo lspace="0" rspace="0">−</mo><mi>b</mi>`,
		`\text{</math><b>}`:                        `<mtext>&lt;/math&gt;&lt;b&gt;</mtext><annotation encoding="application/x-tex">\text{&lt;/math&gt;&lt;b&gt;}<`,
		`\lim_n`:                                   `<munder><mi>lim</mi><mi>n</mi></munder>`,
		`\textstyle\lim_n`:                         `<msub><mi>lim</mi><mi>n</mi></msub>`,
	} {
		if got := mustParse(t, source, true).MathML(); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s in it", source, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{`\alpa`, `unknown command \alpa; did you mean "\alpha"?`},
		{`\frac{a}{b`, `{ has no closing }`},
		{`a}`, `} closes nothing`},
		{`\frac{a}`, `\frac needs an argument`},
		{`\hat[b]{x}`, `takes no option`},
		{`x^`, `^ needs an argument`},
		{`x^a^b`, `double ^`},
		{`\left( x`, `\left has no closing \right`},
		{`\left x \right)`, `\left needs a bracket`},
		{`a & b`, `& needs an environment`},
		{`\begin{alinged}`, `did you mean "aligned"?`},
		{`\begin{matrix} a \end{cases}`, `closed by \end{cases}`},
		{`\begin{array}{*{50}{*{50}{*{50}{*{50}{|}}}}}\end{array}`, `expand to more than`},
		{`\begin{array}{c@{x}c}\end{array}`, `but found @`},
		{`\color[rgb]{2,0,0}x`, `unknown colour`},
		{`\hspace{9999em}`, `at most 200em`},
		{`\color{rde} x`, `unknown colour`},
		{`\def\a{\a\a}\a`, `does \a use itself?`},
		{`\def\a{#2}\a`, `no argument #2`},
		{"\x00", `U+0000`},
		{"\xff", `UTF-8`},
		{strings.Repeat("{", maxDepth+1), `nests more than`},
		{strings.Repeat(`\sqrt`, maxDepth+1) + " x", `nests more than`},
		{strings.Repeat("x", maxBytes+1), `longer than`},
		{`\begin{matrix}` + strings.Repeat("&", maxColumns), `more than 50 columns`},
	} {
		if _, err := Parse(c.source, true); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s: got %v, want %s", c.source, err, c.want)
		}
	}
}

func TestMacrosHoldForLaterFormulas(t *testing.T) {
	var page Macros
	if formula, err := page.Parse(`\newcommand{\sq}[1]{#1^2} \DeclareMathOperator{\Var}{Var}`, true); err != nil || !formula.IsEmpty() {
		t.Fatalf("got %v, %v", formula, err)
	}
	if formula, err := page.Parse(`\Var \sq x`, false); err != nil || formula.Text() != "Var x^2" || formula.IsEmpty() {
		t.Errorf("got %v, %v", formula, err)
	}
	if _, err := Parse(`\sq x`, false); err == nil {
		t.Error("a macro reached another page")
	}
}

func TestPreambleGivesItsDefinitionsAlone(t *testing.T) {
	var macros Macros
	faults := macros.Define(`\usepackage{amsmath} % \newcommand{\a}{no}
\newcommand{\a}[1]
  {(#1% a remark
  )}
\makeatletter\def\max@width{no}\makeatother
\AtBeginDocument{\renewcommand{\a}{no}}
\newcommand{\bad}[x]{no}
$\DeclareMathOperator{\E}{E} \def\b{b}$`)
	if len(faults) != 1 || faults[0].Line != 6 {
		t.Errorf("got the faults %v", faults)
	}
	if formula, err := macros.Clone().Parse(`\def\b{c} \max\a{x}\E\b`, false); err != nil || formula.Text() != "max(x) E c" {
		t.Errorf("got %v, %v", formula, err)
	}
	if formula, err := macros.Parse(`\b`, false); err != nil || formula.Text() != "b" {
		t.Errorf("a clone changed the macros: %v, %v", formula, err)
	}
}
