package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// firstRow is what a row of numbers at the top of a table is.
type firstRow uint8

const (
	holdsData firstRow = iota
	mayHoldNames
	holdsNames
)

var isHeading = pattern(`(?i)^(name|id|key|label|index|item|group|category|class|type|dose|term|variable|sample|subject|model|method|treatment|` +
	`condition|measure|metric|quantile|percentile|age|size|country|region|city|site|product|gene|species)s?$`)

// judgeFirstRow decides on the first of some rows, which has numbers where those below it do.
func (h head) judgeFirstRow(rows []topRow) firstRow {
	first, below := rows[0], rows[1:]
	recurs := func(test func(topRow) bool) bool { return slices.ContainsFunc(below, test) }
	label := first.cells[0]
	labelRecurs := recurs(func(r topRow) bool { return r.cells[0] == label })
	switch {
	case len(below) > 0 && first.bold && !below[0].bold, len(below) > 0 && h.isNested(first, below[0]):
		return holdsNames
	case isHeading(label) && !labelRecurs:
		return holdsNames
	case first.counts():
		if first.classes[0] == word && first.hasYears() && len(below) > 0 && !recurs(func(r topRow) bool { return !r.hasYears() }) {
			return mayHoldNames
		}
		return holdsNames
	case labelRecurs, len(below) == 0, slices.Contains(first.classes, date):
		return holdsData
	case label == "" && h.classes[0] != number:
		return holdsNames
	case first.classes[0] == word && h.typed(0) && !isMeasurement(label) && !recurs(func(r topRow) bool { return r.classes[0] == word }):
		return holdsNames
	case (label == "" || first.classes[0] == word) && first.isScale():
		return mayHoldNames
	}
	return holdsData
}

func (r topRow) numbers() (numbers []float64) {
	for column, cell := range r.cells {
		if r.classes[column] == number {
			text, _ := cutPercent(cell)
			plain, ok := Point.respell(text)
			if !ok {
				plain, _ = Comma.respell(text)
			}
			x, _ := strconv.ParseFloat(plain, 64) // the class says that it is one
			numbers = append(numbers, x)
		}
	}
	return numbers
}

func (r topRow) hasYears() bool {
	numbers := r.numbers()
	return len(numbers) > 0 && slices.Min(numbers) >= 1800 && slices.Max(numbers) <= 2200
}

// isScale reports whether a row's numbers differ and are in order, as doses and quantiles are.
func (r topRow) isScale() bool {
	numbers := r.numbers()
	if len(numbers) > 2 && numbers[0] > numbers[1] {
		slices.Reverse(numbers)
	}
	return len(numbers) > 1 && slices.IsSorted(numbers) && !hasRepeats(numbers)
}

// counts reports whether a row's numbers are whole and go up or down throughout, as years do.
func (r topRow) counts() bool {
	var numbers []int
	for column, cell := range r.cells {
		if n, err := strconv.Atoi(cell); err == nil {
			numbers = append(numbers, n)
		} else if r.classes[column] > word {
			return false
		}
	}
	steps := map[int]bool{}
	for i := 1; i < len(numbers); i++ {
		steps[numbers[i]-numbers[i-1]] = true
	}
	return !steps[0] && (r.hasYears() || len(steps) == 1 && steps[1])
}

func hasRepeats[T cmp.Ordered](values []T) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values)
}

func repeatsAName(names []string) bool {
	return hasRepeats(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" }))
}

// isNested reports whether one row names groups of columns, and the next has a word for each column of numbers.
func (h head) isNested(upper, lower topRow) bool {
	groups := repeatsAName(upper.cells) || slices.Contains(upper.cells[1:], "")
	for column := 1; column < len(h.classes); column++ {
		if h.typed(column) && (column >= len(lower.cells) || lower.classes[column] != word || isMeasurement(lower.cells[column])) {
			return false
		}
	}
	return groups && !repeatsAName(joinNames([]topRow{upper, lower}))
}

// joinNames makes names of a header of several rows, in which a group's name may stand above its first column alone.
func joinNames(rows []topRow) []string {
	var names []string
	for _, r := range rows {
		names = append(names, make([]string, max(0, len(r.cells)-len(names)))...)
	}
	for i, r := range rows {
		part := ""
		for column := range names {
			if column < len(r.cells) && r.cells[column] != "" {
				part = r.cells[column]
			} else if column == 1 || i == len(rows)-1 {
				part = ""
			}
			if part != names[column] {
				names[column] = strings.TrimSpace(names[column] + " " + part)
			}
		}
	}
	return names
}

// namedBy takes rows as the header.
func (h head) namedBy(rows []topRow) head {
	h.names, h.nameLine, h.doubtful = joinNames(rows), rows[0].line, 0
	h.width, h.dataLine = len(h.names), max(h.dataLine, rows[len(rows)-1].line+1)
	return h
}

// withDistinctNames adds the row above or below a header that repeats a name, if that tells its columns apart.
func (h head) withDistinctNames(rows []topRow, header int) head {
	if !repeatsAName(h.names) {
		return h
	}
	var pairs [][]topRow
	if header > 0 && rows[header-1].filled > 1 && !rows[header].afterBlank {
		pairs = append(pairs, rows[header-1:header+1])
	}
	if next := header + 1; next < len(rows) && (h.isNested(rows[header], rows[next]) && h.typed(h.width-1) || rows[next].cells[0] == "" && h.classes[0] == word) {
		pairs = append(pairs, rows[header:header+2])
	}
	for _, pair := range pairs {
		if joined := h.namedBy(pair); !repeatsAName(joined.names) {
			return joined
		}
	}
	return h
}

// withHeaderRows takes as many rows for the header as are set, from the first that is no title.
func (h head) withHeaderRows(rows []topRow, count int) head {
	rows = rows[max(0, slices.IndexFunc(rows, func(r topRow) bool { return r.nameCount() > 1 })):]
	if count > 0 {
		return h.namedBy(rows[:min(count, len(rows))])
	}
	h.dataLine, h.width = rows[0].line, max(h.width, len(rows[0].cells))
	return h
}

// withIndexName takes the first column's name from the row of its own that pandas gives it.
func (h head) withIndexName(below []topRow) head {
	if len(below) > 0 && len(below[0].cells) == 1 && below[0].classes[0] == word && h.names[0] == "" {
		h.names[0], h.dataLine = below[0].cells[0], below[0].line+1
	}
	return h
}
