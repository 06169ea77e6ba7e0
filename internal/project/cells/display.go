package cells

import (
	"slices"
	"strings"
)

// displayOptions only say how a result is shown, whatever the engine.
var displayOptions = []string{
	"fig-cap", "fig-subcap", "fig-scap", "fig-alt", "fig-align", "fig-link", "fig-pos", "fig-env", "fig-cap-location",
	"tbl-cap", "tbl-subcap", "tbl-colwidths", "tbl-cap-location", "cap-location", "lst-cap", "lst-label",
	"column", "fig-column", "tbl-column", "classes", "filename", "title", "output-location",
}

// isDisplay reports whether an engine can do without an option. knitr echoes code itself.
func isDisplay(name string, engine Engine) bool {
	name = Hyphenated(name)
	return slices.Contains(displayOptions, name) || strings.HasPrefix(name, "layout") || strings.HasPrefix(name, "code-") ||
		name == "echo" && engine != Knitr
}

// ToRun returns the options that an engine needs, so that editing a caption reruns nothing.
func (o Options) ToRun(engine Engine) Options {
	needed := Options{}
	for name, option := range o {
		if !isDisplay(name, engine) || CodeOf(option) != "" {
			needed[name] = option
		}
	}
	return needed
}

// Plain returns the options that are no R code.
func (o Options) Plain() Options {
	plain := Options{}
	for name, option := range o {
		if CodeOf(option) == "" {
			plain[name] = option
		}
	}
	return plain
}
