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
		return format.Number(n.column.Numbers[row])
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
	if f.kind.mark == markCells || f.kind.mark == markStrip {
		if err := f.checkOnePerPlace(p, p.series...); err != nil {
			return err
		}
	}
	if p.x.kind == categorical && !f.spec.Stack && f.kind.accepts("horizontal") {
		dodge(p.series)
	}
	switch {
	case f.spec.Stack:
		return stack(p.series)
	case f.kind.mark == markBins:
		f.bin(p, xRows)
	case f.kind.mark == markBoxes:
		p.series = summarizeBoxes(p.series)
	case f.kind.mark == markStrip:
		extendCells(p)
	}
	return nil
}

// series reads one point from each row.
func (f *frame) series(p *panel, strand strand, rows []int) (series, error) {
	s := series{swatch: strand.swatch, mark: f.kind.mark, shaded: strand.shaded, slot: slot{width: bandShare}}
	s.points = make([]point, len(rows))
	for i, row := range rows {
		s.points[i] = point{x: p.x.places[row], row: row}
	}
	s.fields = []field{{"x", f.X, cmp.Or(p.x.title, f.spec.label(f.X)), roleX, func(p *point) *float64 { return &p.x }}}
	if err := f.readValues(p, &s, strand.y, rows); err != nil {
		return s, err
	}
	if s.shaded {
		title := cmp.Or(f.shade.title, f.spec.label(f.Color))
		s.read(field{"color", f.Color, title, roleColor, func(p *point) *float64 { return &p.shade }}, f.shade.places)
		s.points = slices.DeleteFunc(s.points, func(p point) bool { return !present(p.shade) })
	}
	for _, name := range f.Tooltip {
		s.notes = append(s.notes, note{f.spec.label(name), f.column(name)})
	}
	if s.mark != markDots {
		sortByX(s.points)
	}
	if s.mark == markBars || s.mark == markCandles || f.spec.Stack {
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

func yOf(p *point) *float64    { return &p.y }
func lowOf(p *point) *float64  { return &p.low }
func highOf(p *point) *float64 { return &p.high }
func baseOf(p *point) *float64 { return &p.base }
func endOf(p *point) *float64  { return &p.end }

// readValues reads what lies along y, for the nth of the y columns.
func (f *frame) readValues(p *panel, s *series, n int, rows []int) (err error) {
	read := func(key, name, title string, in func(*point) *float64) {
		places, fault := p.y.placeNumbers(f.column(name), rows)
		if fault != nil {
			err = cmp.Or(err, fmt.Errorf("%s: %w", key, fault))
			return
		}
		s.read(field{key, name, cmp.Or(title, f.spec.label(name)), roleY, in}, places)
	}
	switch {
	case s.mark == markBins:
	case s.mark == markCandles: // in the order that ECharts reads
		read("open", f.Open, "", baseOf)
		read("close", f.Close, "", yOf)
		read("low", f.Low[0], "", lowOf)
		read("high", f.High[0], "", highOf)
	case p.y.kind == categorical:
		s.read(field{"y", p.y.column.Name, cmp.Or(p.y.title, f.spec.label(p.y.column.Name)), roleY, yOf}, p.y.places)
	default:
		read("y", f.Y[n], p.y.title, yOf)
		if s.interval = len(f.Low) > 0 || len(f.Error) > 0; len(f.Low) > 0 {
			read("low", f.Low[n], "", lowOf)
			read("high", f.High[n], "", highOf)
		} else if s.interval && err == nil {
			err = f.readError(p, s, f.Error[n])
		}
	}
	return err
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
