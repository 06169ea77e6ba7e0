package pdf

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

// printed returns the PDF of a page that holds only what a cell printed.
func printed(t *testing.T, text string) *pdftest.Document {
	t.Helper()
	resolved := documenttest.Resolve(t, report(""))
	resolved.Report.Page("a.md").Blocks = []document.Block{&document.Output{Lines: document.Highlight("", text)}}
	pdf, _, err := Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report)
	if err != nil {
		t.Fatal(err)
	}
	return readPDF(t, pdf)
}

func TestPrintedColumnsStayInLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, columns := range []int{5, 11, 14, 15, 40} {
		rows := 3 + random.IntN(5)
		name := func(row, column int) string { return fmt.Sprintf("r%dc%d", row, column) }
		d := printed(t, repeated(rows, func(row int) string {
			return repeated(columns, func(column int) string { return fmt.Sprintf("%9s", name(row, column)) }) + "\n"
		}))
		for row := 1; row < rows; row++ {
			for column := 1; column < columns; column++ {
				cell, above := d.Word(name(row, column)), d.Word(name(row-1, column))
				if !near(cell.Right, above.Right) || cell.Top-above.Top > 12 || cell.Bottom-cell.Top < 5 {
					t.Errorf("of %d columns, %+v is not legible just below %+v", columns, cell, above)
				}
				if line := d.Line(name(row, column)); !strings.HasPrefix(line.Text, name(row, 0)) {
					t.Errorf("%+v lacks the name of its row", line)
				}
			}
		}
	}
}

func TestLongPrintedLineWrapsAndShrinksNothing(t *testing.T) {
	d := printed(t, "Short\n"+prose(1, 90)+" Last")
	if short := d.Word("Short"); !near(short.Right-short.Left, 5*0.6*codeSize.Points()) || d.Word("Last").Top < short.Top+30 {
		t.Errorf("got %v", d.Lines)
	}
}

func TestLongPrintoutGoesOnOverPages(t *testing.T) {
	d := printed(t, repeated(200, func(i int) string { return fmt.Sprintf("├─ ✔ row%d\n", i) }))
	if d.Word("row0").Page != 1 || d.Word("row199").Page != 3 {
		t.Errorf("got %v", d.Lines)
	}
}

func TestCollapsedOutputKeepsItsColumns(t *testing.T) {
	d := read(t, report(fenced("r", "#> first"+strings.Repeat(" ", 100)+"last")))
	if !near(d.Word("first").Top, d.Word("last").Top) {
		t.Errorf("got %v", d.Lines)
	}
}
