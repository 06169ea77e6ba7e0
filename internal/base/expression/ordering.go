package expression

import (
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// These stand in for expr's own, which would put "9%" above "45%".

// compare gives the sign of the difference, for an operator to hold against 0.
func compare(arguments ...value.Any) (value.Any, error) {
	sign, err := value.Compare(arguments[0], arguments[1])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", arguments[2], err)
	}
	return sign, nil
}

// sorted takes a list, the key of each item and perhaps a direction. Equal items keep their order.
func sorted(arguments ...value.Any) (value.Any, error) {
	items, err := list(arguments[0])
	if err != nil {
		return nil, err
	}
	keys, _ := value.Items(arguments[1])
	order, err := value.Order(keys)
	if err != nil {
		return nil, err
	}
	direction := optional(arguments, 2, "asc")
	if direction != "asc" && direction != "desc" {
		return nil, fmt.Errorf(`the order is "asc" or "desc", not %s`, value.Describe(direction))
	}
	places := make([]int, len(items))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(i, j int) int {
		sign := order(i, j)
		if sign == 0 {
			return i - j
		} else if direction == "desc" {
			return -sign
		}
		return sign
	})
	return subset.Pick(items, places), nil
}

// extreme returns min for the sign -1 and max for 1. They give the item itself, so that it keeps its spelling.
func extreme(sign int) function {
	return func(arguments ...value.Any) (value.Any, error) {
		flat, err := flatten(arguments)
		items, _ := flat.(value.List)
		if err != nil || len(items) == 0 {
			return nil, err
		}
		order, err := value.Order(items)
		if err != nil {
			return nil, err
		}
		best := 0
		for i, item := range items {
			if value.IsMissing(item) {
				return nil, nil
			} else if order(i, best)*sign > 0 {
				best = i
			}
		}
		return items[best], nil
	}
}
