package expression

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/builtin"

	"github.com/reprint-reports/reprint/internal/base/format"
	"github.com/reprint-reports/reprint/internal/base/portable"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// Of expr's own functions only these are allowed: none reads the clock or depends on map order.
var (
	numericBuiltins  = []string{"sum", "mean", "median", "min", "max", "sort", "sortBy", "int"}
	roundingBuiltins = []string{"abs", "ceil", "floor", "round"}
	otherBuiltins    = []string{
		"all", "any", "none", "one", "count", "filter", "map", "find", "findIndex", "findLast",
		"len", "first", "last", "take", "reverse", "concat", "float",
		"upper", "lower", "trim", "split", "hasPrefix", "hasSuffix",
	}
	builtins = slices.Concat(numericBuiltins, roundingBuiltins, otherBuiltins)

	// pickingBuiltins are those among them that give rows of the table that they are given.
	pickingBuiltins = []string{"filter", "sortBy", "take", "reverse"}
)

// functions are our own. Each format is one too.
var functions = sync.OnceValue(func() map[string]function {
	all := map[string]function{
		"missing": taking("missing(x)", 1, 1, func(a ...value.Any) (value.Any, error) { return value.IsMissing(a[0]), nil }),
		"present": taking("present(list)", 1, 1, withoutMissing),
		"flatten": taking("flatten(list)", 1, 1, flatten),
		"uniq":    taking("uniq(list)", 1, 1, uniq),
		"string":  taking("string(x)", 1, 1, func(a ...value.Any) (value.Any, error) { return value.Text(a[0]) }),
		"plural":  taking(`plural(n, "hour", "hours")`, 2, 3, plural),
		"listed":  taking(`listed(list, "and")`, 1, 2, listed),
		"join":    taking(`join(list, ", ")`, 1, 2, join),
		"day":     taking(`day("2020-03-04")`, 1, 1, day),
		"sqrt":    mathematical("sqrt", math.Sqrt),
		"log":     mathematical("log", portable.Log),
		"exp":     mathematical("exp", portable.Exp),
	}
	for _, name := range format.Names() {
		all[name] = taking(name+"(x, digits)", 1, 3, formatting(format.Named(name)))
	}
	return all
})

// FunctionNames lists every function that an expression may call.
var FunctionNames = sync.OnceValue(func() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(builtins), maps.Keys(functions()))))
})

var language = sync.OnceValue(func() []expr.Option {
	options := []expr.Option{expr.Optimize(false)}
	for _, name := range builtin.Names {
		if !slices.Contains(builtins, name) {
			options = append(options, expr.DisableBuiltin(name))
		}
	}
	for _, group := range []map[string]function{functions(), guards} {
		for name, f := range group {
			options = append(options, expr.Function(name, f))
		}
	}
	return options
})

// taking checks the number of arguments, and names the function in its errors.
func taking(usage string, least, most int, f function) function {
	return func(arguments ...value.Any) (value.Any, error) {
		if len(arguments) < least || len(arguments) > most {
			return nil, fmt.Errorf("wrong number of arguments; write %s", usage)
		}
		v, err := f(arguments...)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", usage, err)
		}
		return v, nil
	}
}

func mathematical(name string, f func(float64) float64) function {
	return taking(name+"(x)", 1, 1, func(arguments ...value.Any) (value.Any, error) {
		x, err := value.Number(arguments[0])
		return f(x), err
	})
}

func formatting(usual format.Format) function {
	return func(arguments ...value.Any) (value.Any, error) {
		if len(arguments) == 1 {
			return value.Spell(arguments[0], usual)
		}
		digits, err := wholeNumber(arguments[1])
		if err != nil {
			return nil, err
		}
		chosen, err := usual.WithDigits(digits)
		if err != nil {
			return nil, err
		}
		if len(arguments) == 3 {
			x, errX := value.Number(arguments[0])
			bound, errBound := value.Number(arguments[2])
			if err := cmp.Or(errX, errBound); err != nil {
				return nil, err
			}
			chosen = chosen.Beside(x, bound)
		}
		return value.Spell(arguments[0], chosen)
	}
}
