package hmm

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

const (
	maxIterations      = 500
	settledGain        = 1e-5 // a fit ends when an iteration adds less log-likelihood than this, a row
	leastVarianceShare = 1e-3 // of a feature's overall variance; a state could otherwise collapse onto one value
)

// Fit returns the most likely of several Baum-Welch fits to independent
// sequences. Each start takes its means from a new k-means of the standardised rows.
func Fit(sequences []Sequence, states, starts int, rng *rand.Rand) (*Model, error) {
	if starts < 1 {
		return nil, fmt.Errorf("a hidden Markov model needs at least one start, not %d", starts)
	}
	data, err := newTraining(sequences, states)
	if err != nil {
		return nil, err
	}
	models, likelihoods := make([]*Model, starts), make([]float64, starts)
	for i := range models {
		if models[i], err = data.initial(states, rng); err != nil {
			return nil, err
		}
	}
	parallel.For(starts, func(_, i int) {
		likelihoods[i] = data.improve(models[i], maxIterations, settledGain*float64(data.standardised.Rows))
	})
	return models[floats.MaxIdx(likelihoods)], nil
}

// training is what all starts share.
type training struct {
	sequences        []*tape
	means, variances []float64
	standardised     kernel.Matrix
}

func newTraining(sequences []Sequence, states int) (*training, error) {
	rows := slices.Concat(sequences...)
	if err := validate(rows, states); err != nil {
		return nil, err
	}
	d := len(rows[0])
	t := &training{means: meanRow(rows), variances: make([]float64, d), standardised: kernel.NewMatrix(len(rows), d)}
	for _, row := range rows {
		for j, mean := range t.means {
			t.variances[j] += (row[j] - mean) * (row[j] - mean)
		}
	}
	scales := make([]float64, d)
	for j := range scales {
		if !slices.ContainsFunc(rows, func(row []float64) bool { return row[j] != rows[0][j] }) {
			return nil, fmt.Errorf("feature %d of the hidden Markov model is constant", j+1)
		}
		t.variances[j] /= float64(len(rows))
		scales[j] = 1 / math.Sqrt(t.variances[j])
	}
	for i, row := range rows {
		standardised := t.standardised.Row(i)
		for j, mean := range t.means {
			standardised[j] = float32((row[j] - mean) * scales[j])
		}
	}
	for _, x := range sequences {
		if len(x) > 0 {
			t.sequences = append(t.sequences, observe(x, t.means))
		}
	}
	return t, nil
}

func validate(rows Sequence, states int) error {
	if states < 1 || len(rows) <= states {
		return fmt.Errorf("a hidden Markov model cannot find %d states in %d rows", states, len(rows))
	}
	if len(rows[0]) == 0 {
		return errors.New("a hidden Markov model needs at least one feature")
	}
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return fmt.Errorf("row %d has %d features, but the first has %d", i+1, len(row), len(rows[0]))
		}
		if !(floats.Dot(row, row) <= math.MaxFloat32) {
			return fmt.Errorf("row %d has a missing or huge value", i+1)
		}
	}
	return nil
}

// initial returns a model that keeps its state half of the time, and otherwise draws a new one.
func (t *training) initial(states int, rng *rand.Rand) (*Model, error) {
	clustering, err := cluster.KMeans(t.standardised, states, 1, rng)
	if err != nil {
		return nil, err
	}
	m := &Model{Start: slices.Repeat([]float64{1 / float64(states)}, states), Transition: kernel.Grid(states, states), Means: kernel.Grid(states, len(t.means))}
	for i := range states {
		floats.ScaleTo(m.Transition[i], 0.5, m.Start)
		m.Transition[i][i] += 0.5
		for j, centre := range clustering.Centres.Row(i) {
			m.Means[i][j] = t.means[j] + float64(centre)*math.Sqrt(t.variances[j])
		}
		m.Variances = append(m.Variances, slices.Clone(t.variances))
	}
	return m, nil
}

// improve runs Baum-Welch on a model in place, until an iteration gains less
// than leastGain, and returns the log-likelihood before the last update.
func (t *training) improve(m *Model, iterations int, leastGain float64) float64 {
	smoothers := make([]smoother, len(t.sequences))
	for i, terms := range t.sequences {
		smoothers[i] = newSmoother(terms, len(m.Start))
	}
	leastVariances := floats.ScaleTo(make([]float64, len(t.means)), leastVarianceShare, t.variances)
	likelihood := math.Inf(-1)
	for range iterations {
		p, e := newParameters(m, t.means), newExpectations(len(m.Start), len(t.means))
		for _, s := range smoothers {
			kernel.WithoutDenormals(func() { e.add(s, p) })
		}
		e.maximise(m, t.means, leastVariances)
		gain := e.logLikelihood - likelihood
		if likelihood = e.logLikelihood; gain < leastGain {
			break
		}
	}
	return likelihood
}
