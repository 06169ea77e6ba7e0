package format

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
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
	distinct := distinctNumbers(numbers)
	if !isLong && tellsApart(Format{}, distinct) {
		return Format{}
	}
	digits := usualDigits
	if spread := most - least; spread > 0 && !math.IsInf(spread, 0) {
		digits = max(digits, spreadDigits+magnitude(max(most, -least))-magnitude(spread))
	}
	spelling := Format{Name: briefName, Digits: min(digits, plainDigits)}
	for spelling.Digits < sureDigits && !tellsApart(spelling, distinct) {
		spelling.Digits++
	}
	return spelling
}

// sureDigits is as many as are free of the noise of arithmetic, by which 0.1 + 0.2 differs from 0.3.
const sureDigits = 14

// distinctNumbers returns the finite numbers in order, without those that differ from another only by noise.
func distinctNumbers(numbers []float64) []float64 {
	var distinct []float64
	for _, x := range numbers {
		if _, ok := special(x); !ok {
			distinct = append(distinct, x)
		}
	}
	slices.Sort(distinct)
	return slices.CompactFunc(distinct, func(a, b float64) bool {
		return table.RoundToDigits(a, sureDigits) == table.RoundToDigits(b, sureDigits)
	})
}

// tellsApart goes by what a reader takes the texts for, to whom 2000 and 2000.0 are alike.
func tellsApart(spelling Format, rising []float64) bool {
	last := math.NaN()
	for _, x := range rising {
		read, _ := strconv.ParseFloat(spelling.Spell(x), 64) // its own spelling parses
		if read == last {
			return false
		}
		last = read
	}
	return true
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
