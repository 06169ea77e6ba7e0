package study

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

const (
	marketFile = "content/market.yaml"
	unnamed    = "Unnamed market"
)

// NameMarket gives the pages and the site's title the name that was asked for, or else one that the data suggest.
func NameMarket(d *scaffold.Draft, request Request, title string, report *market.Report) error {
	name := strings.Join(strings.Fields(request.Market), " ")
	if name == "" {
		name = cmp.Or(request.Options.Symbol, nameOfSymbols(report.Symbols), tickerIn(request.Data.Paths), unnamed)
		d.Notes = append(d.Notes, fmt.Sprintf("The pages call the market %q (--name, or name in %s and title in %s).",
			name, marketFile, project.FileName))
	}
	if name != unnamed {
		title += ": " + name
	}
	return errors.Join(d.Set(marketFile, "name", strconv.Quote(name)), d.Set(project.FileName, "title", strconv.Quote(title)))
}

// contract matches a future's symbol, such as NQH4 or ESZ24, and captures its root.
var contract = regexp.MustCompile(`^([A-Z0-9]+)[FGHJKMNQUVXZ]\d{1,2}$`)

// nameOfSymbols names the series that rows name. It only counts those of files, whose names are private.
func nameOfSymbols(symbols []market.Symbol) string {
	const mostListed = 4
	var roots []string
	for _, symbol := range symbols {
		if symbol.Name != "" && !symbol.OfFile {
			roots = append(roots, contract.ReplaceAllString(symbol.Name, "$1"))
		}
	}
	slices.Sort(roots)
	roots = slices.Compact(roots)
	switch {
	case len(roots) > 0 && len(roots) <= mostListed:
		return strings.Join(roots, ", ")
	case len(symbols) > 1:
		return fmt.Sprintf("%d instruments", len(symbols))
	}
	return ""
}

var (
	// ticker matches a name that starts with a short word: in capitals, or else before a hyphen or an underscore.
	ticker    = regexp.MustCompile(`^([A-Z]{2,6}\d{0,3})(?:[-_. ]|$)|^([a-z]{2,6}\d{0,3})[-_]`)
	noTickers = strings.Fields("ALL BAR BARS CLEAN CSV DAILY DAT DATA EXPORT FILES MARKET MIN MINUTE MY NEW OHLC OHLCV " +
		"OLD PART PRICE PRICES QUOTES RAW TEST TICK TICKS TMP TRADE TRADES")
)

// tickerIn looks for a ticker in the last two parts of the paths that the user typed, as in nq-2018/*.csv.
func tickerIn(paths []string) string {
	var found []string
	for _, typed := range paths {
		typed = path.Clean(typed)
		found = append(found, cmp.Or(tickerOf(path.Base(typed)), tickerOf(path.Base(path.Dir(typed)))))
	}
	if found = slices.Compact(found); len(found) != 1 {
		return ""
	}
	return found[0]
}

func tickerOf(name string) string {
	match := ticker.FindStringSubmatch(name)
	if match == nil {
		return ""
	}
	word := strings.ToUpper(match[1] + match[2])
	if slices.Contains(noTickers, strings.TrimRight(word, "0123456789")) {
		return ""
	}
	return word
}
