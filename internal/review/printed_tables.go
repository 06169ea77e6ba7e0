package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/document"
)

// printedTable is a table that a cell printed, with its text by column.
type printedTable struct {
	*document.Table
	text *table.Table
}

func (p *printedTable) headings() string { return strings.Join(p.text.Names(), "\n") }

func (p *printedTable) rowNames() string { return strings.Join(p.text.Columns[0].Texts, "\n") }

// likenesses tell which table was which, the surest first, as most have no label and their code may be edited.
var likenesses = []func(*printedTable) string{
	func(p *printedTable) string {
		if strings.HasPrefix(p.ID, "tbl-") {
			return p.ID
		}
		return ""
	},
	func(p *printedTable) string { return fmt.Sprint(p.Expr, p.text.Columns) },
	func(p *printedTable) string { return fmt.Sprint(p.text.Columns) },
	func(p *printedTable) string { return p.Expr + p.headings() },
	func(p *printedTable) string { return p.headings() + p.rowNames() },
	(*printedTable).headings,
	func(p *printedTable) string { return p.Expr },
	(*printedTable).rowNames,
}

// comparePrintedTables compares the tables that cells printed as they read, so with no tolerance.
func (c *comparison) comparePrintedTables(page string, before, after []*document.Table) {
	old, now := printedTables(before), printedTables(after)
	earlier, taken := map[*printedTable]*printedTable{}, map[*printedTable]bool{}
	for _, likeness := range likenesses {
		waiting := map[string][]*printedTable{}
		for _, p := range old {
			if !taken[p] {
				key := likeness(p)
				waiting[key] = append(waiting[key], p)
			}
		}
		for _, p := range now {
			if earlier[p] != nil {
				continue
			}
			if key := likeness(p); key != "" && len(waiting[key]) > 0 {
				earlier[p], waiting[key] = waiting[key][0], waiting[key][1:]
				taken[earlier[p]] = true
			}
		}
	}
	compare := func(id string, old, now *table.Table) {
		if change, _ := compareTables(page+"#"+id, old, now, 0); change != nil {
			c.Tables = append(c.Tables, *change)
		}
	}
	for _, p := range now {
		compare(p.ID, cmp.Or(earlier[p], &printedTable{text: table.New()}).text, p.text)
	}
	for _, p := range old {
		if !taken[p] {
			compare(p.ID, p.text, table.New())
		}
	}
}

func printedTables(tables []*document.Table) (printed []*printedTable) {
	for _, t := range tables {
		text := textByColumn(t)
		if t.Head() == nil {
			text = asPairs(text)
		}
		for i := range text.Columns {
			text.Columns[i].Numbers = numbersIn(text.Columns[i].Texts)
		}
		printed = append(printed, &printedTable{t, text})
	}
	return printed
}

// textByColumn gives every column a name of its own, and puts the title of a group of rows before their names.
func textByColumn(t *document.Table) *table.Table {
	text, seen, reader := table.New(), map[string]int{}, newOutline()
	for j := range t.Columns {
		name := document.Plain(t.Heading(j))
		if name == "" && j == 0 {
			name = "row"
		} else if name == "" {
			name = fmt.Sprint("column ", j+1)
		}
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, seen[name])
		}
		column, group := table.Texts(name, nil), ""
		for i := range t.Rows {
			cell := reader.spell(t.Text(document.Place{Row: i, Column: j})).marked
			if !t.IsGroupTitle(i) || t.IsGroupTitle(i+1) {
				column.Texts = append(column.Texts, group+cell)
			} else if j == 0 && cell != "" {
				group = cell + " / "
			}
		}
		text.Columns = append(text.Columns, column)
	}
	return text
}

// asPairs makes one list of a summary that sets several lists of "name: value" side by side, as statsmodels does.
func asPairs(text *table.Table) *table.Table {
	var names, values []string
	for pair := range slices.Chunk(text.Columns, 2) {
		if len(pair) < 2 || slices.ContainsFunc(pair[0].Texts, func(name string) bool { return numbersIn([]string{name}) != nil }) ||
			!slices.ContainsFunc(pair[0].Texts, func(name string) bool { return strings.HasSuffix(name, ":") }) {
			return text
		}
		for i, name := range pair[0].Texts {
			if name != "" || pair[1].Texts[i] != "" {
				names, values = append(names, strings.TrimSuffix(name, ":")), append(values, pair[1].Texts[i])
			}
		}
	}
	return table.New(table.Texts("name", names), table.Texts("value", values))
}

var bareNumber = strings.NewReplacer(",", "", "−", "-")

// numbersIn returns the cells as numbers if most of them are. They rank the changes, which are told as printed.
func numbersIn(cells []string) []float64 {
	numbers, found := make([]float64, len(cells)), 0
	for i, cell := range cells {
		number, err := strconv.ParseFloat(bareNumber.Replace(cell), 64)
		if numbers[i] = number; err == nil && !math.IsNaN(number) {
			found++
		}
	}
	if 2*found <= len(cells) {
		return nil
	}
	return numbers
}
