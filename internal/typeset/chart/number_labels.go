package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// leastGrouped is the size from which an axis parts its thousands. Years stay below it.
const leastGrouped = 10_000

// tickLabels spells round numbers exactly: in the scale's format, with more digits where that has too few.
// assets/chart-ticks.js does the same as the reader zooms.
func (s *scale) tickLabels(values []float64) []string {
	spelling := s.format
	if spelling.Name == "pvalue" { // "< 0.001" is no place on an axis
		spelling.Name = "fixed"
	}
	grouped, suits, most := false, spelling.Name != "", 0
	for _, x := range values {
		digits := exactDigits(spelling.Name, x)
		most = max(most, digits)
		grouped = grouped || math.Abs(x) >= leastGrouped
		suits = suits && digits <= format.MostDigits && (math.Abs(x) < 1e14 || spelling.Name == "scientific")
	}
	labels := make([]string, len(values))
	for i, x := range values {
		exact := spelling
		switch {
		case !suits:
			exact = plainFormat(x, grouped)
		case s.kind == logarithmic:
			exact.Digits = max(exact.Digits, exactDigits(exact.Name, x))
		default:
			exact.Digits = max(exact.Digits, most)
		}
		labels[i] = s.currency.mark(exact.Spell(x))
	}
	return labels
}

// writtenFormat returns percent, with the digits of their cells, for columns that are all written as percentages.
func writtenFormat(columns ...table.Column) format.Format {
	percent := format.Named("percent")
	for _, column := range columns {
		if !slices.ContainsFunc(column.Spellings, func(cell string) bool { return strings.Contains(cell, "%") }) {
			return format.Format{}
		}
		for _, x := range column.Numbers {
			percent.Digits = min(max(percent.Digits, exactDigits(percent.Name, tidy(x))), format.MostDigits)
		}
	}
	return percent
}

// plainFormat returns the format that spells x exactly where the author chose none.
func plainFormat(x float64, grouped bool) format.Format {
	name := "fixed"
	switch size := math.Abs(x); {
	case size != 0 && size < 1e-5 || size >= 1e16:
		name = "scientific"
	case grouped:
		name = "thousands"
	}
	return format.Format{Name: name, Digits: exactDigits(name, x)}
}

// exactDigits returns the digits with which a format loses nothing of x.
func exactDigits(name string, x float64) int {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent)
	switch name {
	case "scientific":
		return len(fraction)
	case "significant":
		return len(fraction) + 1
	case "percent":
		power += 2
	}
	return max(len(fraction)-power, 0)
}

// tellingApart adds digits to a format until sorted numbers all read differently, and reports whether they do.
func tellingApart(spelling format.Format, numbers []float64) (format.Format, bool) {
	labels := make([]string, len(numbers))
	for finer := spelling; finer.Digits <= format.MostDigits; finer.Digits++ {
		for i, x := range numbers {
			labels[i] = finer.Spell(x)
		}
		if len(slices.Compact(labels)) == len(numbers) {
			return finer, true
		}
		if finer.Name == "" { // it has no digits to set
			break
		}
	}
	return spelling, false
}
