package blur

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reprint-reports/reprint/compute/ohlc"
)

const (
	day     = 24 * 60 * 60
	quarter = 15 * 60 // the seconds over which the noise has one size and one drift

	// A quarter's net move is off by as much as if each bar erred by two steps, within these shares of a typical move.
	wanderInSteps           = 2
	leastWander, mostWander = 0.25, 0.6

	leastJitter = 0.1 // of a typical move
	volumeNoise = 0.1 // of the volume's logarithm
)

// Bars returns a likeness of minute bars, which starts at a price of 1. Its errors add up from bar to bar,
// so that a known price says little of any other. A bar opens at the close before, unless it follows a break.
//
// A day's noise depends on that day and the one before alone, so it stays as it is when data are added.
func Bars(bars ohlc.Bars, afterBreak func(bar int) bool) ohlc.Bars {
	column := func() []float64 { return make([]float64, bars.Len()) }
	l := likeness{real: bars, afterBreak: afterBreak}
	l.Bars = ohlc.Bars{Time: bars.Time, Open: column(), High: column(), Low: column(), Close: column(), Volume: slices.Clone(bars.Volume)}
	var yesterday secret
	for first := 0; first < bars.Len(); {
		end := endOf(bars, first, day)
		own := bars.Slice(first, end)
		today := secretOf(own.Open, own.High, own.Low, own.Close, own.Volume)
		noise := noiseFrom(yesterday, today)
		for ; first < end; first = endOf(bars, first, quarter) {
			l.addQuarter(first, endOf(bars, first, quarter), noise)
		}
		yesterday = today
	}
	return l.Bars
}

// endOf returns the first bar beyond the day or the quarter, in UTC, that holds a bar.
func endOf(bars ohlc.Bars, bar int, seconds int64) int {
	start := bars.Time[bar]
	return bars.Index(start - (start%seconds+seconds)%seconds + seconds) // a remainder is negative before 1970
}

// likeness is the blurred bars as they are being made.
type likeness struct {
	ohlc.Bars
	real       ohlc.Bars
	afterBreak func(bar int) bool
	level      float64 // the logarithm of the last close
}

// shape is a bar in log returns.
type shape struct{ gap, move, above, below float64 }

func (l *likeness) shapeOf(bar int) shape {
	opening, closing := l.real.Open[bar], l.real.Close[bar]
	s := shape{
		above: math.Log(l.real.High[bar] / max(opening, closing)),
		below: math.Log(min(opening, closing) / l.real.Low[bar]),
	}
	// A small gap joins the move: published beside it, it would be a second look at the same ticks.
	if bar > 0 && !l.afterBreak(bar) {
		opening = l.real.Close[bar-1]
	} else if bar > 0 {
		s.gap = math.Log(opening / l.real.Close[bar-1])
	}
	s.move = math.Log(closing / opening)
	return s
}

func (l *likeness) addQuarter(first, end int, noise *rand.Rand) {
	shapes := make([]shape, 0, end-first)
	for bar := first; bar < end; bar++ {
		shapes = append(shapes, l.shapeOf(bar))
	}
	jitter, wander := noiseSizes(shapes)
	root := math.Sqrt(float64(len(shapes)))
	drift := noise.NormFloat64() * wander / root
	wick := func(length float64) float64 {
		blurred := math.Abs(length + jitter*noise.NormFloat64())
		if length <= 0 {
			return 0
		}
		return blurred
	}
	for i, s := range shapes {
		bar := first + i
		gapError := noise.NormFloat64() * max(leastWander*math.Abs(s.gap), wander*root)
		if bar > 0 && l.afterBreak(bar) {
			l.level += s.gap + gapError
		}
		opening := l.level
		l.level += s.move + drift + jitter*noise.NormFloat64()
		l.Open[bar], l.Close[bar] = math.Exp(opening), math.Exp(l.level)
		l.High[bar] = math.Exp(max(opening, l.level) + wick(s.above))
		l.Low[bar] = math.Exp(min(opening, l.level) - wick(s.below))
		if l.Volume != nil {
			l.Volume[bar] *= math.Exp(volumeNoise * noise.NormFloat64())
		}
	}
}

// noiseSizes returns two deviations for a bar: of its own noise, and of the noise that is spread over its quarter as a drift.
func noiseSizes(shapes []shape) (jitter, wander float64) {
	moves, squares := make([]float64, 0, 3*len(shapes)), 0.0
	for _, s := range shapes {
		moves = append(moves, s.move, s.above, s.below)
		squares += s.move * s.move
	}
	step, typical := stepOf(moves), math.Sqrt(squares/float64(len(shapes)))
	jitter = max(jitterInSteps*step, leastJitter*typical)
	wander = min(max(wanderInSteps*step, leastWander*typical), mostWander*typical)
	return jitter, wander
}
