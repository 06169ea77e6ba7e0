package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// bandShare is the part of a category's band that its marks fill.
const bandShare = 0.75

// note is a further column that tooltips and tables show.
type note struct {
	title  string
	column table.Column
}

func (n note) spell(row int) string {
	switch {
	case row < 0 || n.column.Missing(row):
		return format.Missing
	case n.column.Kind == table.Number:
		return cmp.Or(n.column.Spelling(row), format.Number(n.column.Numbers[row]))
	}
	return n.column.Cell(row)
}

// fill gives a panel the series of its rows. xRows are those of all panels that share its x axis.
func (f *frame) fill(p *panel, rows, xRows []int) error {
	byGroup := make([][]int, mostSeries)
	for _, row := range rows {
		if present(p.x.places[row]) {
			byGroup[f.colorOf[row]] = append(byGroup[f.colorOf[row]], row)
		}
	}
	for _, strand := range f.strands {
		if rows := byGroup[strand.group]; len(rows) > 0 {
			s, err := f.series(p, strand, rows)
			if err != nil {
				return err
			}
			p.series = append(p.series, s)
		}
	}
	return f.kind.summarize(f, p, xRows)
}

// series reads one point from each row.
func (f *frame) series(p *panel, strand strand, rows []int) (series, error) {
	s := series{swatch: strand.swatch, mark: f.kind.duties, shaded: strand.shaded, slot: slot{width: bandShare}}
	s.points = make([]point, len(rows))
	for i, row := range rows {
		s.points[i] = point{x: p.x.places[row], row: row}
	}
	s.fields = []field{{"x", f.X, p.x.remarked(cmp.Or(p.x.title, f.spec.label(f.X))), roleX, func(p *point) *float64 { return &p.x }}}
	if err := f.kind.read(reading{frame: f, panel: p, series: &s, rows: rows, nth: strand.y}); err != nil {
		return s, err
	}
	if s.shaded {
		title := cmp.Or(f.shade.title, f.spec.label(f.Color))
		s.read(field{"color", f.Color, title, roleColor, amountOf}, f.shade.places)
		s.points = slices.DeleteFunc(s.points, func(p point) bool { return !present(p.amount) })
	}
	for _, name := range f.Tooltip {
		s.notes = append(s.notes, note{f.spec.label(name), f.column(name)})
	}
	traits := f.kind.traits()
	if !traits.scattered {
		sortByX(s.points)
	}
	if traits.onePerX || f.spec.Stack {
		return s, f.checkOnePerPlace(p, s)
	}
	return s, nil
}

func (s *series) read(f field, places []float64) {
	s.fields = append(s.fields, f)
	for i := range s.points {
		*f.in(&s.points[i]) = places[s.points[i].row]
	}
}

func yOf(p *point) *float64      { return &p.y }
func lowOf(p *point) *float64    { return &p.low }
func highOf(p *point) *float64   { return &p.high }
func baseOf(p *point) *float64   { return &p.base }
func endOf(p *point) *float64    { return &p.end }
func amountOf(p *point) *float64 { return &p.amount }

// reading is a series whose values along y are yet to be read.
type reading struct {
	frame  *frame
	panel  *panel
	series *series
	rows   []int
	nth    int // which of the y columns it shows
}

// numbers reads the column that a key names. Without a title, the field has the column's label.
func (r reading) numbers(key, name, title string, in func(*point) *float64) error {
	places, err := r.panel.y.placeNumbers(r.frame.column(name), r.rows)
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	r.series.read(field{key, name, cmp.Or(title, r.frame.spec.label(name)), roleY, in}, places)
	return nil
}

// values reads y, and its interval if it has one.
func (r reading) values() error {
	f, y := r.frame, &r.panel.y
	if y.kind == categorical {
		title := y.remarked(cmp.Or(y.title, f.spec.label(y.column.Name)))
		r.series.read(field{"y", y.column.Name, title, roleY, yOf}, y.places)
		return nil
	}
	if err := r.numbers("y", f.Y[r.nth], y.title, yOf); err != nil {
		return err
	}
	r.series.interval = len(f.Low) > 0 || len(f.Error) > 0
	switch {
	case len(f.Low) > 0:
		return r.lowAndHigh()
	case len(f.Error) > 0:
		return f.readError(r.panel, r.series, f.Error[r.nth])
	}
	return nil
}

func (r reading) lowAndHigh() error {
	return cmp.Or(r.numbers("low", r.frame.Low[r.nth], "", lowOf), r.numbers("high", r.frame.High[r.nth], "", highOf))
}

func (f *frame) readError(p *panel, s *series, name string) error {
	sizes, err := (&scale{kind: linear}).placeNumbers(f.column(name), f.rows)
	if err != nil {
		return fmt.Errorf("error: %w", err)
	}
	s.fields = append(s.fields, field{"low", "low", f.spec.label("low"), roleY, lowOf}, field{"high", "high", f.spec.label("high"), roleY, highOf})
	for i := range s.points {
		at := &s.points[i]
		size := math.Abs(sizes[at.row])
		if at.low, at.high = tidy(at.y-size), tidy(at.y+size); present(at.low) && !p.y.canShow(at.low) {
			return fmt.Errorf("error: the interval in row %d reaches %v, which a %s scale cannot show", at.row+1, at.low, p.y.kind)
		}
	}
	return nil
}

// checkOnePerPlace refuses rows that would hide each other.
func (f *frame) checkOnePerPlace(p *panel, all ...series) error {
	taken := map[[2]float64]int{}
	for _, s := range all {
		for _, at := range s.points {
			place := [2]float64{at.x}
			if p.y.kind == categorical {
				place[1] = at.y
			}
			if other, ok := taken[place]; ok {
				return fmt.Errorf("rows %d and %d would be drawn in the same place, at %s = %s\n"+
					"tell them apart with color, facet or a switch, or sum them in a step",
					min(other, at.row)+1, max(other, at.row)+1, f.X, p.x.spell(at.x))
			}
			taken[place] = at.row
		}
	}
	return nil
}
