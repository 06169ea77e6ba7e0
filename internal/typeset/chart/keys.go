package chart

import (
	"fmt"
	"slices"
	"strings"
)

func (k kind) accepts(key string) bool {
	needs, may := k.keys()
	return key == "facet" || slices.Contains(strings.Fields(needs+" "+may), key)
}

// takesManyY reports whether each of several y columns can be a series, as columns of numbers can.
func (k kind) takesManyY() bool {
	_, y := k.scales()
	return y[0] != categorical
}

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
	needs, _ := k.keys()
	for key := range strings.FieldsSeq(needs) {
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
