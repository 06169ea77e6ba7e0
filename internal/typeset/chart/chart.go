// Package chart turns the YAML of a chart block into one checked description, and from that makes
// everything that shows the chart: an ECharts option, a static drawing, a text alternative and tables.
//
// A Chart has a view for each setting of its switches, a view has a panel for each facet, and a panel has
// series of points. Build does all grouping, binning and stacking, so the outputs cannot disagree.
// What differs between types of chart is in their kind_ files, whose duties kinds.go lists.
package chart

import (
	"image/color"
	"slices"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Stylesheet and Scripts are the theme's files that a page with any chart loads, the scripts in this order.
const Stylesheet = "assets/chart.css"

var Scripts = []string{
	"assets/vendor/echarts.min.js",
	"assets/chart-kit.js",
	"assets/chart-kinds.js",
	"assets/chart-marks.js",
	"assets/chart-thinning.js",
	"assets/chart-ticks.js",
	"assets/chart-axes.js",
	"assets/chart-option.js",
	"assets/chart-panel.js",
	"assets/chart.js",
}

// Scripts returns those that a page loads for this chart: the common ones, and that of its kind.
func (c *Chart) Scripts() []string {
	if own := c.kind.script(); own != "" {
		return append(slices.Clip(Scripts), own)
	}
	return Scripts
}

// PageWidth is the width of the static twin on a page.
const PageWidth = 510 * vector.PerPoint

// Chart is a checked description of a chart, with its data. It is not changed once built.
type Chart struct {
	kind       kind
	horizontal bool
	stacked    bool
	height     int // of one panel, in CSS pixels
	alt        string
	controls   []control
	views      []view // for each setting of the controls, the last control turning fastest
	initial    int
}

// control is a switch as the reader sees it.
type control struct {
	Label   string   `json:"label"`
	Choices []string `json:"choices"`
	Slider  bool     `json:"slider"`
	Initial int      `json:"initial"`
}

type view struct {
	setting      []int // the choice of each control
	colorTitle   string
	titledLegend bool
	colorName    string // the column that tells series apart, if one does
	facetName    string
	legend       []swatch
	shade        *ramp // nil unless colour shows a number
	panels       []panel
}

type swatch struct {
	name  string
	color color.NRGBA
}

type panel struct {
	facet  string // the value that its rows share
	title  string
	x, y   scale // before a horizontal chart swaps them
	series []series
	rules  []rule
}

// rule is a reference line.
type rule struct {
	along    role // roleX or roleY: the axis on which it has its value
	diagonal bool
	value    float64
	label    string
}

type series struct {
	swatch
	mark     mark
	part     string // tells it from the series of the same rows that a summary made first
	interval bool
	banded   bool // its intervals are one band, and not a whisker at each point
	stacked  bool
	shaded   bool // each point takes its colour from the view's ramp
	slot     slot
	fields   []field
	points   []point
	notes    []note
}

// slot is the part of a category's band that a series takes, in bands from the band's middle.
type slot struct{ offset, width float64 }

// point holds places on a panel's scales: numbers, milliseconds or indices of categories. NaN is missing.
// The fields of its series say which members are in use.
type point struct {
	x, y         float64
	low, high    float64 // an interval, or the ends of a spread
	lower, upper float64 // quartiles
	base         float64 // where a mark starts along y, such as what a stacked point stands on
	end          float64 // where a mark ends along x
	amount       float64 // a number that lies on neither axis, such as a shade
	row          int     // in the source table; -1 for a point that stands for none, or for many
}

// top returns where a mark that stands on its base ends.
func (p *point) top() float64 { return p.base + p.y }

// role says which scale measures a value.
type role string

const (
	roleX     role = "x"
	roleY     role = "y"
	roleColor role = "color"
	roleNone  role = "" // a plain number
)

// field is one of the values that each point of a series holds. The first is x, and the second lies along y.
type field struct {
	key    string // as the Spec calls it
	column string // its name in tables; empty if the value only places the point
	title  string // its name in tooltips
	role   role
	in     func(*point) *float64
}

func (v *view) scaleOf(p *panel, r role) *scale {
	switch r {
	case roleX:
		return &p.x
	case roleY:
		return &p.y
	case roleNone:
		return &scale{kind: linear}
	case roleColor:
	}
	return &v.shade.scale
}
