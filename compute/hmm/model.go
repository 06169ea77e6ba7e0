// Package hmm fits hidden Markov models with diagonal Gaussian emissions by
// Baum-Welch, and infers their states by forward filtering.
//
// The recursions run in float32, so probabilities are good to about 1e-5, and
// none of a start or a transition counts as less than 1e-10.
package hmm

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// A Sequence holds a row of features for each of some consecutive times.
type Sequence = [][]float64

// A Model is a chain of hidden states, each emitting independent Gaussian features.
type Model struct {
	Start      []float64
	Transition [][]float64 // from the row's state to the column's
	Means      [][]float64 // by state and feature
	Variances  [][]float64
}

// FreeParameters counts the numbers that a fit chooses.
func (m *Model) FreeParameters() int {
	k := len(m.Start)
	return (k - 1) + k*(k-1) + 2*k*len(m.Means[0])
}

// LogLikelihood returns the log density of independent sequences.
func (m *Model) LogLikelihood(sequences ...Sequence) (total float64) {
	for _, x := range sequences {
		total += floats.Sum(m.Filter(x).LogLikelihoods)
	}
	return total
}

// BIC returns -2 log-likelihood + FreeParameters * ln(rows). Less is better.
func (m *Model) BIC(sequences ...Sequence) float64 {
	rows := 0
	for _, x := range sequences {
		rows += len(x)
	}
	return -2*m.LogLikelihood(sequences...) + float64(m.FreeParameters())*math.Log(float64(rows))
}

// Filtering is what is known at each time of a sequence, from the rows up to that time alone.
type Filtering struct {
	Probabilities  [][]float64 // by time and state
	States         []int       // the most probable
	LogLikelihoods []float64   // of each row, given those before; sum a later stretch for a held-out likelihood
}

// Filter runs the model forward over a sequence of finite rows, which have the model's features.
func (m *Model) Filter(x Sequence) (f Filtering) {
	if len(x) == 0 {
		return f
	}
	origin := meanRow(m.Means)
	t := newTrellis(observe(x, origin), len(m.Start))
	kernel.WithoutDenormals(func() { t.filter(newParameters(m, origin)) })
	f = Filtering{kernel.Grid(len(x), len(m.Start)), make([]int, len(x)), make([]float64, len(x))}
	for time, row := range f.Probabilities {
		for state := range row {
			row[state] = float64(t.forward.beliefs.at(time, state))
		}
		f.States[time] = floats.MaxIdx(row)
		f.LogLikelihoods[time] = math.Log(float64(t.forward.totals.at(time, 0))) + float64(t.peaks.at(time, 0))
	}
	return f
}

func meanRow(rows [][]float64) []float64 {
	mean := make([]float64, len(rows[0]))
	for _, row := range rows {
		floats.AddScaled(mean, 1/float64(len(rows)), row)
	}
	return mean
}
