// Package portable has functions whose results have the same bits on every processor.
//
// Go's Exp, Log and Pow differ in their last bit, and downloads and widgets get numbers unrounded.
// These spell out each multiply-add, so that no compiler has one left to fuse.
package portable

import "math"

// ln2High and ln2Low sum to ln 2 at twice the precision.
const (
	ln2High = 0x1.62e42fefa39efp-1
	ln2Low  = math.Ln2 - ln2High
)

// Exp sums the Taylor series of what is left of x without its whole powers of two.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 800) {
		return math.Exp(x) // 0, infinite or missing
	}
	twos := math.Round(x / math.Ln2)
	rest, sum := math.FMA(-twos, ln2Low, math.FMA(-twos, ln2High, x)), 1.0
	for n := 15.0; n > 0; n-- {
		sum = math.FMA(sum, rest/n, 1)
	}
	return math.Ldexp(sum, int(twos))
}

// Log uses ln(1+f) = 2 atanh(s) = f - s(f - 2s²/3 - 2s⁴/5 - ...), where s = f/(2+f).
func Log(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x) // infinite or missing
	}
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = math.Ldexp(fraction, 1), twos-1
	}
	f := fraction - 1
	s := f / (2 + f)
	square, series := s*s, 0.0
	for n := 23.0; n > 1; n -= 2 {
		series = math.FMA(series, square, 2/n)
	}
	rest := math.FMA(s, math.FMA(series, square, -f), f)
	return math.FMA(float64(twos), ln2High, math.FMA(float64(twos), ln2Low, rest))
}

// Pow leaves whole powers and square roots to Go, which needs no logarithm for them.
func Pow(x, y float64) float64 {
	whole := math.Trunc(y)
	if !(x > 0) || math.IsInf(x, 1) || math.IsNaN(y) || y == whole || math.Abs(y) == 0.5 {
		return math.Pow(x, y)
	}
	return math.Pow(x, whole) * Exp((y-whole)*Log(x))
}
