package chart

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// group is the rows that share a value of a column.
type group struct {
	cell  string // the value, spelled exactly; empty if missing
	label string
	rows  []int
}

// groups splits rows by a column: numbers and times ascending, text in order of appearance, the missing last.
func (b *builder) groups(column table.Column, rows []int) []group {
	var groups []group
	var missing []int
	index := map[string]int{}
	for _, row := range rows {
		if column.Missing(row) {
			missing = append(missing, row)
			continue
		}
		cell := column.Cell(row)
		i, seen := index[cell]
		if !seen {
			i, index[cell] = len(groups), len(groups)
			groups = append(groups, group{cell: cell, label: b.spec.label(cell)})
		}
		groups[i].rows = append(groups[i].rows, row)
	}
	if column.Kind == table.Number {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(column.Numbers[a.rows[0]], column.Numbers[b.rows[0]]) })
		b.spellNumbers(groups, column, format.Format{})
	} else if !slices.ContainsFunc(groups, func(g group) bool { return !isTime(g.cell) }) {
		sortByTime(groups)
	}
	if missing != nil {
		groups = append(groups, group{label: b.missingLabel(column), rows: missing})
	}
	return groups
}

// missingLabel returns a name for the missing that no value of the column has.
func (b *builder) missingLabel(column table.Column) string {
	isTaken := func(label string) bool {
		return slices.ContainsFunc(column.Texts, func(cell string) bool { return cell != "" && b.spec.label(cell) == label })
	}
	if !isTaken(format.Missing) {
		return format.Missing
	}
	label := "(missing)"
	for isTaken(label) {
		label = "(" + label + ")"
	}
	return label
}

func sortByTime(groups []group) {
	times := make(map[string]stamp, len(groups))
	for _, g := range groups {
		times[g.cell], _ = parseTime(g.cell)
	}
	slices.SortStableFunc(groups, func(a, b group) int { return times[a.cell].Compare(times[b.cell].Time) })
}

// spellNumbers labels sorted groups of numbers, with as many digits as tell them apart.
func (b *builder) spellNumbers(groups []group, column table.Column, spelling format.Format) {
	numbers := make([]float64, len(groups))
	for i, g := range groups {
		numbers[i] = column.Numbers[g.rows[0]]
	}
	if spelling, ok := tellingApart(spelling, numbers); ok {
		for i, g := range groups {
			label := spelling.Spell(numbers[i])
			if spelling.Name == "" {
				label = cmp.Or(column.Spelling(g.rows[0]), label)
			}
			groups[i].label = cmp.Or(b.spec.Labels[g.cell], label)
		}
	}
}

// groupsBy is groups for a key that may be unset, which gives one nameless group.
func (f *frame) groupsBy(name string, rows []int) []group {
	if name == "" {
		return []group{{rows: rows}}
	}
	return f.groups(f.column(name), rows)
}
