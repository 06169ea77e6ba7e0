package cells

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Any name may be an option, as knitr's hooks and Quarto's extensions add their own. So only near misses are told of.

// Switches are the options that are true or false.
var Switches = []string{"echo", "eval", "include", "warning", "message", "error", "output", "collapse", "cache", "code-fold"}

var usualOptions = append([]string{
	"label", "results", "keep", "fig-cap", "fig-alt", "fig-width", "fig-height", "fig-subcap", "fig-scap", "tbl-cap", "tbl-subcap",
	"out-width", "out-height", "layout-ncol", "layout-nrow", "code-summary",
}, Switches...)

// Check tells of the slips in some options, which could else publish what was meant to be hidden.
func (o Options) Check(pos diag.Pos, faults *diag.List) {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		CheckOption(pos, name, o[name], faults)
	}
}

// CheckOption is Check for one option.
func CheckOption(pos diag.Pos, written string, option json.RawMessage, faults *diag.List) {
	name, value := Hyphenated(written), text(option)
	if meant := nearMiss(name, usualOptions); meant != "" {
		faults.Notef(pos, "the option %s has no effect; did you mean %s?", written, meant)
	}
	if meant := nearMiss(strings.ToLower(value), []string{"true", "false"}); meant != "" && slices.Contains(Switches, name) {
		faults.Addf(pos, "%s is true or false, not %q; did you mean %s?", written, value, meant)
	}
	if key, rest, found := strings.Cut(value, ":"); found && name == "label" && slices.Contains(usualOptions, key) {
		faults.Notef(pos, "%s has no effect; write a space after the colon, as in %s: %s", value, key, rest)
	}
}

// nearMiss returns the word that has one letter more, fewer or other, or the same letters in another order.
func nearMiss(written string, words []string) string {
	if slices.Contains(words, written) {
		return ""
	}
	sorted := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	for _, word := range words {
		if levenshtein.ComputeDistance(written, word) == 1 || slices.Equal(sorted(written), sorted(word)) {
			return word
		}
	}
	return ""
}
