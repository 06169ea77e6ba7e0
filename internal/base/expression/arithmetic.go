package expression

import (
	"cmp"
	"fmt"
	"math"
	"math/big"

	"github.com/reprint-reports/reprint/internal/base/value"
)

// Whole numbers keep every digit, where expr's own would wrap around.

// operation is an operator on each kind of number.
type operation struct {
	float func(a, b float64) float64
	whole func(result, a, b *big.Int) *big.Int
}

var (
	addition       = operation{func(a, b float64) float64 { return a + b }, (*big.Int).Add}
	subtraction    = operation{func(a, b float64) float64 { return a - b }, (*big.Int).Sub}
	multiplication = operation{func(a, b float64) float64 { return a * b }, (*big.Int).Mul}
	remainder      = operation{math.Mod, (*big.Int).Rem}
)

func (o operation) apply(arguments ...value.Any) (value.Any, error) {
	left, right := arguments[0], arguments[1]
	a, aErr := value.Number(left)
	b, bErr := value.Number(right)
	x := o.float(a, b)
	if err := cmp.Or(aErr, bErr); err != nil || math.IsNaN(x) || !isWhole(left) || !isWhole(right) {
		return x, err
	}
	if !value.IsLong(left) && !value.IsLong(right) && math.Abs(x) < 1<<53 {
		return int(x), nil
	}
	m, _ := value.Whole(left)
	n, _ := value.Whole(right)
	return value.FromWhole(o.whole(m, m, n)), nil
}

func isWhole(v value.Any) bool {
	switch v.(type) {
	case int:
		return true
	case value.Spelled:
		_, ok := value.Digits(v)
		return ok
	}
	return false
}

// plus also joins texts.
func plus(arguments ...value.Any) (value.Any, error) {
	left, leftIsText := arguments[0].(string)
	right, rightIsText := arguments[1].(string)
	switch {
	case leftIsText != rightIsText:
		return nil, fmt.Errorf("cannot add %s and %s; string(x) makes text of a number", value.Describe(arguments[0]), value.Describe(arguments[1]))
	case !leftIsText:
		return addition.apply(arguments...)
	}
	budget := arguments[2].(*budget)
	if budget.joined += min(len(left), len(right)); budget.joined > mostVisits {
		return nil, errTooMuchMade()
	}
	return left + right, nil
}

func total(arguments ...value.Any) (sum value.Any, err error) {
	items, err := list(arguments[0])
	sum = 0
	for i := 0; err == nil && i < len(items); i++ {
		sum, err = addition.apply(sum, items[i])
	}
	return sum, err
}

// operand gives expr's own arithmetic a plain number. A missing value passes through, and stays missing.
func operand(arguments ...value.Any) (value.Any, error) {
	switch v := arguments[0].(type) {
	case nil:
		return math.NaN(), nil
	case value.List:
		return value.MapItems(v, func(item value.Any) (value.Any, error) { return operand(item) })
	}
	return value.Plain(arguments[0]), nil
}

// fitsInt refuses what int would turn into another number.
func fitsInt(arguments ...value.Any) (value.Any, error) {
	if x, isFloat := arguments[0].(float64); isFloat && math.Abs(x) >= 1<<63 {
		return nil, fmt.Errorf("%s is too large for int(...)", arguments[1])
	}
	return arguments[0], nil
}
