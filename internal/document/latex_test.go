package document_test

import (
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func TestMacrosHoldInProse(t *testing.T) {
	const macros = `\newcommand{\ours}{Net\xspace} \newcommand{\etal}{\textit{et~al.}} \newcommand{\todo}[2][Do]{\textbf{#1: #2}}
\newcommand{\R}{\mathbb{R}} \newcommand{\reals}{\ensuremath{\R^n}} \newcommand{\both}{{\sc \ours} 5\,\% $a\,b$} \newcommand{\nothing}[1]{}` + "\n\n"
	wantPages(t, "p.qmd", map[string]string{
		macros + `\ours, \ours{} and \ours is`:    "Net, Net and Net is",
		macros + `Lee \etal\ say`:                 "Lee style0(et\u00a0al.)\u00a0say",
		macros + `\todo{it *now*} \todo[See]{it}`: "style1(Do: it style0(now)) style1(See: it)",
		macros + `\etal{} say`:                    "style0(et\u00a0al.) say",
		macros + `in \reals`:                      `in math(\mathbb{R}^n)`,
		macros + `\both`:                          "Net 5\u202f% math(a\\,b)",
		macros + `\ours[1] a\nothing{b}`:          "Net[1] a",
		macros + `C:\R\bin`:                       `C:\R\bin`,
	})
}

func TestEverydayLaTeXInProse(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		`m\textsuperscript{2} CO\textsubscript{2} \S 3 5\textdegree{}C`: "mstyle4(2) COstyle3(2) § 3 5°C",
		`\url{https://a.org/~b_c_} \href{https://a.org}{\emph{it}}`:     "link(https://a.org/~b_c_ -> https://a.org/~b_c_) link(style0(it) -> https://a.org)",
		`\citep[see][p.~3]{ab}`: "(see link(Ash and Birch 2001 -> p.md#ref-ab), p. 3)",
	})
}

func TestACommandThatIsLeftOutIsToldOf(t *testing.T) {
	for text, want := range map[string]string{
		`a \SI{3}{\meter}`:           `left out, as on Quarto's web pages: \SI{3}{\meter}`,
		`a \ours{}`:                  `left out, as on Quarto's web pages: \ours{}`,
		`\def\loop{a\loop} so \loop`: `does \loop use itself?`,
	} {
		if got := documenttest.Resolve(t, files{"content/p.qmd": text}).Report.Notes; len(got) != 1 || !strings.Contains(got[0].Message, want) {
			t.Errorf("%s: %#v", text, got)
		}
	}
}

func TestFiguresAndTheoremsOfLaTeX(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"\\begin{figure}[ht]\n  \\centering\n  \\includegraphics[width=0.4\\textwidth]{map.svg} % old\n  \\caption{A \\emph{map}}\\label{m}\n\\end{figure}\n\n\\ref{m}": "Figure 1 #fig-m A style0(map) map.svg\nlink(1 -> p.md#fig-m)",
		"\\begin{lemma}[Odd]\\label{lem:a}\n    All $x$\n% or none\n    hold.\n\\end{lemma}\n\n\\autoref{lem:a}":                                                        "div #lem-a margin=false\nCallout\nAll math(x) hold.\nlink(Lemma 1 -> p.md#lem-a)",
		"\\begin{remark}\n5\\,m ´´so'' $f''\\,x$ \\[a~b\\]\n\\end{remark}":                                                                                              "Callout\n5\u202fm “so” math(f''\\,x)\n$$a~b",
		"\\begin{figure}\n\\includegraphics{map.svg} Some words\n\\end{figure}\n\na":                                                                                    "a",
	})
}

func TestAProofHasOneEndMark(t *testing.T) {
	wantPages(t, "p.qmd", map[string]string{
		"::: proof\nSo.\n:::":                 "Callout\nSo.\u00a0□",
		"::: proof\n$$x$$\n:::":               "Callout\n$$x\n□",
		"::: proof\nSo. \\qed\n:::":           "Callout\nSo. □",
		"::: proof\nSo. $\\blacksquare$\n:::": "Callout\nSo. math(\\blacksquare)",
	})
}
