package document

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// A table block shows usualRows unless it asks for another number, up to mostRows. Its download has all.
const (
	usualRows = 1000
	mostRows  = 100_000
	mostShown = 5_000_000 // cells
)

// captionMark starts a caption, in either of Pandoc's ways.
var captionMark = regexp.MustCompile(`^(?:Table:|:\s) *`)

// isCaption reports whether node is a paragraph that belongs to the table above it.
func (r *pageResolver) isCaption(node ast.Node) bool {
	if node == nil || node.PreviousSibling() == nil || node.PreviousSibling().Kind() != extast.KindTable {
		return false
	}
	text, ok := node.FirstChild().(*ast.Text)
	return ok && node.Kind() != ast.KindHeading && captionMark.Match(r.file.Text[text.Segment.Start:])
}

// typedTable resolves a table that is written in Markdown.
func (r *pageResolver) typedTable(node *extast.Table) *Table {
	t := &Table{Float: Float{Pos: r.pos(node.FirstChild().FirstChild())}}
	about := []string{"table"}
	for cell := range nodesOf(node.FirstChild()) {
		column := Column{Header: r.inlines(cell), Align: typedAlignments[cell.(*extast.TableCell).Alignment]}
		t.Columns, about = append(t.Columns, column), append(about, Fixed(column.Header))
	}
	for row := node.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
		cells := make([][]Inline, 0, len(t.Columns))
		for cell := range nodesOf(row) {
			r.trailer(cell)
			cells = append(cells, r.inlines(cell))
		}
		r.checkRowEnd(row.LastChild())
		t.Rows = append(t.Rows, cells)
	}
	if caption := node.NextSibling(); r.isCaption(caption) {
		t.ID, t.Caption = r.trailer(caption, "id")["id"], r.inlines(caption)
		if len(t.Caption) > 0 { // else it lies too deep, which is reported
			first := t.Caption[0].(*Text)
			first.Text = captionMark.ReplaceAllString(first.Text, "")
		}
	}
	r.addFloat(&t.Float, TableLabel, words(about...))
	return t
}

// checkRowEnd reports the cells past the header's last, which Markdown drops.
func (r *pageResolver) checkRowEnd(last ast.Node) {
	if last.Lines().Len() == 0 {
		return // the row is short
	}
	end := last.Lines().At(0).Stop
	if rest, _, _ := bytes.Cut(r.file.Text[end:], []byte("\n")); len(bytes.Trim(rest, "| \t")) > 0 {
		r.faults.Addf(r.file.Pos(end), `this row has more cells than the header; write \| for a | within a cell, even in code or maths`)
	}
}

// tableSpec is the YAML of a table block. Its maps are by column.
type tableSpec struct {
	Data    project.Written            `yaml:"data"`
	Columns []project.Written          `yaml:"columns"`
	Labels  map[string]project.Written `yaml:"labels"`
	Format  map[string]project.Written `yaml:"format"`
	Align   map[string]project.Written `yaml:"align"`
	Sort    []project.Written          `yaml:"sort"`
	Rows    *int                       `yaml:"rows"`
}

func (r *pageResolver) dataTable(float Float, spec tableSpec) Block {
	t := &Table{Float: float}
	about := []string{"table", spec.Data.Text}
	for _, name := range spec.Columns {
		about = append(about, name.Text)
	}
	r.addFloat(&t.Float, TableLabel, words(about...))
	if spec.Data.Text == "" {
		r.faults.Addf(t.Pos, "a table block needs data: an expression that gives a table")
		return nil
	}
	whole, origin, ok := eval(r, spec.Data.Pos, spec.Data.Text, results.Value.Table)
	if !ok {
		return nil
	}
	for _, byColumn := range []map[string]project.Written{spec.Labels, spec.Format, spec.Align} {
		for name, setting := range byColumn {
			r.column(whole, project.Written{Text: name, Pos: setting.Pos})
		}
	}
	t.Origin, t.Data = origin, r.chooseColumns(r.sortRows(whole, spec.Sort), spec.Columns)

	shown := choice(spec.Rows, usualRows)
	if shown < 1 || shown > mostRows {
		r.faults.Addf(t.Pos, "rows is from 1 to %d, not %d", mostRows, shown)
		return nil
	}
	if min(shown, t.Data.Len())*len(t.Data.Columns) > mostShown {
		r.faults.Addf(t.Pos, "the table would show more than %d cells; choose fewer rows or columns", mostShown)
		return nil
	}
	if all := t.Data.Len(); shown < all {
		t.Note = fmt.Sprintf("The first %s of %s rows.", format.Thousands(float64(shown), 0), format.Thousands(float64(all), 0))
	} else if all == 0 {
		t.Note = "There are no rows."
	}
	t.Rows = make([][][]Inline, min(shown, t.Data.Len()))
	for _, column := range t.Data.Columns {
		r.addColumn(t, column, spec)
	}
	return t
}

func (r *pageResolver) column(t *table.Table, name project.Written) (table.Column, bool) {
	column, ok := t.Column(name.Text)
	if !ok {
		r.faults.Addf(name.Pos, "the table has no column %q%s", name.Text, diag.Suggest(name.Text, t.Names()))
	}
	return column, ok
}

func (r *pageResolver) chooseColumns(t *table.Table, names []project.Written) *table.Table {
	if names == nil {
		return t
	}
	chosen := table.New()
	for _, name := range names {
		if column, ok := r.column(t, name); ok && slices.Contains(chosen.Names(), column.Name) {
			r.faults.Addf(name.Pos, "the column %q is listed twice", column.Name)
		} else if ok {
			chosen.Columns = append(chosen.Columns, column)
		}
	}
	return chosen
}

// sortRows sorts by each key in turn, falling if it starts with "-", and with missing cells last.
func (r *pageResolver) sortRows(t *table.Table, keys []project.Written) *table.Table {
	if keys == nil {
		return t
	}
	order := make([]int, t.Len())
	for i := range order {
		order[i] = i
	}
	for _, key := range slices.Backward(keys) {
		name, falling := strings.CutPrefix(key.Text, "-")
		column, ok := r.column(t, project.Written{Text: name, Pos: key.Pos})
		if !ok {
			continue
		}
		slices.SortStableFunc(order, func(a, b int) int { return compareCells(column, a, b, falling) })
	}
	return t.Pick(order)
}

func compareCells(column table.Column, a, b int, falling bool) int {
	switch missingA, missingB := column.Missing(a), column.Missing(b); {
	case missingA && !missingB:
		return 1
	case missingB && !missingA:
		return -1
	case falling:
		a, b = b, a
	}
	if column.Kind == table.Text {
		return cmp.Compare(column.Texts[a], column.Texts[b])
	}
	return cmp.Compare(column.Numbers[a], column.Numbers[b])
}

var alignments = map[string]Align{"left": Left, "center": Center, "right": Right}

func (r *pageResolver) addColumn(t *Table, cells table.Column, spec tableSpec) {
	column := Column{Header: plainText(t.Pos, oneLine(cells.Name))}
	if label, given := spec.Labels[cells.Name]; given {
		column.Header = r.phrase(label)
	}
	if cells.Kind == table.Number {
		column.Align = Right
	}
	if written, given := spec.Align[cells.Name]; given {
		var known bool
		column.Align, known = alignments[written.Text]
		if !known {
			r.faults.Addf(written.Pos, "unknown alignment %q%s", written.Text, diag.Suggest(written.Text, slices.Collect(maps.Keys(alignments))))
		}
	}
	written, given := spec.Format[cells.Name]
	spelling, err := format.Parse(written.Text)
	r.faults.Add(written.Pos, err)
	if given && cells.Kind != table.Number {
		r.faults.Addf(written.Pos, "the column %q does not hold numbers, so it takes no format", cells.Name)
	}
	t.Columns = append(t.Columns, column)
	for row := range t.Rows {
		t.Rows[row] = append(t.Rows[row], plainText(t.Pos, SpellCell(cells, row, spelling)))
	}
}

// SpellCell returns a cell as tables show it.
func SpellCell(column table.Column, row int, spelling format.Format) string {
	switch {
	case column.Kind == table.Number:
		return spelling.Spell(column.Numbers[row])
	case column.Kind == table.Bool && column.Missing(row):
		return format.Missing
	}
	return oneLine(column.Cell(row))
}
