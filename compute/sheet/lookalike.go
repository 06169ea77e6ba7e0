package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lookalike is a cell that spells a number, but may mean something else.
type lookalike struct {
	row     int
	meaning string
	sure    bool
}

func pattern(expression string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	return func(text string) bool { return compiled().MatchString(text) }
}

var (
	isYearAndMonth = pattern(`^(1[89]|2[01])\d\d\.(0[1-9]|1[0-2])$`)
	isYearAndPart  = pattern(`^(1[89]|2[01])\d\d\.[0-5]?\d$`)
	namesPeriods   = pattern(`(?i)(^|[^a-z])(period|month|week|quarter|date)$`)
	isDottedClock  = pattern(`^([01]?\d|2[0-4])\.[0-5]\d$`)
	isShortList    = pattern(`^[1-9]\d?(,[1-9]\d?)?$`)
	isGradeOrYear  = pattern(`^(\d\d?|(1[89]|20)\d\d)-?$`)
)

// allValues reports whether every cell that is not missing passes a test.
func allValues(cells []string, test func(string) bool) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isMissing(cell) && !test(cell) })
}

func firstWith(cells []string, mark string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return strings.Contains(cell, mark) && !isMissing(cell) })
}

// findLookalike returns a cell whose number would lose what it says.
func (r *Reader) findLookalike(name string, cells []string, column int) (lookalike, bool) {
	if row := firstWith(cells, "("); row >= 0 {
		return r.findAside(cells, column, row)
	}
	if row := firstWith(cells, "-"); row >= 0 && allValues(cells, isGradeOrYear) {
		return lookalike{row: row, meaning: "a grade or an open range"}, true
	}
	if row := firstWith(cells, ","); row >= 0 && r.mayHoldLists(cells) {
		return lookalike{row: row, meaning: "a list"}, true
	}
	row := firstWith(cells, ".")
	if row < 0 || r.Decimal(column) == Comma {
		return lookalike{}, false
	}
	if named := namesPeriods(name); named && allValues(cells, isYearAndPart) && slices.ContainsFunc(cells, isYearAndMonth) ||
		len(cells) > 1 && allValues(cells, isYearAndMonth) {
		return lookalike{row, "a year and a month", named}, true
	}
	row = firstRespelling(cells)
	return lookalike{row: row, meaning: "a code"}, row >= 0
}

// findAside tells an accountant's losses from what a table of estimates puts in brackets, below each or in a column of its own.
func (r *Reader) findAside(cells []string, column, first int) (lookalike, bool) {
	var values, bracketed, below, unlabelled int
	for row, cell := range cells {
		if isMissing(cell) {
			continue
		}
		if values++; cell[0] != '(' {
			continue
		}
		bracketed++
		if row == 0 || isMissing(cells[row-1]) || cells[row-1][0] == '(' {
			continue
		}
		below++
		if column > 0 && r.Sample.Text(row, 0) == "" && r.Sample.Text(row-1, 0) != "" {
			unlabelled++
		}
	}
	sure := bracketed > 0 && unlabelled == bracketed
	alternate := below == bracketed && 3*bracketed > values
	return lookalike{first, "a figure in brackets, such as a standard error", sure}, sure || bracketed > 1 && (alternate || bracketed == values)
}

// mayHoldLists reports whether cells such as 1,2 may be choices, in a file that otherwise has no decimal comma.
func (r *Reader) mayHoldLists(cells []string) bool {
	if r.options.Decimal != "" || !allValues(cells, isShortList) {
		return false
	}
	common := r.commonDecimal().mark
	return common == Point || common == 0 && r.separator == ','
}

// firstRespelling returns the row of a cell like 250.0 in a column that has 250.00 above it, or -1.
func firstRespelling(cells []string) int {
	lengths := map[string]int{}
	for _, cell := range cells {
		if strings.HasSuffix(cell, "0") && cell[0] != '0' && strings.Contains(cell, ".") && !strings.ContainsAny(cell, "eE") {
			lengths[strings.TrimRight(cell, "0")] = 0
		}
	}
	for row, cell := range cells {
		short := strings.TrimRight(cell, "0")
		if length, padded := lengths[short]; padded && length == 0 {
			lengths[short] = len(cell)
		} else if padded && length != len(cell) {
			return row
		}
	}
	return -1
}
