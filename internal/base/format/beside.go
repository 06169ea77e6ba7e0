package format

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// Beside returns the format with as many more digits as keep x on its own side of a bound:
// 0.197 is not rounded to 0.20 where it misses 0.2.
func (f Format) Beside(x, bound float64) Format {
	if _, ok := special(x); ok || math.IsNaN(bound) {
		return f
	}
	for f.Digits < MostDigits && !showsSide(f.Spell(x), x, bound) {
		f.Digits++
	}
	return f
}

func showsSide(text string, x, bound float64) bool {
	if ceiling, isUnder := strings.CutPrefix(text, "< "); isUnder {
		return readBack(ceiling) <= bound
	}
	return cmp.Compare(readBack(text), bound) == cmp.Compare(x, bound)
}

// readBack returns what a reader takes a spelled number for.
func readBack(text string) float64 {
	text, isPercent := strings.CutSuffix(text, "%")
	x, _ := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64) // our own spellings parse
	if isPercent {
		return shift(x, -2)
	}
	return x
}

// Against spells a measured value and its bound briefly, but so that they compare as the numbers do.
// A bound as short as people type one is shown whole.
func Against(x, bound float64) (measured, limit string) {
	const usualDigits, typedLength = 3, 8
	for digits := usualDigits; digits <= sureDigits; digits++ {
		measured, limit = short(x, digits), Number(bound)
		if len(limit) > typedLength {
			limit = short(bound, digits)
		}
		isComparable := !math.IsNaN(x-bound) && !math.IsInf(x-bound, 0)
		if !isComparable || cmp.Compare(readBack(measured), readBack(limit)) == cmp.Compare(x, bound) {
			return measured, limit
		}
	}
	return strconv.FormatFloat(x, 'g', -1, 64), strconv.FormatFloat(bound, 'g', -1, 64)
}

// short is brief without the zeros that end a fraction.
func short(x float64, digits int) string {
	if text, ok := special(x); ok {
		return text
	}
	return Number(readBack(brief(x, digits)))
}
