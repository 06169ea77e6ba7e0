package chart

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// kind is a type of chart.
type kind struct {
	name, title string
	mark        mark
	needs, may  string   // keys of the Spec
	xScales     []string // the first that suits the column is the default
	yScales     []string
}

var (
	anyScale    = []string{linear, timed, categorical, logarithmic}
	numberScale = []string{linear, logarithmic}
	bandScale   = []string{categorical}
)

var kinds = []kind{
	{"line", "Line chart", markLine, "x y", "color low high error tooltip lines", anyScale, numberScale},
	{"area", "Area chart", markArea, "x y", "color stack tooltip lines", anyScale, numberScale},
	{"bar", "Bar chart", markBars, "x y", "color low high error stack horizontal tooltip lines", bandScale, numberScale},
	{"scatter", "Scatter plot", markDots, "x y", "color low high error horizontal tooltip lines", anyScale, numberScale},
	{"histogram", "Histogram", markBins, "x", "color bins lines", numberScale, numberScale},
	{"box", "Box plot", markBoxes, "x y", "color horizontal lines", bandScale, numberScale},
	{"heatmap", "Heatmap", markCells, "x y color", "tooltip", bandScale, bandScale},
	{"candlestick", "Candlestick chart", markCandles, "x open high low close", "tooltip lines", bandScale, numberScale},
	{"strip", "Strip", markStrip, "x color", "y tooltip lines", []string{linear, timed}, bandScale},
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

func (k kind) accepts(key string) bool {
	return key == "facet" || slices.Contains(strings.Fields(k.needs+" "+k.may), key)
}

// takesManyY reports whether each of several y columns can be a series.
func (k kind) takesManyY() bool { return k.mark != markCells && k.mark != markStrip }

// checkKeys returns what is wrong with a Spec under one of its mappings, whatever the data.
func (k kind) checkKeys(spec *Spec, m Mapping) (faults []error) {
	fail := func(format string, args ...any) { faults = append(faults, fmt.Errorf(format, args...)) }
	given := map[string]bool{
		"stack": spec.Stack, "horizontal": spec.Horizontal, "bins": spec.Bins != 0, "lines": len(m.Lines) > 0,
	}
	for _, c := range m.channels() {
		given[c.key] = true
		switch {
		case !k.accepts(c.key) || c.key == "tooltip" || len(c.columns) == max(len(m.Y), 1) && k.takesManyY():
		case len(c.columns) > 1 && (len(m.Y) < 2 || !k.takesManyY()):
			fail("%s takes one column here", c.key)
		case c.key == "low" || c.key == "high" || c.key == "error":
			fail("%s needs a column for each of the %d in y", c.key, len(m.Y))
		}
	}
	for key, set := range given {
		if set && !k.accepts(key) {
			fail("%s does not apply to a %s", key, strings.ToLower(k.title))
		}
	}
	if len(m.Tooltip) > mostListed || len(m.Lines) > mostListed {
		fail("tooltip and lines each list at most %d", mostListed)
	}
	if m.Data == "" {
		fail("a chart needs data: an expression that gives a table")
	}
	for key := range strings.FieldsSeq(k.needs) {
		if !given[key] {
			fail("a %s needs %s: the name of a column", strings.ToLower(k.title), key)
		}
	}
	switch hasInterval := given["low"] || given["high"]; {
	case !k.accepts("error"):
	case given["error"] && hasInterval:
		fail("give either error, or low and high")
	case given["low"] != given["high"]:
		fail("an interval needs both low and high")
	case spec.Stack && (hasInterval || given["error"]):
		fail("a stacked chart cannot show intervals")
	}
	if spec.Stack && m.YAxis.Scale == logarithmic {
		fail("a stacked chart cannot have a log scale")
	}
	return faults
}
