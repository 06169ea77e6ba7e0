package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// The kinds of scale, as an Axis names them.
const (
	linear      = "linear"
	logarithmic = "log"
	timed       = "time"
	categorical = "category"
)

// largest is the size past which the span of an axis could overflow.
const largest = 1e300

// scale places the values of a column along an axis, or along a ramp of colours.
type scale struct {
	axis       Axis
	kind       string
	title      string
	format     format.Format
	currency   currency
	column     table.Column
	places     []float64 // by row of the source table
	categories []group
	ordered    bool // the categories are numbers or times, so that labels may be left out
	renamed    bool // but the author has given some of them names
	clock      clock
	remark     string // what the labels leave unsaid, such as the zone of times
	whole      bool   // every value is a whole number, so every tick is too
	lo, hi     float64
}

func present(x float64) bool { return !math.IsNaN(x) }

func (a Axis) check(key string, scales []string) error {
	if a.Scale != "" && !slices.Contains(scales, a.Scale) {
		return fmt.Errorf("%s cannot have the scale %q here%s", key, a.Scale, diag.Suggest(a.Scale, scales))
	}
	if _, err := format.Parse(a.Format); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	for _, limit := range []*float64{a.Min, a.Max} {
		switch {
		case limit == nil:
		case !(math.Abs(*limit) < largest):
			return fmt.Errorf("%s: %v is no limit for an axis", key, *limit)
		case *limit <= 1/largest && a.Scale == logarithmic:
			return fmt.Errorf("%s: min and max must be above 0 on a log scale", key)
		}
	}
	if a.Min != nil && a.Max != nil && *a.Min >= *a.Max {
		return fmt.Errorf("%s: min must be below max", key)
	}
	return nil
}

// numberScale returns a scale that no column fills yet.
func (a Axis) numberScale(title string) scale {
	spelling, _ := format.Parse(a.Format) // check has reported a bad one
	return scale{axis: a, kind: cmp.Or(a.Scale, linear), title: *cmp.Or(a.Title, &title), format: spelling}
}

// scale reads a column onto the first of the allowed kinds of scale that suits it. Categories come from rows.
func (f *frame) scale(key, name string, axis Axis, allowed []string, rows []int) (s scale, err error) {
	s = axis.numberScale(f.spec.label(name))
	s.column = f.column(name)
	if axis.Scale == "" {
		s.kind = naturalScale(s.column, allowed)
	}
	if s.kind != linear && s.kind != logarithmic && (axis.Min != nil || axis.Max != nil) {
		return s, fmt.Errorf("%s_axis: min and max do not apply to a %s scale; filter the data instead", key, s.kind)
	}
	switch s.kind {
	case categorical:
		err = f.placeCategories(&s, rows)
	case timed:
		s.places, err = f.placeTimes(&s)
	default:
		s.adoptSpelling(s.column)
		s.places, err = s.placeNumbers(s.column, rows)
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", key, err)
	}
	return s, nil
}

func naturalScale(column table.Column, allowed []string) string {
	suited := categorical
	if column.Kind == table.Number {
		suited = linear
	} else if holdsTimes(column) {
		suited = timed
	}
	if slices.Contains(allowed, suited) {
		return suited
	}
	return allowed[0]
}

func (s *scale) canShow(x float64) bool {
	return math.Abs(x) < largest && (s.kind != logarithmic || x > 1/largest)
}

// placeNumbers checks that the scale can show the given rows of a column.
func (s *scale) placeNumbers(column table.Column, rows []int) ([]float64, error) {
	if column.Kind == table.Text {
		// The cell worth naming is the one that kept the column from being read as numbers.
		for row, cell := range column.Texts {
			if table.Infer("", []string{cell}).Kind == table.Text && cell != "" {
				return nil, fmt.Errorf("column %q must hold numbers, but row %d has %q", column.Name, row+1, cell)
			}
		}
		return nil, fmt.Errorf("column %q must hold numbers, but holds text", column.Name)
	}
	for _, row := range rows {
		if x := column.Numbers[row]; present(x) && !s.canShow(x) {
			return nil, fmt.Errorf("a %s scale cannot show %v, in row %d of column %q", s.kind, x, row+1, column.Name)
		}
	}
	return column.Numbers, nil
}

func (f *frame) placeCategories(s *scale, rows []int) error {
	s.categories = f.groups(s.column, rows)
	if len(s.categories) > mostCategories {
		return fmt.Errorf("column %q has %d different values, and an axis of categories holds %d",
			s.column.Name, len(s.categories), mostCategories)
	}
	known := slices.DeleteFunc(slices.Clone(s.categories), func(g group) bool { return g.cell == "" })
	switch {
	case s.column.Kind == table.Number:
		s.ordered = true
		f.spellNumbers(known, s.column, s.format)
	case holdsTimes(s.column):
		s.ordered = true
		if err := f.spellTimes(s, known); err != nil {
			return err
		}
	}
	copy(s.categories, known)
	s.renamed = slices.ContainsFunc(known, func(g group) bool { return f.spec.Labels[g.cell] != "" })
	s.places = make([]float64, s.column.Len())
	for i, g := range s.categories {
		for _, row := range g.rows {
			s.places[row] = float64(i)
		}
	}
	return nil
}

// spell returns a place on the scale as a reader sees it.
func (s *scale) spell(place float64) string {
	switch {
	case !present(place):
		return format.Missing
	case s.kind == categorical:
		return s.categories[int(place)].label
	case s.kind == timed:
		return s.clock.spell(place)
	}
	return s.currency.mark(s.format.Spell(place))
}

// remarked returns a title with the scale's remark, and any further one.
func (s *scale) remarked(title string, further ...string) string {
	remark := joinRemarks(append([]string{s.remark}, further...)...)
	if title == "" || remark == "" {
		return title + remark
	}
	return title + " (" + remark + ")"
}

func joinRemarks(remarks ...string) string {
	return strings.Join(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }), ", ")
}

// cells returns a field of some points as a column of exact values. Categories and times are as the table has them.
func (s *scale) cells(name string, points []point, f field) table.Column {
	places, rows := make([]float64, len(points)), make([]int, len(points))
	for i := range points {
		places[i], rows[i] = *f.in(&points[i]), points[i].row
		if s.kind == categorical {
			rows[i] = s.categories[int(places[i])].rows[0]
		}
	}
	if s.kind != categorical && s.kind != timed {
		return table.Column{Name: name, Numbers: places}
	}
	column := table.New(s.column).Pick(rows).Columns[0]
	column.Name = name
	return column
}
