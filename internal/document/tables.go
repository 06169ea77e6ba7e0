package document

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
)

// A table block shows usualRows unless it asks for another number, up to mostRows. Its download has all, unless it asks.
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
	Format  project.ByColumn           `yaml:"format"`
	Align   project.ByColumn           `yaml:"align"`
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
	spec.Labels, spec.Format, spec.Align = r.byOwnNames(whole, spec.Labels), r.byOwnNames(whole, spec.Format), r.byOwnNames(whole, spec.Align)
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
		t.Note = t.terms.Say(terms.FirstRows, format.Thousands(float64(shown), 0), format.Thousands(float64(all), 0))
	} else if all == 0 {
		t.Note = t.terms.Say(terms.NoRows)
	}
	t.Rows = make([][][]Inline, min(shown, t.Data.Len()))
	first := t.Data.Slice(0, len(t.Rows))
	for _, column := range first.Columns {
		r.addColumn(t, column, spec)
	}
	if spec.Rows != nil { // the author may mean to keep the others back
		t.Data = first
	}
	return t
}

// byOwnNames keys settings by their columns' own names, to which other spellings answer too.
func (r *pageResolver) byOwnNames(t *table.Table, settings map[string]project.Written) map[string]project.Written {
	own := map[string]project.Written{}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if setting := settings[name]; name == project.EveryColumn {
			own[name] = setting
		} else if column, ok := r.column(t, project.Written{Text: name, Pos: setting.Pos}); ok {
			own[column.Name] = setting
		}
	}
	return own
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
		compare, err := cellOrder(column, falling)
		if r.faults.Add(key.Pos, err); err == nil {
			slices.SortStableFunc(order, compare)
		}
	}
	return t.Pick(order)
}

// cellOrder returns how to compare a column's rows. A word among numbers comes last too, but before the missing.
func cellOrder(column table.Column, falling bool) (func(a, b int) int, error) {
	texts, err := value.OrderTexts(column.Texts)
	lateness := func(row int) int {
		if column.Missing(row) {
			return 2
		} else if texts.IsStray(row) {
			return 1
		}
		return 0
	}
	return func(a, b int) int {
		if late := lateness(a) - lateness(b); late != 0 {
			return late
		} else if falling {
			a, b = b, a
		}
		switch {
		case column.Kind == table.Text:
			return texts.Compare(a, b)
		case column.Spellings != nil && column.Numbers[a] == column.Numbers[b]:
			return value.CompareNumbers(value.Cell(column, a), value.Cell(column, b))
		}
		return cmp.Compare(column.Numbers[a], column.Numbers[b])
	}, err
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
	if written, given := spec.Align.Of(cells.Name); given {
		var known bool
		column.Align, known = alignments[written.Text]
		if !known {
			r.faults.Addf(written.Pos, "unknown alignment %q%s", written.Text, diag.Suggest(written.Text, slices.Collect(maps.Keys(alignments))))
		}
	}
	written, given := spec.Format.Of(cells.Name)
	spelling, err := format.Parse(written.Text)
	if r.faults.Add(written.Pos, err); !given {
		spelling = format.ForColumn(cells.Numbers)
	}
	if _, named := spec.Format[cells.Name]; named && cells.Kind != table.Number {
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
	case column.Spelling(row) != "":
		text, _ := value.Spell(value.Cell(column, row), spelling) // it is a number
		return text
	case column.Kind == table.Number:
		return spelling.Spell(column.Numbers[row])
	case column.Kind == table.Bool && column.Missing(row):
		return format.Missing
	}
	return oneLine(column.Cell(row))
}
