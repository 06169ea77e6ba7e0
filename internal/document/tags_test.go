package document_test

import (
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
)

func TestReferencesReadAsTheEquationDoes(t *testing.T) {
	const equations = `

## Plain

$$a \tag{IC}$$ {#eq-own}

$$b \label{plain}$$

$$\begin{align} c \tag{7} \\ d \label{second} \tag{8} \\ e \tag{9} \end{align}$$
`
	for source, want := range map[string]string{
		`@eq-own`:        "Equation IC",
		`\eqref{plain}`:  "(1)",
		`\eqref{second}`: "(8)",
		`$x \text{ by \eqref{plain} or \ref{second}}$`: "x by (1) or 8",
	} {
		page := documenttest.Resolve(t, documenttest.Files{"content/a.qmd": source + equations}).Report.Page("a.md")
		content := page.Blocks[0].(*document.Paragraph).Content
		got := document.Plain(content)
		if math, ok := content[0].(*document.Math); ok {
			got = math.Formula.Text()
		}
		if got != want {
			t.Errorf("%s reads %q, want %q", source, got, want)
		}
	}
}
