package knitr

import (
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// drawnName finds what packages draw from the clock or the system, whatever the seed is. Its one group that matches is the drawn part.
var drawnName = lazy.Pattern(strings.Join([]string{
	`"([0-9a-f]{6,16})":\["function \(`, `"cur_data":"([0-9a-f]{6,16})"`, // plotly
	`\bSharedData([0-9a-f]{8})\b`,         // crosstalk
	`\.cl-([0-9a-f]{8})\b`,                // flextable
	`#([a-z]{10}) (?:table|\.gt_table)\b`, // gt
	`\btinytable_(?:css_)?([0-9a-z]{20})\b`,
	`\bsvg_([0-9a-f][0-9a-f_]{14,})`, // ggiraph
}, "|"))

// withSteadyNames numbers the names in HTML that would be others on the next run.
func withSteadyNames(html string) string {
	var pairs []string
	seen := map[string]bool{}
	for _, match := range drawnName().FindAllStringSubmatch(html, -1) {
		if name := strings.Join(match[1:], ""); !seen[name] {
			seen[name] = true
			for _, before := range []string{`"`, "#", "SharedData", "cl-", "_"} {
				pairs = append(pairs, before+name, before+"n"+strconv.Itoa(len(seen))+"x")
			}
		}
	}
	return strings.NewReplacer(pairs...).Replace(html)
}
