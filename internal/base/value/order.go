package value

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// CompareNumbers orders two numbers, by all the digits that are known.
func CompareNumbers(a, b Any) int {
	if IsLong(a) && IsLong(b) {
		m, aIsWhole := Whole(a)
		if n, bIsWhole := Whole(b); aIsWhole && bIsWhole {
			return m.Cmp(n)
		}
	}
	x, _ := Number(a)
	y, _ := Number(b)
	if m, aIsLong := longDecimal(a); aIsLong && x == y {
		if n, bIsLong := longDecimal(b); bIsLong {
			return m.Cmp(n)
		}
	}
	return cmp.Compare(x, y)
}

// Order returns how to compare the items of a list by their places. They must all be numbers, or all be text.
func Order(items List) (func(i, j int) int, error) {
	var texts []string
	for _, item := range items {
		text, isText := item.(string)
		_, firstIsText := items[0].(string)
		if _, err := Number(item); !isText && err != nil {
			return nil, fmt.Errorf("only numbers and text have an order, not %s", Describe(item))
		} else if isText != firstIsText {
			return nil, fmt.Errorf("cannot order %s and %s", Describe(items[0]), Describe(item))
		} else if isText {
			texts = append(texts, text)
		}
	}
	if texts == nil {
		return func(i, j int) int { return CompareNumbers(items[i], items[j]) }, nil
	}
	order, err := OrderTexts(texts)
	if word := slices.IndexFunc(order.keys, func(key textKey) bool { return !key.numeric }); word >= 0 && order.mostlyNumbers {
		number := slices.IndexFunc(order.keys, func(key textKey) bool { return key.whole })
		return nil, fmt.Errorf("cannot order %s among numbers such as %.40q; leave it out with filter(...)", Describe(texts[word]), texts[number])
	}
	return order.Compare, err
}

// Compare orders two values as Order would. Two cells are too few to tell versions from fractions, so it refuses where that matters.
func Compare(a, b Any) (int, error) {
	s, aIsText := a.(string)
	t, bIsText := b.(string)
	switch {
	case !aIsText || !bIsText:
	case isDate(s) && isDate(t):
		if order, found := orderInstants([]string{s, t}); found {
			return order.Compare(0, 1), nil
		}
		return strings.Compare(s, t), nil
	case s != t && inBrackets().MatchString(s) && inBrackets().MatchString(t):
		return 0, fmt.Errorf("%q and %q have one order as losses and another as plain numbers; compare the numbers themselves", s, t)
	case differsAsVersion(s, t):
		return 0, fmt.Errorf("%q and %q have one order as versions and another as numbers; compare float(...) of them, or their parts", s, t)
	}
	compare, err := Order(List{a, b})
	if err != nil {
		return 0, err
	}
	return compare(0, 1), nil
}

func differsAsVersion(a, b string) bool {
	major, m, _ := strings.Cut(a, ".")
	otherMajor, n, _ := strings.Cut(b, ".")
	isMinor := func(text string) bool {
		return table.IsWhole(text) && len(text) <= 2 && (len(text) == 1 || text[0] != '0')
	}
	if major != otherMajor || major == "0" || !table.IsWhole(major) || !isMinor(m) || !isMinor(n) || len(m) == len(n) {
		return false
	}
	return cmp.Compare(len(m), len(n)) != strings.Compare((m + "0")[:2], (n + "0")[:2])
}
