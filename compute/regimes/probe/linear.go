package probe

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/stats"
)

// Linear says how a logistic regression is fitted to standardised features.
type Linear struct {
	// C is the inverse of the penalty, shared out among the features, so that
	// one value restrains two numbers and a picture's thousands of pixels alike.
	C          float64 `json:"c"`
	Iterations int     `json:"iterations"`
}

// Validate describes what is wrong with the settings.
func (l Linear) Validate() error {
	return errors.Join(param.Above("probe.c", l.C, 0), param.AtLeast("probe.iterations", l.Iterations, 1))
}

// Fit fits labels 0 and 1, which weigh the same however common they are.
func (l Linear) Fit(x stats.Design, labels []int) (stats.Logistic, error) {
	_, features := x.Dims()
	return stats.FitLogistic(x, labels, stats.LogisticOptions{C: l.C / float64(features), Balanced: true, Iterations: l.Iterations})
}

// Logistic returns the linear reader of x, which has a row for each hour.
func (l Linear) Logistic(x kernel.Matrix) Reader {
	return func(task Task) ([]int, error) {
		fit, score := task.standardised(x)
		return l.read(Rows(fit), task.Fit.Labels, Rows(score))
	}
}

func (l Linear) read(fit stats.Design, labels []int, score stats.Design) ([]int, error) {
	model, err := l.Fit(fit, labels)
	if err != nil {
		return nil, err
	}
	return model.Predict(score), nil
}

// Rows is a matrix as a stats.Design.
type Rows kernel.Matrix

// Dims implements stats.Design.
func (r Rows) Dims() (samples, features int) { return r.Rows, r.Cols }

// Mul implements stats.Design.
func (r Rows) Mul(dst, weights []float64) {
	narrow := Narrow(weights)
	for i := range dst {
		dst[i] = float64(kernel.Dot(kernel.Matrix(r).Row(i), narrow))
	}
}

// MulTransposed implements stats.Design.
func (r Rows) MulTransposed(dst, errs []float64) {
	clear(dst)
	for i, err := range errs {
		kernel.Accumulate(dst, kernel.Matrix(r).Row(i), err)
	}
}

// Narrow converts numbers to the precision of matrices and networks.
func Narrow[T int | float64](values []T) []float32 {
	narrow := make([]float32, len(values))
	for i, value := range values {
		narrow[i] = float32(value)
	}
	return narrow
}

// leastDeviation is the spread, as a share of its size, under which a feature differs only by rounding.
const leastDeviation = 1e-4

// scale standardises features. It takes a constant one to zero.
type scale struct{ means, factors []float64 }

func newScale(samples, features int, sample func(i int) []float32) scale {
	s := scale{make([]float64, features), make([]float64, features)}
	squares := make([]float64, features)
	for i := range samples {
		for j, value := range sample(i) {
			s.means[j] += float64(value)
			squares[j] += float64(value) * float64(value)
		}
	}
	floats.Scale(1/float64(samples), s.means)
	for j, mean := range s.means {
		if deviation := math.Sqrt(squares[j]/float64(samples) - mean*mean); deviation > leastDeviation*math.Abs(mean) {
			s.factors[j] = 1 / deviation
		}
	}
	return s
}

// standardised copies the rows of both parts, on the scale of the fit part.
func (t Task) standardised(x kernel.Matrix) (fit, score kernel.Matrix) {
	fit, score = kernel.Pick(x, t.Fit.Rows), kernel.Pick(x, t.Score.Rows)
	s := newScale(fit.Rows, fit.Cols, fit.Row)
	for _, part := range []kernel.Matrix{fit, score} {
		for i := range part.Rows {
			row := part.Row(i)
			for j, value := range row {
				row[j] = float32((float64(value) - s.means[j]) * s.factors[j])
			}
		}
	}
	return fit, score
}
