package format

import (
	"math"
	"strconv"
	"strings"
)

// briefName is that of the format which ForColumn gives long numbers. Authors cannot name it.
const briefName = "brief"

// ForColumn returns the format of a table's column that is given none. Numbers as short as people
// type them are shown whole. Longer ones get four significant digits, or what it takes to tell them apart.
func ForColumn(numbers []float64) Format {
	const typedDigits, typedPlaces, usualDigits, spreadDigits = 6, 2, 4, 3
	least, most, isLong := math.Inf(1), math.Inf(-1), false
	for _, x := range numbers {
		if _, ok := special(x); ok {
			continue
		}
		least, most = min(least, x), max(most, x)
		if !isLong && !isExact(x) {
			mantissa, power := split(strconv.FormatFloat(math.Abs(denoised(x)), 'e', -1, 64))
			digits := len(strings.Replace(mantissa, ".", "", 1))
			isLong = digits > typedDigits && (digits-1-power > typedPlaces || math.Abs(x) >= firstExponent)
		}
	}
	if !isLong {
		return Format{}
	}
	digits := usualDigits
	if spread := most - least; spread > 0 && !math.IsInf(spread, 0) {
		digits = max(digits, spreadDigits+magnitude(max(most, -least))-magnitude(spread))
	}
	return Format{Name: briefName, Digits: min(digits, plainDigits)}
}

// brief is Significant, but rounds no digit before the point, and leaves a whole number as it is.
func brief(x float64, digits int) string {
	if _, ok := special(x); ok || isExact(x) {
		return Number(x)
	}
	if math.Abs(x) < firstExponent {
		digits = max(digits, magnitude(x)+1)
	}
	return Significant(x, digits)
}
