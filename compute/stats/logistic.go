package stats

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// Design is a matrix X with one sample a row, known by its products, so it need not be held in memory.
type Design interface {
	Dims() (samples, features int)
	Mul(dst, weights []float64)        // dst = X weights
	MulTransposed(dst, errs []float64) // dst = Xᵀ errs
}

// LogisticOptions set the objective |w|²/2 + C Σ weight·loss, in which the intercept is free.
type LogisticOptions struct {
	C          float64
	Balanced   bool // weigh each sample by n / (2 · size of its class), instead of 1
	Iterations int  // stop after so many; 0 runs to convergence
}

// Logistic is a fitted logistic regression.
type Logistic struct {
	Coefficients []float64
	Intercept    float64
}

// FitLogistic fits labels 0 and 1 by L-BFGS, which is quickest on standardised features.
func FitLogistic(x Design, labels []int, options LogisticOptions) (Logistic, error) {
	counts := Counts(labels)
	if len(counts) != 2 || counts[0] == 0 {
		return Logistic{}, errors.New("logistic regression needs samples of exactly two classes")
	}
	samples, features := x.Dims()
	objective := logLoss{x: x, labels: labels, errs: make([]float64, samples), gradient: make([]float64, features+1)}
	// The objective is divided by C·n, so that one threshold suits every size.
	objective.penalty = 1 / (options.C * float64(samples))
	for class, count := range counts {
		objective.weights[class] = 1 / float64(samples)
		if options.Balanced {
			objective.weights[class] = 1 / float64(2*count)
		}
	}
	result, err := optimize.Minimize(
		optimize.Problem{Func: objective.value, Grad: objective.slope},
		make([]float64, features+1),
		&optimize.Settings{GradientThreshold: 1e-11, MajorIterations: options.Iterations, Converger: &optimize.FunctionConverge{Iterations: 2}},
		&optimize.LBFGS{Linesearcher: &optimize.Backtracking{}, GradStopThreshold: math.NaN()},
	)
	// A line search that finds nothing lower has met the limit of the arithmetic.
	limits := []error{optimize.ErrNoProgress, optimize.ErrLinesearcherFailure, optimize.ErrNonDescentDirection}
	if err != nil && !slices.Contains(limits, err) {
		return Logistic{}, fmt.Errorf("logistic regression: %w", err)
	}
	return Logistic{Coefficients: result.X[:features], Intercept: result.X[features]}, nil
}

// Probabilities returns each sample's probability of label 1.
func (l Logistic) Probabilities(x Design) []float64 {
	samples, _ := x.Dims()
	p := make([]float64, samples)
	x.Mul(p, l.Coefficients)
	for i, z := range p {
		p[i] = 1 / (1 + math.Exp(-z-l.Intercept))
	}
	return p
}

// Predict returns each sample's likelier label.
func (l Logistic) Predict(x Design) []int { return Bins(l.Probabilities(x), []float64{0.5}) }

// logLoss remembers its last point, as the optimiser asks for value and gradient separately.
type logLoss struct {
	x       Design
	labels  []int
	weights [2]float64
	penalty float64

	at, errs, gradient []float64
	loss               float64
}

func (l *logLoss) value(at []float64) float64 {
	if slices.Equal(at, l.at) {
		return l.loss
	}
	l.at = append(l.at[:0], at...)
	last := len(at) - 1
	coefficients, intercept := at[:last], at[last]
	l.x.Mul(l.errs, coefficients)
	l.loss = l.penalty * floats.Dot(coefficients, coefficients) / 2
	for i, label := range l.labels {
		sign := float64(2*label - 1)
		margin := sign * (l.errs[i] + intercept)
		// Log1p is several times slower, and a sum keeps none of the digits that it would add.
		l.loss += l.weights[label] * (max(-margin, 0) + math.Log(1+math.Exp(-math.Abs(margin))))
		l.errs[i] = -sign * l.weights[label] / (1 + math.Exp(margin))
	}
	l.x.MulTransposed(l.gradient[:last], l.errs)
	floats.AddScaled(l.gradient[:last], l.penalty, coefficients)
	l.gradient[last] = floats.Sum(l.errs)
	return l.loss
}

func (l *logLoss) slope(gradient, at []float64) {
	l.value(at)
	copy(gradient, l.gradient)
}
