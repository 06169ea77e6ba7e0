package chart

import (
	"math"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
)

// Round numbers are found through their decimal spelling: logarithms and fused multiply-add
// differ between processors in the last bit, which would be enough to move a tick.

type tick struct {
	Value float64
	Label string
}

// tidy drops the last bits of a computed number.
func tidy(x float64) float64 { return table.RoundToDigits(x, 14) }

// decade returns the largest power of ten that is not above x.
func decade(x float64) float64 {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 13, 64), "e")
	power, _ := strconv.ParseFloat("1e"+exponent, 64)
	return power
}

// roundAbove returns the least of 1, 2 or 5 times a power of ten that is not below x.
func roundAbove(x float64) float64 {
	x = tidy(x)
	for _, multiple := range []float64{1, 2, 5} {
		if round := tidy(multiple * decade(x)); round >= x {
			return round
		}
	}
	return tidy(10 * decade(x))
}

// roundBelow returns the greatest of 1, 2 or 5 times a power of ten that is not above x.
func roundBelow(x float64) float64 {
	x = tidy(x)
	for _, multiple := range []float64{5, 2} {
		if round := tidy(multiple * decade(x)); round <= x {
			return round
		}
	}
	return decade(x)
}

func floorTo(x, step float64) float64 { return tidy(math.Floor(tidy(x/step)) * step) }
func ceilTo(x, step float64) float64  { return tidy(math.Ceil(tidy(x/step)) * step) }

// ticks returns at most about count ticks for a scale of numbers or times.
func (s *scale) ticks(count int) []tick {
	var values []float64
	switch s.kind {
	case timed:
		return s.clock.ticks(s.lo, s.hi, count)
	case logarithmic:
		values = logTicks(s.lo, s.hi, count)
	}
	// One tick alone would not give the scale.
	for parts := count; len(values) < 2 && parts <= max(count, 5); parts++ {
		step := roundAbove((s.hi - s.lo) / float64(parts))
		if s.whole && s.hi-s.lo >= 1 {
			step = max(step, 1)
		}
		values = multiples(s.lo, s.hi, step)
	}
	ticks := make([]tick, len(values))
	for i, label := range s.tickLabels(values) {
		ticks[i] = tick{Value: values[i], Label: label}
	}
	return ticks
}

func multiples(lo, hi, step float64) (values []float64) {
	first, last := math.Ceil(tidy(lo/step)), math.Floor(tidy(hi/step))
	for i := range int(last-first) + 1 {
		values = append(values, tidy((first+float64(i))*step))
	}
	return values
}

// logTicks returns 1, 2 and 5 times the powers of ten, or the powers alone, or some of those.
func logTicks(lo, hi float64, count int) (values []float64) {
	var powers []float64
	for power := decade(lo); power <= hi; power = tidy(power * 10) {
		for _, multiple := range []float64{1, 2, 5} {
			if value := tidy(multiple * power); value >= lo && value <= hi {
				values = append(values, value)
			}
		}
		if power >= lo {
			powers = append(powers, power)
		}
	}
	if len(values) <= count+1 || len(powers) < 2 {
		return values
	}
	values = nil
	for i := 0; i < len(powers); i += (len(powers) + count) / (count + 1) {
		values = append(values, powers[i])
	}
	return values
}
