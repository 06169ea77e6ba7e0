package value

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// orderMoments orders texts of which at least half are moments, and reports whether they are.
func orderMoments(texts []string) (order TextOrder, found bool, err error) {
	hasSpans := slices.ContainsFunc(texts, isCompoundSpan) // 45m alone may be metres or millions
	moments := make([]moment, len(texts))
	var rows []int
	present := 0
	for i, text := range texts {
		if m := momentOf(text); m.kind != noMoment && (m.kind != timeSpan || hasSpans) {
			moments[i], rows = m, append(rows, i)
		}
		if text != "" {
			present++
		}
	}
	if len(rows) == 0 || 2*len(rows) < present {
		return order, false, nil
	}
	kind := moments[rows[0]].kind
	if kind == monthAlone && 2*len(rows) == present { // May is a name too
		return order, false, nil
	}
	order = TextOrder{keys: make([]textKey, len(texts)), mostlyNumbers: true}
	for i, text := range texts {
		order.keys[i].rest = text
		switch other := moments[i].kind; {
		case other == kind, other == noMoment && !startsWithDigit(text):
		case other == noMoment && (kind == slashedPair || !slices.ContainsFunc(texts, hasLetter) && kind == clockTime):
			return order, false, nil // labels, such as 3:5 and 3:16
		default:
			return TextOrder{}, true, fmt.Errorf("cannot order %.40q and %.40q, which are not dates or times of one kind", texts[rows[0]], text)
		}
	}
	reading, err := chooseReading(texts, moments, rows)
	for _, i := range rows {
		order.keys[i] = textKey{numeric: true, whole: true, x: moments[i].places[reading]}
	}
	return order, true, err
}

func hasLetter(text string) bool { return strings.ToLower(text) != strings.ToUpper(text) }

// chooseReading returns a reading that all the rows allow. If they allow both, both must give one order.
func chooseReading(texts []string, moments []moment, rows []int) (int, error) {
	against := func(reading int) int {
		return slices.IndexFunc(rows, func(i int) bool { return math.IsNaN(moments[i].places[reading]) })
	}
	inDoubt := func(i, j int) error {
		return fmt.Errorf("cannot order %.40q and %.40q, which can be read in two ways; write them in full, as in 0:02:10, 2024-03-01 or 0.5", texts[i], texts[j])
	}
	switch first, second := against(0), against(1); {
	case first >= 0 && second >= 0:
		return 0, inDoubt(rows[first], rows[second])
	case first >= 0:
		return 1, nil
	case second >= 0:
		return 0, nil
	}
	compare := func(reading, i, j int) int {
		return cmp.Compare(moments[i].places[reading], moments[j].places[reading])
	}
	rising := slices.SortedFunc(slices.Values(rows), func(i, j int) int { return compare(0, i, j) })
	for n := 1; n < len(rising); n++ {
		if i, j := rising[n-1], rising[n]; compare(0, i, j) != compare(1, i, j) {
			return 0, inDoubt(i, j)
		}
	}
	return 0, nil
}

// orderInstants orders ISO times by when they were, if all have an offset. Others go as they are written.
func orderInstants(texts []string) (TextOrder, bool) {
	var parser sheet.TimeParser
	var keys []textKey
	for _, text := range texts {
		if text == "" {
			keys = append(keys, textKey{})
			continue
		}
		if !isDate(text) || !strings.ContainsAny(text[len(time.DateOnly):], "Z+-") {
			return TextOrder{}, false
		}
		t, err := parser.Parse([]byte(text))
		if err != nil || t.Zone != sheet.OffsetZone {
			return TextOrder{}, false
		}
		keys = append(keys, textKey{numeric: true, x: float64(t.Seconds - int64(t.Offset)), rest: fmt.Sprintf("%09d", t.Nanos)})
	}
	return TextOrder{keys: keys}, true
}
