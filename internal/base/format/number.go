// Package format spells numbers, the same way in prose, tables, charts and the PDF.
package format

import (
	"math"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// Missing is how a missing value is shown.
const Missing = "n/a"

// plainDigits is enough for any measured value, and hides the noise of 0.1 + 0.2.
const plainDigits = 12

// firstExponent is the size from which a number is shown with an exponent, unless all its digits are known.
const firstExponent = 1e16

func isExact(x float64) bool { return x == math.Trunc(x) && math.Abs(x) < firstExponent }

// Number spells x when no format is asked for: whole numbers in full, fractions
// to twelve significant digits, and the very small or large with an exponent.
func Number(x float64) string {
	if text, ok := special(x); ok {
		return text
	}
	switch size := math.Abs(x); {
	case size == 0:
		return "0"
	case isExact(x):
		return strconv.FormatFloat(x, 'f', 0, 64)
	case size < 1e-5 || size >= firstExponent:
		return exponent(strconv.FormatFloat(denoised(x), 'e', -1, 64))
	}
	return strconv.FormatFloat(denoised(x), 'f', -1, 64)
}

// Fixed spells x with the given decimal places. A half rounds away from zero,
// as it does on paper, and what rounds to zero has no sign.
func Fixed(x float64, places int) string {
	if text, ok := special(x); ok {
		return text
	}
	if x = rounded(x, places); x == 0 {
		x = 0 // not -0
	}
	if math.Abs(x) >= table.ExactIntegers { // past its shortest spelling, a float's digits are noise
		return withZeros(strconv.FormatFloat(x, 'f', -1, 64), places)
	}
	return strconv.FormatFloat(x, 'f', max(places, 0), 64)
}

func withZeros(whole string, places int) string {
	if places <= 0 {
		return whole
	}
	return whole + "." + strings.Repeat("0", places)
}

// Percent spells a share as a percentage.
func Percent(x float64, places int) string {
	if text, ok := special(x); ok {
		return text
	}
	return Thousands(shift(x, 2), places) + "%"
}

// Thousands is Fixed with commas between thousands.
func Thousands(x float64, places int) string { return grouped(Fixed(x, places)) }

func grouped(text string) string {
	whole, _, _ := strings.Cut(text, ".")
	first := strings.IndexAny(whole, "0123456789")
	for at := len(whole) - 3; first >= 0 && at > first; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Signed is Fixed with a plus before what does not round to zero or less.
func Signed(x float64, places int) string {
	text := Fixed(x, places)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// Scientific spells x with an exponent and the given decimal places.
func Scientific(x float64, places int) string {
	if text, ok := special(x); ok {
		return text
	}
	if x == 0 {
		return "0"
	}
	return exponent(strconv.FormatFloat(rounded(x, places-magnitude(x)), 'e', places, 64))
}

// Significant spells x to the given number of significant digits.
func Significant(x float64, digits int) string {
	digits = max(digits, 1)
	if _, ok := special(x); ok || x == 0 {
		return Number(x)
	}
	power := magnitude(rounded(x, digits-1-magnitude(x)))
	if power < -5 || power >= 16 {
		return Scientific(x, digits-1)
	}
	return Fixed(x, digits-1-power)
}

// PValue is Fixed, but says "< 0.001" where that would say "0.000".
func PValue(p float64, places int) string {
	if least := math.Pow10(-places); p >= 0 && p < least/2 {
		return "< " + Fixed(least, places)
	}
	return Fixed(p, places)
}

func special(x float64) (string, bool) {
	switch {
	case math.IsNaN(x):
		return Missing, true
	case math.IsInf(x, 1):
		return "∞", true
	case math.IsInf(x, -1):
		return "-∞", true
	}
	return "", false
}

func denoised(x float64) float64 { return table.RoundToDigits(x, plainDigits) }

// rounded is for readers, who round a half up, where table.RoundToDigits goes by the binary value.
// It shifts the decimal spelling, which keeps 2.675 a half; multiplying would make it 267.49999.
func rounded(x float64, places int) float64 {
	if shifted := shift(x, places); math.Abs(shifted) < 1e15 {
		return shift(math.Round(shifted), -places)
	}
	return x
}

// magnitude returns the power of ten of a finite number's first digit.
func magnitude(x float64) int {
	_, power := split(strconv.FormatFloat(x, 'e', -1, 64))
	return power
}

// shift moves the decimal point of x to the right.
func shift(x float64, places int) float64 {
	mantissa, power := split(strconv.FormatFloat(x, 'e', -1, 64))
	shifted, _ := strconv.ParseFloat(mantissa+"e"+strconv.Itoa(power+places), 64) // overflow gives infinity
	return shifted
}

// exponent shortens Go's "2.5e-08" to "2.5e-8".
func exponent(text string) string {
	mantissa, power := split(text)
	return mantissa + "e" + strconv.Itoa(power)
}

func split(text string) (mantissa string, power int) {
	mantissa, digits, _ := strings.Cut(text, "e")
	power, _ = strconv.Atoi(digits)
	return mantissa, power
}
