package chart

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-echarts/go-echarts/v2/charts"
)

// kind is a type of chart. Each has a file, kind_NAME.go, which registers it; no other file knows of it.
type kind struct {
	rank        int // its place in the list of types
	name, title string
	duties
}

// duties is all that differs between kinds, in the order in which a chart is made.
// Nothing stands in for a missing method, so a kind that lacks one does not compile.
type duties interface {
	// keys returns the keys of the Spec that the kind needs and that it may have, parted by spaces.
	keys() (needs, may string)
	// scales returns those that each axis allows. The first that suits the column is the default.
	scales() (x, y []string)
	traits() traits

	// yScale returns the scale along y for some rows.
	yScale(f *frame, rows []int) (scale, error)
	// read adds the values along y to a series that has a point for each row.
	read(r reading) error
	// summarize turns a panel's series into what is drawn. xRows are the rows of all panels that share its x axis.
	summarize(f *frame, p *panel, xRows []int) error

	// mark draws the series, but for those to which summarize gave another.
	mark
	// script names the theme's file that says how the mark behaves on a page, or is empty if it needs none.
	script() string

	// subject returns what follows the title in the text alternative, given the titles of the scales.
	subject(x, y, color string) string
	// compared returns the key of the field whose extremes the text alternative gives, and whether it names that field.
	compared() (key string, named bool)
	// locate says where such an extreme lies.
	locate(p *panel, at *point) string
}

// mark is a way to draw a series, on paper and on the page.
type mark interface {
	// markName is how the page's scripts know the mark.
	markName() string
	look(p *panel, s *series) look
	draw(p painter, s *series, look look)
	// options returns the ECharts series that draw it.
	options(o optionMaker) []charts.SingleSeries
}

// traits are the ways in which a kind departs from the usual.
type traits struct {
	shading      shading
	anyRowCount  bool // it draws summaries, so its rows do not count as points
	onePerX      bool // two points of a series at one x would hide each other
	standsOnZero bool // its marks rise from y = 0
	scattered    bool // its points keep their order, show without a shade, and have room and a grid along x too
	laneHeight   int  // pixels for each category along y, if those decide the height
	breadth      int  // pixels that a horizontal chart gives each series in a category, beyond the usual
}

// shading says when colour shows a column of numbers on a ramp.
type shading int

const (
	shadesNothing  shading = iota
	shadesMeasures         // but not a few whole numbers, such as those of clusters
	shadesNumbers
)

var (
	anyScale    = []string{linear, timed, categorical, logarithmic}
	numberScale = []string{linear, logarithmic}
	bandScale   = []string{categorical}
)

// kinds is in order of rank.
var kinds []kind

func register(rank int, name, title string, d duties) {
	kinds = append(kinds, kind{rank, name, title, d})
	slices.SortStableFunc(kinds, func(a, b kind) int { return cmp.Compare(a.rank, b.rank) })
}

func kindNamed(name string) (kind, error) {
	var names []string
	for _, k := range kinds {
		if k.name == name {
			return k, nil
		}
		names = append(names, k.name)
	}
	if name == "" {
		return kind{}, errors.New("a chart needs a type: " + strings.Join(names, ", "))
	}
	return kind{}, fmt.Errorf("unknown chart type %q; the types are %s", name, strings.Join(names, ", "))
}
