// Package added reads what an author's own steps add to the study: channels of the pictures, features of the hours, and states.
package added

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Column is a number for each bar or hour of the series for which it was read.
type Column struct {
	Name   string
	Times  []int64
	Values []float64
}

// At returns the column's values at rising times, which are among its own. So a planted market keeps the values of the real one.
func At[T float32 | float64](c Column, times []int64) []T {
	values, own := make([]T, len(times)), 0
	for i, unix := range times {
		for own+1 < len(c.Times) && c.Times[own+1] <= unix {
			own++
		}
		values[i] = T(c.Values[own])
	}
	return values
}

// Channels reads the named columns of the needed steps' channels.csv, for each bar.
func Channels(job *step.Job, s *series.Series, names []string) ([]Column, error) {
	if len(names) == 0 {
		return nil, nil
	}
	return barsOf(s).columns(job, names)
}

// Features reads the named columns of the needed steps' features.csv, for each hour.
func Features(job *step.Job, s *series.Series, names []string) ([]Column, error) {
	if len(names) == 0 {
		return nil, nil
	}
	return hoursOf(s, "features").columns(job, names)
}

func (g grid) columns(job *step.Job, names []string) ([]Column, error) {
	all, err := g.sources(job)
	if err != nil {
		return nil, err
	}
	columns := make([]Column, len(names))
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return nil, fmt.Errorf("%s names %s twice", g.table, name)
		}
		values, err := g.numbers(all, name)
		if err != nil {
			return nil, err
		}
		if filled := g.fill(values); filled > 0 {
			job.Logf("%s has no value for %d of %d %s, which keep the one before.", name, filled, len(values), g.unit)
		}
		columns[i] = Column{name, g.times, values}
	}
	return columns, nil
}

// numbers returns a column's value at each time, or NaN.
func (g grid) numbers(all []source, name string) ([]float64, error) {
	with, err := holding(all, g.table, name)
	if err != nil {
		return nil, err
	}
	values := slices.Repeat([]float64{math.NaN()}, len(g.times))
	for _, from := range with {
		err := g.eachCell(from, name, func(place int, cell string) (err error) {
			values[place], err = parseNumber(cell)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	known := func(place int) bool { return !math.IsNaN(values[place]) }
	if err := g.checkCover(with[0], name, known); err != nil {
		return nil, err
	}
	if fit := g.knownInFit(values); slices.Min(fit) == slices.Max(fit) {
		return nil, fmt.Errorf("%s gives %s one value for the whole fit period, so nothing can be learned from it", with[0].step, name)
	}
	return values, nil
}

// parseNumber takes an infinity, such as the logarithm of 0, as missing.
func parseNumber(cell string) (float64, error) {
	switch x, err := strconv.ParseFloat(cell, 64); {
	case strings.EqualFold(cell, "true"):
		return 1, nil
	case strings.EqualFold(cell, "false"):
		return 0, nil
	case err != nil:
		return 0, fmt.Errorf("%q is not a number", cell)
	case math.IsInf(x, 0):
		return math.NaN(), nil
	default:
		return x, nil
	}
}

func (g grid) knownInFit(values []float64) []float64 {
	end, _ := slices.BinarySearch(g.periods, series.Score)
	return slices.DeleteFunc(slices.Clone(values[:end]), math.IsNaN)
}

// fill gives each NaN the last value before it, or at the very start the fit period's median, and counts them.
func (g grid) fill(values []float64) (filled int) {
	fit := g.knownInFit(values)
	slices.Sort(fit)
	last := fit[len(fit)/2]
	for i, value := range values {
		if math.IsNaN(value) {
			values[i] = last
			filled++
		}
		last = values[i]
	}
	return filled
}

// States reads the one needed step's states.csv. It returns each hour's state as it is written there, or "" for none.
func States(job *step.Job, s *series.Series) ([]string, error) {
	const column = "state"
	g := hoursOf(s, "states")
	all, err := g.sources(job)
	if err != nil {
		return nil, err
	}
	with, err := holding(all, g.table, column)
	if err != nil {
		return nil, err
	}
	states := make([]string, len(g.times))
	err = g.eachCell(with[0], column, func(place int, cell string) error {
		states[place] = cell
		return nil
	})
	if err != nil {
		return nil, err
	}
	return states, g.checkCover(with[0], "a state", func(place int) bool { return states[place] != "" })
}
