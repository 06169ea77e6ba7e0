package alarms

import (
	"fmt"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/step"
)

// Outcome is what a test said of one market.
type Outcome int

// A test that could not be made counts neither way.
const (
	Untested Outcome = iota
	Quiet
	Alarm
)

// Role is the part that a test plays in its study.
type Role string

// A mark is a verdict that the report gives, and a p-value is a test on the way to one.
// A comparison is another way to test, by which the study does not decide.
const (
	Mark       Role = "mark"
	PValue     Role = "p-value"
	Comparison Role = "comparison"
)

// Test is a verdict that would be false on a null market.
type Test struct {
	Name string
	Role Role
	Step string
	Read Reader
}

// Reader reads a test's outcome from the results of its step.
type Reader func(results step.Results, level float64) (Outcome, error)

// If is an alarm if the condition holds.
func If(raised bool) Outcome {
	if raised {
		return Alarm
	}
	return Quiet
}

// OfValues reads an outcome from a step's values.
func OfValues[Values any](outcome func(Values) Outcome) Reader {
	return func(results step.Results, _ float64) (Outcome, error) {
		var values Values
		err := results.Values(&values)
		return outcome(values), err
	}
}

// Where picks a table's rows by the text in some of their columns.
type Where map[string]string

// AnyBelow raises an alarm if one of the picked rows has a p-value under the level.
func AnyBelow(tableName, column string, where Where) Reader {
	return func(results step.Results, level float64) (Outcome, error) {
		t, err := results.Table(tableName)
		if err != nil {
			return Untested, err
		}
		var picked []int
		for row := range t.Len() {
			picked = append(picked, row)
		}
		for name, text := range where {
			keys, ok := t.Column(name)
			picked = slices.DeleteFunc(picked, func(row int) bool { return !ok || keys.Cell(row) != text })
		}
		p, ok := t.Pick(picked).Column(column)
		if !ok || len(picked) == 0 {
			return Untested, fmt.Errorf("the table %s has no %s where %v", tableName, column, where)
		}
		made := slices.DeleteFunc(p.Numbers, math.IsNaN)
		if len(made) == 0 {
			return Untested, nil
		}
		return If(slices.Min(made) < level), nil
	}
}
