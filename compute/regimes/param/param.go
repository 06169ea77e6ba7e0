// Package param checks a step's parameters. A number that was left out is 0.
package param

import (
	"cmp"
	"fmt"
	"slices"
)

// AtLeast is an error if a parameter is smaller than it may be.
func AtLeast(name string, value, least int) error {
	if value < least {
		return fmt.Errorf("%s must be at least %d, but is %d", name, least, value)
	}
	return nil
}

// FromTo is an error unless a parameter is one of the whole numbers from least to most.
func FromTo(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, but is %d", name, least, most, value)
	}
	return nil
}

// Between is an error unless a parameter lies strictly between two bounds.
func Between(name string, value, low, high float64) error {
	if value <= low || value >= high {
		return fmt.Errorf("%s must lie between %v and %v, but is %v", name, low, high, value)
	}
	return nil
}

// Above is an error unless a parameter lies above a bound.
func Above(name string, value, low float64) error {
	if value <= low {
		return fmt.Errorf("%s must lie above %v, but is %v", name, low, value)
	}
	return nil
}

// Rising is an error unless a list has values, each above the one before.
func Rising[T cmp.Ordered](name string, values []T) error {
	if len(values) == 0 || !slices.Equal(values, slices.Compact(slices.Sorted(slices.Values(values)))) {
		return fmt.Errorf("%s must be a rising list, but is %v", name, values)
	}
	return nil
}
