package review

import (
	"cmp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/review/align"
)

// PrintedChange is how the text that a cell prints changed.
type PrintedChange struct {
	File  string    `json:"file"`
	Line  int       `json:"line"`          // of the cell
	Row   string    `json:"row,omitempty"` // if its file gives a page for each
	Lines []Passage `json:"lines"`
}

// printout is all that one cell printed.
type printout struct {
	cell  string
	pos   diag.Pos
	row   string
	lines []string
}

func (o *outline) addPrinted(output *document.Output) {
	if last := len(o.printouts) - 1; last < 0 || o.printouts[last].cell != output.Expr {
		o.printouts = append(o.printouts, &printout{cell: output.Expr, pos: output.Pos, row: o.row})
	}
	printed := o.printouts[len(o.printouts)-1]
	for line := range strings.Lines(output.Lines.Text()) {
		o.finePrint = append(o.finePrint, visibleSpaces.Replace(line))
		printed.lines = append(printed.lines, strings.Join(strings.Fields(line), " ")) // a longer number moves the columns of other lines
	}
}

// comparePrintouts pairs cells by their names, and those whose code was edited by their order.
func (c *comparison) comparePrintouts(old, now []*printout) {
	cellsOf := func(printouts []*printout) (names []string) {
		for _, printed := range printouts {
			names = append(names, printed.cell)
		}
		return names
	}
	for _, run := range align.Tokens(cellsOf(old), cellsOf(now)) {
		went, came := len(run.Kept)+len(run.Removed), len(run.Kept)+len(run.Added)
		for i := range max(went, came) {
			c.comparePrintout(itemAt(old[:went], i), itemAt(now[:came], i))
		}
		old, now = old[went:], now[came:]
	}
}

func itemAt[T any](list []T, i int) (item T) {
	if i < len(list) {
		return list[i]
	}
	return item
}

func (c *comparison) comparePrintout(old, now *printout) {
	either := cmp.Or(now, old)
	change := PrintedChange{File: either.pos.File, Line: either.pos.Line, Row: either.row}
	for _, run := range align.Tokens(cmp.Or(old, &printout{}).lines, cmp.Or(now, &printout{}).lines) {
		change.Lines = append(change.Lines, pairLines(run.Removed, run.Added)...)
	}
	if change.Lines != nil {
		c.Printed = append(c.Printed, change)
	}
}

var anyNumber = lazy.Pattern(`-?\d[\d.,e+-]*`)

// pairLines pairs the lines that differ only in their numbers, and those between them in their order.
func pairLines(old, now []string) (lines []Passage) {
	withoutNumbers := func(lines []string) []string {
		shapes := make([]string, len(lines))
		for i, line := range lines {
			shapes[i] = anyNumber().ReplaceAllString(line, "0")
		}
		return shapes
	}
	for _, run := range align.Tokens(withoutNumbers(old), withoutNumbers(now)) {
		went, came := len(run.Kept)+len(run.Removed), len(run.Kept)+len(run.Added)
		for i := range max(went, came) {
			if line := (Passage{Old: itemAt(old[:went], i), New: itemAt(now[:came], i)}); line.Old != line.New {
				lines = append(lines, line)
			}
		}
		old, now = old[went:], now[came:]
	}
	return lines
}

func (p PrintedChange) item() item {
	place := diag.Pos{File: p.File, Line: p.Line}
	ofRow := ""
	if p.Row != "" {
		ofRow = ", for " + p.Row
	}
	it := item{line: slices.Concat(say("The cell at "), named(place.String(), say("%s: %s changed", ofRow, count(len(p.Lines), "line"))))}
	for _, line := range p.Lines {
		it.details = append(it.details, byWord(line.Old, line.New))
	}
	return it
}
