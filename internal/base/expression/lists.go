package expression

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// listFunctions are those of our own that go through their first argument.
var listFunctions = []string{"present", "listed", "join", "flatten", "uniq"}

func list(v value.Any) (value.List, error) {
	items, ok := value.Items(v)
	if !ok {
		return nil, fmt.Errorf("expected a list, not %s", value.Describe(v))
	}
	return items, nil
}

func withoutMissing(arguments ...value.Any) (value.Any, error) {
	items, err := list(arguments[0])
	return slices.DeleteFunc(slices.Clone(items), value.IsMissing), err
}

// flatten stands in for expr's, which takes rows apart.
func flatten(arguments ...value.Any) (value.Any, error) {
	pending, err := list(arguments[0])
	pending, flat := slices.Clone(pending), value.List{}
	for taken := len(pending); len(pending) > 0; {
		last := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		items, nested := value.Items(last)
		if taken += len(items); taken > mostVisits {
			return nil, fmt.Errorf("the lists hold more than %d items", mostVisits)
		}
		if pending = append(pending, items...); !nested {
			flat = append(flat, last)
		}
	}
	slices.Reverse(flat)
	return flat, err
}

// uniq stands in for expr's, which takes quadratic time over rows and finds no two of them equal.
func uniq(arguments ...value.Any) (value.Any, error) {
	items, err := list(arguments[0])
	if err != nil {
		return nil, err
	}
	seen, distinct, read := map[string]bool{}, value.List{}, 0
	for _, item := range items {
		spelled := item
		if x, err := value.Number(item); err == nil && !value.IsLong(item) {
			spelled = x // 1 is 1.0
		}
		key, err := value.JSON(spelled)
		if err != nil {
			return nil, err
		}
		if read += len(key); read > value.LongestJSON {
			return nil, fmt.Errorf("the items are over %d MB as JSON", value.LongestJSON>>20)
		}
		if !seen[string(key)] {
			seen[string(key)], distinct = true, append(distinct, item)
		}
	}
	return distinct, nil
}
