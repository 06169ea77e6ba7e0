package value

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// TextOrder orders texts by the dates or times that they name, or the numbers that they start with. Others follow, by spelling.
type TextOrder struct {
	keys          []textKey
	mostlyNumbers bool
}

type textKey struct {
	numeric bool // it starts with a number, as 5-9 and 2020-03-04 do too
	whole   bool // it is one number, with at most a bound, a unit or an error
	x       float64
	bound   int // -1 for <5, and 1 for >5
	unit    string
	rest    string // decides between equal numbers
}

// Compare orders the texts at two places.
func (o TextOrder) Compare(i, j int) int {
	switch a, b := &o.keys[i], &o.keys[j]; {
	case a.numeric && !b.numeric:
		return -1
	case b.numeric && !a.numeric:
		return 1
	case a.x != b.x:
		return cmp.Compare(a.x, b.x)
	case a.x < 0 && a.whole && b.whole && a.bound == b.bound:
		return strings.Compare(b.rest, a.rest) // long ones may differ in digits that x lacks
	default:
		return cmp.Or(a.bound-b.bound, strings.Compare(a.rest, b.rest))
	}
}

// IsStray reports whether a text is a word among numbers, which has no place in their order.
func (o TextOrder) IsStray(i int) bool { return o.mostlyNumbers && !o.keys[i].numeric }

var quantity = sync.OnceValue(func() *regexp.Regexp {
	const (
		bound    = `([<>≤≥~≈]?)=? ?`
		currency = `(USD ?|EUR ?|GBP ?|CHF ?|JPY ?|CNY ?|[A-Z]{1,2}\$ ?)?`
		number   = `([-+−]?\p{Sc}? ?[-+−]?(?:\d[\d.,'’]*(?:\p{Zs}\d{3}\b[\d.,]*)*|\.\d+)(?:[eE][-+]?\d+)?|[-−]?∞)`
		unit     = `(\p{Zs}?[\pL%‰°/²³\p{Sc}]*)[*†+]*`
		remark   = `(?: ?(?:±.*|\(.*\)|\[.*\])[*†]*)?`
	)
	return regexp.MustCompile(`^` + bound + currency + number + unit + remark + `$`)
})

var yearLast = lazy.Pattern(`^\d\d?(/\d\d?/\d\d|[.-]\d\d?[.-](19|20)\d\d|[ -](Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[ -]\d\d)(\d\d)?( \d\d?:.*)?$`)

func mayBeNumeric(text string) bool {
	return strings.ContainsAny(text[:min(len(text), len("USD -.0"))], "0123456789∞")
}

func isDate(text string) bool {
	return len(text) >= len("2006-01-02") && text[4] == '-' && text[7] == '-' && table.IsWhole(text[:4])
}

// OrderTexts finds the order of some texts, of which empty ones do not count. Numbers in different units have none, nor have dates that were not read.
func OrderTexts(texts []string) (TextOrder, error) {
	for _, text := range texts {
		if startsWithDigit(text) && !isDate(text) && yearLast().MatchString(text) {
			return TextOrder{}, fmt.Errorf("%.40q is text, which has not the order of dates; give its column the type date, as in types: {day: date}", text)
		}
	}
	if order, found := orderInstants(texts); found {
		return order, nil
	}
	if order, found, err := orderMoments(texts); found {
		return order, err
	}
	return orderQuantities(texts)
}

func orderQuantities(texts []string) (TextOrder, error) {
	order := TextOrder{keys: make([]textKey, len(texts))}
	matches := make([][]string, len(texts))
	bracketsAreNoSign := allBracketed(texts)
	for i, text := range texts {
		if bracketsAreNoSign {
			text = strings.Trim(text, "()")
		}
		if text = plainNumeral(text); mayBeNumeric(text) && !isDate(text) {
			matches[i] = quantity().FindStringSubmatch(text)
		}
	}
	decimal, areNumbers := decimalOf(matches)
	areNumbers = areNumbers && table.FirstVersion(texts) < 0
	bare, measures, present := 0, 0, 0
	for i, text := range texts {
		key := &order.keys[i]
		if *key = leadingKey(text); matches[i] != nil && areNumbers {
			key.setQuantity(matches[i], decimal)
		}
		if key.whole && key.unit == "" {
			bare++
		} else if isMeasure(key.unit) {
			measures++
		}
		if text != "" {
			present++
		}
	}
	order.mostlyNumbers = 2*(bare+measures) > present || bare > 0 && 2*bare == present
	if !order.mostlyNumbers {
		return order, nil
	}
	return order, checkUnits(texts, order.keys)
}

// decimalOf returns the decimal mark with which all the numbers can be read. Versions such as 1.2.10 have none.
func decimalOf(matches [][]string) (sheet.Decimal, bool) {
	for _, decimal := range []sheet.Decimal{sheet.Point, sheet.Comma} {
		if !slices.ContainsFunc(matches, func(match []string) bool { return match != nil && math.IsNaN(numberIn(match, decimal)) }) {
			return decimal, true
		}
	}
	return 0, false
}

func numberIn(match []string, decimal sheet.Decimal) float64 {
	x, err := decimal.Parse([]byte(strings.Replace(match[3], "∞", "Inf", 1)))
	if err != nil {
		return math.NaN()
	}
	return x
}

var bounds = map[string]int{"<": -1, "≤": -1, ">": 1, "≥": 1}

func (k *textKey) setQuantity(match []string, decimal sheet.Decimal) {
	symbol := strings.Trim(match[3], "0123456789.,'’-+−eE∞ \u00a0\u202f\u2009")
	k.numeric, k.whole, k.x, k.bound = true, true, numberIn(match, decimal), bounds[match[1]]
	if k.rest = ""; math.Abs(k.x) >= table.ExactIntegers {
		k.rest = leadingKey(strings.TrimLeft(match[3], "-+−")).rest
	}
	if k.unit = strings.TrimRight(match[4], " "); match[2]+symbol != "" {
		k.unit = " " + strings.TrimSpace(match[2]) + symbol + k.unit
	}
	k.rest += k.unit
}

// leadingKey orders a text that starts with a digit by each of its runs of digits in turn, as versions, ranges and addresses need.
func leadingKey(text string) textKey {
	lead := len(text) - len(strings.TrimLeft(text, "0123456789"))
	if lead == 0 {
		return textKey{rest: text}
	}
	x, _ := strconv.ParseFloat(text[:lead], 64)
	key := textKey{numeric: true, x: x}
	// Each run of digits gets its length before it, so that a longer one comes later. A fraction of a second is no count.
	var rest []byte
	for hasClock := strings.Contains(text, ":"); text != ""; {
		run := len(text) - len(strings.TrimLeft(text, "0123456789"))
		switch digits := strings.TrimLeft(text[:run], "0"); {
		case run == 0:
			rest, run = append(rest, text[0]), 1
		case hasClock && bytes.HasSuffix(rest, []byte{'.'}):
			rest = append(rest, text[:run]...)
		default:
			rest = append(append(rest, '0', byte(min(len(digits), math.MaxUint8))), digits...)
		}
		text = text[run:]
	}
	key.rest = string(rest)
	return key
}

var measures = strings.Fields("k K m M B T bn mn g kg mg km cm mm ml l s ms min h kB KB MB GB TB")

// isMeasure tells 5 kg, 12% and 1.5M from labels such as 3A and 2nd.
func isMeasure(unit string) bool {
	first, _ := utf8.DecodeRuneInString(unit)
	return unit != "" && (!unicode.IsLetter(first) || slices.Contains(measures, unit))
}

func checkUnits(texts []string, keys []textKey) error {
	isLabel := func(key textKey) bool { return key.unit != "" && !isMeasure(key.unit) }
	if slices.ContainsFunc(keys, isLabel) {
		return nil
	}
	singular := func(unit string) string {
		if unit = strings.TrimSpace(unit); len(unit) > len("ms") {
			return strings.TrimSuffix(unit, "s")
		}
		return unit
	}
	first := -1
	for i, key := range keys {
		switch {
		case !key.whole || key.x == 0:
		case first < 0:
			first = i
		case singular(key.unit) != singular(keys[first].unit):
			return fmt.Errorf("cannot order %.40q and %.40q, as their units differ", texts[first], texts[i])
		}
	}
	return nil
}
