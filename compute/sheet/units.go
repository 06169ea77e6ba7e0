package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// passUnits moves the start of the data past those of the rows below the header that belong to it.
func (h *head) passUnits(rows []topRow, units Choice) {
	for i, r := range rows {
		if units == Keep || !h.continuesHeader(r) {
			return
		}
		// pandas ends a header of several rows with the name of the index alone.
		namesIndex := func(at int) bool { return at > 0 && at < len(rows) && len(rows[at].cells) == 1 }
		switch {
		case units == Drop:
		case slices.ContainsFunc(r.cells, isMeasurement):
			return
		case r.showsUnits(), hasRepeats(h.names), namesIndex(i), namesIndex(i + 1):
		case !slices.Contains(r.classes, word): // dashes, for columns without a unit
		case h.fillsTypedColumns(r), slices.ContainsFunc(r.cells, isUnit):
			h.doubtful = r.line
			return
		default:
			return
		}
		h.extendNames(r)
		h.dataLine = r.line + 1
	}
}

// showsUnits reports whether a row has a known unit. A letter alone may as well be a size or a grade.
func (r topRow) showsUnits() bool {
	letters := 0
	for _, cell := range r.cells {
		switch {
		case !isUnit(cell):
		case len(cell) > 1 || !unicode.IsLetter(rune(cell[0])) || r.cells[0] == "":
			return true
		default:
			letters++
		}
	}
	return letters > 1
}

// fillsTypedColumns reports whether a row has a word in each column of numbers, or has no label where others do.
func (h head) fillsTypedColumns(r topRow) bool {
	for column, class := range h.classes {
		if class == number && (column >= len(r.classes) || r.classes[column] != word) {
			return r.cells[0] == "" && !h.typed(0)
		}
	}
	return true
}

var measurement = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^([<>≤≥~≈]|(under|over|below|above|less than|more than|up to) \d|\d[\d.,]*(\+|\*+|\s*(-|–|to)\s*\d.*)$|` +
		`(n\.? ?d\.?|n/d|b\.?d\.?l\.?|lod|loq|trace|absent|missing|unknown|pending|tbd|not \w+|control|placebo|baseline|blank)$)`)
})

// isMeasurement reports whether a cell says what stands in place of a value, as <0.5 and n.d. do.
func isMeasurement(cell string) bool { return measurement().MatchString(cell) }

var unit = sync.OnceValue(func() *regexp.Regexp {
	const (
		symbol = `[pnuµμmcdhkMGT]?(m|g|s|l|L|A|K|V|W|Wh|J|N|Pa|Hz|mol|M|B|Ω|S|eV|t|bar|cal)`
		name   = `(?i:°[CF]?|deg ?[CF]?|degrees?|%|‰|\p{Sc}|usd|eur|gbp|jpy|chf|cny|pp[mbt]|bps?|ha|ft|in|mi|lbs?|oz|mph|rpm|psi|db|mmhg|rad|min|h|hrs?|d|yrs?|` +
			`(second|minute|hour|day|week|month|year|met(er|re)|gram|lit(er|re)|ton(ne)?|volt|dollar|euro|unit|count|thousand|million|billion|person|point)s?|` +
			`sec|percent|per cent|pcs|yyyy-mm-dd|hh:mm(:ss)?|utc)`
		term = `(` + symbol + `|` + name + `)(\^?-?[1-3]|[²³])?`
	)
	return regexp.MustCompile(`^(\(\D.*\)|\[.*\]|(1/)?` + term + `(( per |[ /*·])` + term + `)*)$`)
})

func isUnit(cell string) bool { return unit().MatchString(cell) }

// continuesHeader reports whether a row below the header could hold units or further names.
func (h head) continuesHeader(r topRow) bool {
	labels, texts := 0, 0
	for column, c := range r.classes {
		switch cell := r.cells[column]; {
		case c > word:
			return false
		case c == word && h.typed(column), cell == "-" && r.cells[0] == "":
			labels++
		case c == word && !strings.ContainsAny(cell[:1], "(["):
			texts++
		}
	}
	// Text in a column of texts makes it data, unless it also lacks the date that rows start with.
	return labels > 0 && h.width > 1 && (texts == 0 || h.classes[0] == date && r.classes[0] == word)
}

// extendNames takes what pandas writes below a header: the index's name, or what tells like names apart.
func (h *head) extendNames(r topRow) {
	if len(r.cells) == 1 && h.classes[0] == date {
		h.names[0] = r.cells[0]
		return
	}
	names := slices.Clone(h.names)
	for column, name := range names[:min(len(names), len(r.cells))] {
		if slices.Index(names, name) != column || slices.Contains(names[column+1:], name) {
			h.names[column] = strings.TrimSpace(name + " " + r.cells[column])
		}
	}
}

// takeIndexName names the first column where pandas has given that name a row of its own, below a header of several rows.
func (h *head) takeIndexName(above, below topRow) {
	if above.cells[0] == "" && h.names[0] == "" && len(below.cells) == 1 {
		h.names[0], h.dataLine = below.cells[0], max(h.dataLine, below.line+1)
	}
}
