package expression

import (
	"fmt"
	"math"
	"slices"

	"github.com/expr-lang/expr/vm/runtime"

	"github.com/reprint-reports/reprint/internal/base/value"
)

type function = func(arguments ...value.Any) (value.Any, error)

// guards are the functions that patch.go puts into every expression.
// Most take a value, its spelling in the source and the budget.
var guards = map[string]function{
	"$member":    member,
	"$record":    record,
	"$items":     items,
	"$truth":     truth,
	"$operand":   operand,
	"$present":   present,
	"$complete":  complete,
	"$alike":     alike,
	"$among":     among,
	"$sample":    sample,
	"$plus":      plus,
	"$minus":     subtraction.apply,
	"$product":   multiplication.apply,
	"$sum":       total,
	"$fitsInt":   fitsInt,
	"$compare":   compare,
	"$sorted":    sorted,
	"$min":       extreme(-1),
	"$max":       extreme(1),
	"$power":     power,
	"$remainder": remainder.apply,
	"$box":       box,
	"$unbox":     unbox,
	"$rowsOf":    rowsOf,
	"$spend":     spend,
	"$hold":      hold,
	"$matches":   matches,
}

func truth(arguments ...value.Any) (value.Any, error) {
	if _, ok := arguments[0].(bool); !ok {
		return nil, fmt.Errorf("%s is %s, not true or false", arguments[1], value.Describe(arguments[0]))
	}
	return arguments[0], nil
}

// sample makes the average of nothing missing, where expr would say 0.
func sample(arguments ...value.Any) (value.Any, error) {
	if list, ok := arguments[0].(value.List); ok && len(list) == 0 {
		return value.List{math.NaN()}, nil
	}
	return arguments[0], nil
}

func present(arguments ...value.Any) (value.Any, error) {
	if value.IsMissing(arguments[0]) {
		return nil, fmt.Errorf("%s is missing, so it cannot be compared; test for that with missing(...)", arguments[1])
	}
	if _, isText := arguments[0].(string); isText {
		return charged(arguments[0], arguments[2])
	}
	return arguments[0], nil
}

func complete(arguments ...value.Any) (value.Any, error) {
	if list, ok := arguments[0].(value.List); ok && slices.ContainsFunc(list, value.IsMissing) {
		return nil, fmt.Errorf("%s has missing values; leave them out with present(...)", arguments[1])
	}
	return present(arguments...)
}

// alike is == that refuses unlike kinds, since 1 == "1" is a slip and not an answer.
func alike(arguments ...value.Any) (value.Any, error) {
	left, right := arguments[0], arguments[1]
	if kind(left) != kind(right) {
		return nil, fmt.Errorf("%s compares %s with %s", arguments[2], value.Describe(left), value.Describe(right))
	}
	return equal(left, right), nil
}

func equal(a, b value.Any) bool {
	as, aIsList := a.(value.List)
	if bs, bIsList := b.(value.List); aIsList && bIsList {
		return slices.EqualFunc(as, bs, equal)
	}
	if _, isSpelled := a.(value.Spelled); isSpelled && kind(a) == kind(b) {
		return value.CompareNumbers(a, b) == 0
	}
	return runtime.Equal(a, value.Plain(b))
}

// among is in, as strict as alike.
func among(arguments ...value.Any) (value.Any, error) {
	sought := arguments[0]
	candidates, err := list(arguments[1])
	if slices.ContainsFunc(candidates, func(item value.Any) bool { return kind(item) == kind(sought) }) {
		return slices.ContainsFunc(candidates, func(item value.Any) bool { return equal(sought, item) }), nil
	}
	if unlike := slices.IndexFunc(candidates, func(item value.Any) bool { return !value.IsMissing(item) }); unlike >= 0 {
		return alike(sought, candidates[unlike], arguments[2])
	}
	return false, err
}

func kind(v value.Any) string {
	switch v.(type) {
	case bool:
		return "bool"
	case string:
		return "text"
	}
	return value.Describe(v)
}

// boxed carries a value through ??, which would follow the pointer to a table or a group, and passes over nil alone.
type boxed struct{ value value.Any }

func box(arguments ...value.Any) (value.Any, error) {
	if value.IsMissing(arguments[0]) {
		return nil, nil
	}
	return boxed{arguments[0]}, nil
}

func unbox(arguments ...value.Any) (value.Any, error) {
	box, _ := arguments[0].(boxed)
	return box.value, nil
}
