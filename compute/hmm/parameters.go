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

// A product multiplies the steps of a tape by a matrix, in every lane.
type product struct {
	matrix    kernel.Matrix
	schedules [batch + 1]*kernel.Schedule // by the number of steps
}

// apply sets so many steps of dst to the matrix times those of x.
func (p *product) apply(dst, x []float32, steps int) {
	m := &p.matrix
	if p.schedules[steps] == nil {
		p.schedules[steps] = kernel.NewSchedule(lanes, m.Stride, m.Step)
		for s := range steps {
			p.schedules[steps].Add(kernel.Block{Rows: m.Rows, C: s * m.Rows * lanes}, []kernel.Term{{Depth: m.Cols, B: s * m.Cols * lanes}})
		}
	}
	p.schedules[steps].Run(dst, m.Data, x, nil, kernel.StorePlain)
}
