package hmm

import (
	"math"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// leastProbability keeps every state within reach, so that no step of a recursion underflows to zero.
const leastProbability = 1e-10

// parameters is a model as the kernels take it.
type parameters struct {
	start      []float32
	transition kernel.Matrix
	logDensity kernel.Matrix // by state: the coefficient of each term
}

func newParameters(m *Model, origin []float64) parameters {
	k, d := len(m.Start), len(origin)
	p := parameters{make([]float32, k), kernel.NewMatrix(k, k), kernel.NewMatrix(k, 1+2*d)}
	for i := range k {
		p.start[i] = float32(max(m.Start[i], leastProbability))
		for j, probability := range m.Transition[i] {
			p.transition.Row(i)[j] = float32(max(probability, leastProbability))
		}
		row, constant := p.logDensity.Row(i), 0.0
		for j, variance := range m.Variances[i] {
			mean := m.Means[i][j] - origin[j]
			constant -= (math.Log(2*math.Pi*variance) + mean*mean/variance) / 2
			row[1+j], row[1+d+j] = float32(mean/variance), float32(-0.5/variance)
		}
		row[0] = float32(constant)
	}
	return p
}

// times returns the function that sets dst to m * x in every lane.
func times(m kernel.Matrix) func(dst, x []float32) {
	product := kernel.NewSchedule(lanes, m.Stride, m.Step)
	product.Add(kernel.Block{Rows: m.Rows}, []kernel.Term{{Depth: m.Cols}})
	return func(dst, x []float32) { product.Run(dst, m.Data, x, nil, kernel.StorePlain) }
}
