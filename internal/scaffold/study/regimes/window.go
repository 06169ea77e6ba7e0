package regimes

import (
	"regexp"
	"strconv"

	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

var (
	aboutLine = regexp.MustCompile(`(?m)^ +(about|- \{name): .*$`)
	anHour    = regexp.MustCompile(`\ban hour\b`)
	hourWord  = regexp.MustCompile(`\bhour(s?)\b`)
)

// setWindow gives windows a length, unless that is 0. Pages read their unit from the
// results, but the words of steps and marks are fixed, so those are rewritten here.
func setWindow(d *scaffold.Draft, length int) error {
	if length == 0 {
		return nil
	}
	unit := bars.UnitOf(length)
	for _, file := range []string{stepsFile, experimentsFile} {
		d.Files[file] = aboutLine.ReplaceAllStringFunc(d.Files[file], func(line string) string {
			return hourWord.ReplaceAllString(anHour.ReplaceAllString(line, unit.AnyOne), unit.One+"$1")
		})
	}
	return d.Set(stepsFile, "steps.regimes_bars.params.window_bars", strconv.Itoa(length))
}
