package blur

import (
	"math"
	"slices"
)

// stretchNoise is the deviation of the logarithm of the factor by which a path is stretched.
const stretchNoise = 0.25

// Path returns a likeness of the prices within a bar, as log returns from the first. Its first high and its
// first low stay where they are, and a rise stays a rise. The unpublished numbers, such as the trades' sizes,
// make the noise harder to guess.
func Path(prices, unpublished []float64) []float64 {
	noise := noiseFrom(secretOf(prices, unpublished))
	levels, moves := make([]float64, len(prices)), make([]float64, len(prices))
	for i, price := range prices {
		levels[i], moves[i] = math.Log(price/prices[0]), math.Log(price/prices[max(i-1, 0)])
	}
	jitter := jitterInSteps * stepOf(moves)
	if jitter == 0 {
		return levels
	}
	highAt, lowAt := slices.Index(levels, slices.Max(levels)), slices.Index(levels, slices.Min(levels))
	high := levels[highAt] + jitter*math.Abs(noise.NormFloat64())
	low := levels[lowAt] - jitter*math.Abs(noise.NormFloat64())
	for i, level := range levels {
		levels[i] = reflected(level+jitter*noise.NormFloat64(), low, high)
	}
	levels[highAt], levels[lowAt] = high, low

	origin, last := levels[0], len(levels)-1
	if prices[last] > prices[0] && levels[last] < origin {
		levels[last] = reflected(levels[last], origin, high)
	} else if prices[last] < prices[0] && levels[last] > origin {
		levels[last] = reflected(levels[last], low, origin)
	}

	stretch := math.Exp(stretchNoise * noise.NormFloat64())
	for i, level := range levels {
		levels[i] = stretch * (level - origin)
	}
	return levels
}

// reflected folds x back between two bounds.
func reflected(x, low, high float64) float64 {
	return low + math.Abs(math.Remainder(x-low, 2*(high-low)))
}
