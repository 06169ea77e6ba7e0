package metrics

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/floats/scalar"
)

// Metric is a way to score forecasts. Unless its name says basis points, it is in the target's standard units.
type Metric int

// The metrics.
const (
	NLL Metric = iota
	MSE
	RMSEInBP
	R2
	Direction
	VarianceRMSE
	VarianceRMSEInBP
	QLIKE
	Calibration
	Tradable // Direction, on the return from close to close
	EdgeInBP // the mean of that return, signed by the call
	Count    // how many there are
)

// The signs of an improvement.
const lower, higher = -1, 1

var definitions = [Count]struct {
	name, label string
	better      float64
	of          func(s []float64) float64
}{
	NLL:      {"nll", "NLL", lower, ratio(surprisal, count)},
	MSE:      {"mse", "MSE", lower, ratio(squaredErrors, count)},
	RMSEInBP: {"rmse_bp", "RMSE, bp", lower, rootMean(squaredErrorsBP)},
	R2: {"r2", "R²", higher, func(s []float64) float64 {
		return 1 - s[squaredErrors]/(s[targetSquares]-square(s[targets])/s[count])
	}},
	Direction:        {"direction", "Direction", higher, ratio(hits, calls)},
	VarianceRMSE:     {"variance_rmse", "Variance RMSE", lower, rootMean(varianceErrors)},
	VarianceRMSEInBP: {"variance_rmse_bp2", "Variance RMSE, bp²", lower, rootMean(varianceErrorsBP)},
	QLIKE:            {"qlike", "QLIKE", lower, ratio(qlike, count)},
	Calibration:      {"calibration", "Calibration", lower, calibration},
	Tradable:         {"tradable", "Direction, close to close", higher, ratio(tradableHits, tradableCalls)},
	EdgeInBP:         {"edge_bp", "Edge, bp", higher, ratio(edge, count)},
}

// Name returns what results call the metric.
func (m Metric) Name() string { return definitions[m].name }

// Label returns what readers call it.
func (m Metric) Label() string { return definitions[m].label }

// Gain returns by how much one score is better than another. Hit rates often
// tie, and the rounding of their means must not give a tie a sign, which a p-value would count.
func (m Metric) Gain(before, after float64) float64 {
	if scalar.EqualWithinRel(before, after, 1e-12) {
		return 0
	}
	return definitions[m].better * (after - before)
}

// Of computes the metric from the totals of a Tally's blocks.
func (m Metric) Of(totals []float64) float64 { return definitions[m].of(totals) }

// Scores holds a value of each metric.
type Scores [Count]float64

// All computes every metric.
func All(totals []float64) (scores Scores) {
	for m := range Count {
		scores[m] = m.Of(totals)
	}
	return scores
}

// TailGain is how much worse the NLL of the Gaussian twin is. That NLL is half of QLIKE, but for a constant.
func (s *Scores) TailGain() float64 { return (s[QLIKE]+math.Log(2*math.Pi))/2 - s[NLL] }

func ratio(above, below int) func([]float64) float64 {
	return func(s []float64) float64 { return s[above] / s[below] }
}

func rootMean(sum int) func([]float64) float64 {
	return func(s []float64) float64 { return math.Sqrt(s[sum] / s[count]) }
}

// calibration sums, over the quantiles, the squared miss in the share of targets that fell below them.
func calibration(s []float64) (misses float64) {
	below := 0.0
	for i, n := range s[coverage:] {
		below += n
		misses += square(below/s[count] - float64(i+1)/Quantiles)
	}
	return misses
}

// CalibrationByChance is the Calibration that perfect forecasts of so many samples score on average.
func CalibrationByChance(samples int) float64 {
	return (Quantiles - 1.0/Quantiles) / 6 / float64(samples) // the sum of p(1-p)/n
}

// Histogram returns the density of the forecasts' cumulative probabilities, which is 1 throughout
// if they are calibrated. The number of bins must divide Quantiles.
func Histogram(totals []float64, bins int) (densities []float64) {
	for counts := range slices.Chunk(totals[coverage:], Quantiles/bins) {
		densities = append(densities, floats.Sum(counts)*float64(bins)/totals[count])
	}
	return densities
}
