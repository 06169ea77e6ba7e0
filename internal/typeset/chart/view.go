package chart

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// frame is what one view is built from: a mapping, its table, and the rows that the switches leave.
type frame struct {
	*builder
	Mapping
	data    *table.Table
	rows    []int
	shade   *ramp
	strands []strand
	colorOf []int // by row: the group of strands to which it belongs
}

// strand is a series before it is cut into facets: one group of rows, and one of the y columns.
type strand struct {
	swatch
	group, y int
	shaded   bool
}

func (f *frame) column(name string) table.Column {
	column, _ := f.data.Column(name)
	return column
}

var errTooManyPoints = fmt.Errorf("the chart has more than %d points; sample or sum them in a step", mostPoints)

// addPoints counts points towards the chart's limit.
func (b *builder) addPoints(count int) error {
	b.points += count
	if b.points > mostPoints {
		return errTooManyPoints
	}
	return nil
}

func (b *builder) view(setting []int, filters []filter) (view, error) {
	f := &frame{builder: b, Mapping: b.mapping(setting)}
	f.data = b.tables[f.Data]
	f.rows = allRows(f.data.Columns[0])
	for i, choices := range filters {
		if choices != nil {
			choiceOf := choices[f.Data]
			f.rows = slices.DeleteFunc(f.rows, func(row int) bool { return choiceOf[row] != setting[i] })
		}
	}
	if !b.kind.traits().anyRowCount {
		if err := b.addPoints(len(f.rows) * max(len(f.Y), 1)); err != nil {
			return view{}, err
		}
	}
	if err := f.colorRows(); err != nil {
		return view{}, err
	}
	v := view{shade: f.shade, facetName: f.Facet, colorTitle: f.ColorAxis.numberScale(b.spec.label(f.Color)).title}
	if f.shade == nil && len(f.Y) < 2 {
		v.colorName = f.Color
		v.titledLegend = f.ColorAxis.Title != nil || f.column(f.Color).Kind != table.Text
	}
	for _, s := range f.strands {
		if s.name != "" {
			v.legend = append(v.legend, s.swatch)
		}
	}
	var err error
	v.panels, err = f.panels()
	return v, err
}

// colorRows decides whether colour shows a number or tells series apart, and makes the strands.
func (f *frame) colorRows() error {
	f.colorOf = make([]int, f.data.Len())
	if !f.colorIsShade() {
		return f.splitStrands()
	}
	if len(f.Y) > 1 {
		return errors.New("colour cannot show both a number and which of several y columns a point is from")
	}
	s, err := f.scale("color", f.Color, f.ColorAxis, []string{linear}, f.rows)
	if err != nil {
		return err
	}
	f.shade = &ramp{scale: s, diverges: f.spec.Palette == paletteDiverging}
	f.strands = []strand{{shaded: true}}
	if !f.kind.traits().scattered {
		return nil
	}
	for _, row := range f.rows {
		if !present(s.places[row]) {
			f.colorOf[row] = 1
			f.strands = append(f.strands[:1], strand{swatch: swatch{format.Missing, missingColor}, group: 1})
		}
	}
	return nil
}

// colorIsShade takes a few whole numbers, such as the numbers of clusters, for names.
func (f *frame) colorIsShade() bool {
	const few = 12
	shading := f.kind.traits().shading
	switch {
	case f.Color == "" || shading == shadesNothing:
		return false
	case f.ColorAxis.Scale != "":
		return f.ColorAxis.Scale == linear
	case f.column(f.Color).Kind != table.Number:
		return false
	case shading == shadesNumbers:
		return true
	}
	seen := map[float64]bool{}
	for _, x := range f.column(f.Color).Numbers {
		if present(x) {
			if seen[x] = true; len(seen) > few || x != math.Trunc(x) {
				return true
			}
		}
	}
	return false
}

func (f *frame) splitStrands() error {
	groups, columns := f.groupsBy(f.Color, f.rows), max(len(f.Y), 1)
	if count := len(groups) * columns; count > mostSeries {
		return fmt.Errorf("the chart has %d series, and colours tell at most %d apart; use facet or a switch", count, mostSeries)
	}
	// While the distinct colours last, a series keeps its own in every view.
	everyGroup := groups
	if len(f.rows) < f.data.Len() && cmp.Or(f.spec.Palette, paletteDistinct) == paletteDistinct {
		if all := f.groupsBy(f.Color, allRows(f.data.Columns[0])); len(all)*columns <= len(f.distinct) {
			everyGroup = all
		}
	}
	for i, g := range groups {
		for _, row := range g.rows {
			f.colorOf[row] = i
		}
		place := slices.IndexFunc(everyGroup, func(other group) bool { return other.cell == g.cell })
		for y := range columns {
			s := strand{swatch: swatch{g.label, f.seriesColor(place*columns+y, len(everyGroup)*columns)}, group: i, y: y}
			if columns > 1 {
				s.name = joinNames(g.label, f.spec.label(f.Y[y]))
			} else if f.Color != "" && g.cell == "" {
				s.color = missingColor
			}
			f.strands = append(f.strands, s)
		}
	}
	return nil
}

func joinNames(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " · ")
}

func (f *frame) panels() ([]panel, error) {
	facets := f.groupsBy(f.Facet, f.rows)
	if len(facets) > mostPanels {
		return nil, fmt.Errorf("facet: column %q has %d different values, and a chart holds %d panels; use a switch", f.Facet, len(facets), mostPanels)
	}
	shared, err := f.emptyPanel(f.rows, f.rows)
	if err != nil || len(facets) == 0 {
		return []panel{shared}, err
	}
	panels := make([]panel, len(facets))
	for i, facet := range facets {
		p, xRows, yRows := shared, f.rows, f.rows
		if f.XAxis.Free {
			xRows = facet.rows
		}
		if f.YAxis.Free {
			yRows = facet.rows
		}
		if f.XAxis.Free || f.YAxis.Free {
			if p, err = f.emptyPanel(xRows, yRows); err != nil {
				return nil, err
			}
		}
		p.facet, p.title = facet.label, facet.label
		if f.Facet != "" && f.column(f.Facet).Kind != table.Text && f.spec.Labels[facet.cell] == "" {
			p.title = f.spec.label(f.Facet) + ": " + facet.label
		}
		if err := f.fill(&p, facet.rows, xRows); err != nil {
			return nil, err
		}
		panels[i] = p
	}
	return panels, nil
}

// emptyPanel returns a panel with its scales and reference lines.
func (f *frame) emptyPanel(xRows, yRows []int) (p panel, err error) {
	xScales, _ := f.kind.scales()
	p.x, err = f.scale("x", f.X, f.XAxis, xScales, xRows)
	if err != nil {
		return p, err
	}
	p.y, err = f.kind.yScale(f, yRows)
	if err != nil {
		return p, err
	}
	p.rules, err = f.rules(&p)
	return p, err
}

// scaleOfY returns the scale of the y column, or the one that several share.
func (f *frame) scaleOfY(rows []int) (scale, error) {
	if len(f.Y) > 1 {
		s := f.YAxis.numberScale("")
		columns := make([]table.Column, len(f.Y))
		for i, name := range f.Y {
			columns[i] = f.column(name)
		}
		s.adoptSpelling(columns...)
		return s, nil
	}
	_, yScales := f.kind.scales()
	s, err := f.scale("y", f.Y[0], f.YAxis, yScales, rows)
	if err != nil && f.kind.accepts("horizontal") && f.column(f.Y[0]).Kind == table.Text {
		err = fmt.Errorf("%w\nfor names down the side, give them as x and set horizontal: true", err)
	}
	return s, err
}
