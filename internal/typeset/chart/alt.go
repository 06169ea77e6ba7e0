package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Alt returns the author's text alternative, or else says what the default view shows and where its extremes lie.
func (c *Chart) Alt() string {
	if c.alt != "" {
		return c.alt
	}
	v := &c.views[c.initial]
	sentences := []string{c.subject(v)}
	var series, panels []string
	for _, s := range v.legend {
		series = append(series, s.name)
	}
	for _, p := range v.panels {
		panels = append(panels, p.title)
	}
	if len(series) > 0 {
		sentences = append(sentences, "Series: "+listSome(series))
	}
	if v.facetName != "" {
		sentences = append(sentences, "Panels: "+listSome(panels))
	}
	if extremes := c.extremes(v); extremes != "" {
		sentences = append(sentences, extremes)
	}
	if name := c.DefaultView(); name != "" {
		sentences = append(sentences, "Shown for "+name)
	}
	return strings.Join(sentences, ". ") + "."
}

func (c *Chart) subject(v *view) string {
	p := &v.panels[0]
	x, y := p.x.remarked(cmp.Or(p.x.title, p.x.column.Name)), p.y.remarked(cmp.Or(p.y.title, p.y.column.Name))
	return c.kind.title + " " + c.kind.subject(x, y, v.colorTitle)
}

// yByX is the usual subject. An axis that several columns share may have no title.
func yByX(x, y string) string {
	if y == "" {
		return "by " + x
	}
	return "of " + y + " by " + x
}

func listSome(names []string) string {
	const most = 6
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	return strings.Join(names, ", ")
}

func (c *Chart) extremes(v *view) string {
	type extreme struct {
		value float64
		text  string
	}
	var found []extreme
	word := ""
	key, named := c.kind.compared()
	for i := range v.panels {
		p := &v.panels[i]
		for _, s := range p.series {
			j := slices.IndexFunc(s.fields, func(f field) bool { return f.key == key })
			if j < 0 {
				continue
			}
			f := s.fields[j]
			if named {
				word = " " + f.title
			}
			for _, at := range extremePoints(s.points, f) {
				where := c.kind.locate(p, at)
				if name := joinNames(p.title, s.name); name != "" && name != where {
					where += " (" + name + ")"
				}
				found = append(found, extreme{*f.in(at), v.scaleOf(p, f.role).spell(*f.in(at)) + " at " + where})
			}
		}
	}
	if len(found) == 0 {
		return ""
	}
	byValue := func(a, b extreme) int { return cmp.Compare(a.value, b.value) }
	return fmt.Sprintf("Highest%s %s; lowest %s", word, slices.MaxFunc(found, byValue).text, slices.MinFunc(found, byValue).text)
}

// extremePoints returns the points with the least and the greatest value of a field, or none.
func extremePoints(points []point, f field) []*point {
	var least, greatest *point
	for i := range points {
		at := &points[i]
		if value := *f.in(at); present(value) {
			if least == nil || value < *f.in(least) {
				least = at
			}
			if greatest == nil || value > *f.in(greatest) {
				greatest = at
			}
		}
	}
	if least == nil {
		return nil
	}
	return []*point{least, greatest}
}
