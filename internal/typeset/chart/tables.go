package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
)

// Series is the values of one run of marks. Its Name is unique in its chart, and empty if there is no other.
// The first column is x.
type Series struct {
	Name  string
	Table *table.Table
}

// Series returns what the chart draws in all its views: of a summary, not the rows behind it.
func (c *Chart) Series() (all []Series) {
	c.eachSeries(func(v *view, p *panel, s *series) {
		name := joinNames(c.viewName(v), p.title, s.name, s.part)
		all = append(all, Series{name, table.New(distinctNames(s.columns(v, p, func(f field) string { return f.column }))...)})
	})
	return all
}

// Table returns all the series in long form: columns for the switches, the facet and the series, then the values.
func (c *Chart) Table() *table.Table {
	// A value keeps its column's name if every series agrees on it, and else takes its key.
	names := map[string]string{}
	agree := func(key, name string) {
		if known, seen := names[key]; seen && known != name {
			name = key
		}
		names[key] = name
	}
	c.eachSeries(func(v *view, _ *panel, s *series) {
		agree("facet", v.facetName)
		agree("series", v.colorName)
		for _, f := range s.fields {
			agree(f.key, f.column)
		}
	})
	var long longTable
	c.eachSeries(func(v *view, p *panel, s *series) {
		values := s.columns(v, p, func(f field) string { return names[f.key] })
		var columns []table.Column
		repeat := func(name, text string) {
			// A column may be both x and the colour.
			if text != "" && !slices.ContainsFunc(values, func(c table.Column) bool { return c.Name == name }) {
				columns = append(columns, table.Texts(name, slices.Repeat([]string{text}, values[0].Len())))
			}
		}
		for i, control := range c.controls {
			repeat(control.Label, control.Choices[v.setting[i]])
		}
		repeat(names["facet"], p.facet)
		repeat(cmp.Or(names["series"], "series"), s.name)
		long.append(distinctNames(append(columns, values...)))
	})
	return &long.Table
}

func (c *Chart) eachSeries(visit func(*view, *panel, *series)) {
	for i := range c.views {
		v := &c.views[i]
		for j := range v.panels {
			p := &v.panels[j]
			for k := range p.series {
				visit(v, p, &p.series[k])
			}
		}
	}
}

func (s *series) columns(v *view, p *panel, nameOf func(field) string) (columns []table.Column) {
	points := s.points
	if s.stacked { // without the gaps that stacking added
		points = slices.DeleteFunc(slices.Clone(points), func(at point) bool { return at.row < 0 })
	}
	for _, f := range s.fields {
		if f.column == "" {
			continue
		}
		columns = append(columns, v.scaleOf(p, f.role).cells(nameOf(f), points, f))
	}
	if len(s.notes) > 0 {
		rows := make([]int, len(points))
		for i, at := range points {
			rows[i] = at.row
		}
		for _, n := range s.notes {
			columns = append(columns, table.New(n.column).Pick(rows).Columns[0])
		}
	}
	return columns
}

// distinctNames primes a name that an earlier column has.
func distinctNames(columns []table.Column) []table.Column {
	taken := map[string]bool{}
	for i := range columns {
		for taken[columns[i].Name] {
			columns[i].Name += "'"
		}
		taken[columns[i].Name] = true
	}
	return columns
}

// longTable joins tables end to end by the names of their columns. What one lacks is missing.
type longTable struct{ table.Table }

func (t *longTable) append(columns []table.Column) {
	before := t.Len()
	after := before + columns[0].Len()
	for _, column := range columns {
		i := slices.Index(t.Names(), column.Name)
		if i < 0 {
			i, t.Columns = len(t.Columns), append(t.Columns, padded(table.Column{Name: column.Name, Kind: column.Kind}, before))
		}
		into := &t.Columns[i]
		if into.Kind != column.Kind {
			*into, column = asText(*into), asText(column)
		}
		into.Numbers, into.Texts = append(into.Numbers, column.Numbers...), append(into.Texts, column.Texts...)
	}
	for i, column := range t.Columns {
		t.Columns[i] = padded(column, after)
	}
}

func padded(column table.Column, length int) table.Column {
	if lacking := length - column.Len(); column.Kind == table.Text {
		column.Texts = append(column.Texts, make([]string, lacking)...)
	} else {
		column.Numbers = append(column.Numbers, slices.Repeat([]float64{math.NaN()}, lacking)...)
	}
	return column
}

func asText(column table.Column) table.Column {
	texts := make([]string, column.Len())
	for row := range texts {
		texts[row] = column.Cell(row)
	}
	return table.Texts(column.Name, texts)
}
