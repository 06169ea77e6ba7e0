package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reprint-reports/reprint/compute/fixture"
)

func dense(rows [][]float64) *mat.Dense {
	return mat.NewDense(len(rows), len(rows[0]), slices.Concat(rows...))
}

func TestQuantilesOracle(t *testing.T) {
	fixture.Oracle(t, "quantiles", func(t *testing.T, in struct{ X, Q []float64 }, want struct{ Quantiles []float64 }, tolerance float64) {
		fixture.AllNear(t, "quantiles", Quantiles(append(in.X, math.NaN()), in.Q...), want.Quantiles, tolerance)
	})
}

func TestBenjaminiHochbergOracle(t *testing.T) {
	fixture.Oracle(t, "benjamini_hochberg", func(t *testing.T, in struct{ P []float64 }, want struct{ Adjusted []float64 }, tolerance float64) {
		fixture.AllNear(t, "adjusted", BenjaminiHochberg(in.P), want.Adjusted, tolerance)
	})
}

func TestAnUntestedMemberStillCountsInItsFamily(t *testing.T) {
	if got := BenjaminiHochberg([]float64{0.02, math.NaN()}); got[0] != 0.04 || !math.IsNaN(got[1]) {
		t.Errorf("adjusted = %v, want [0.04 NaN]", got)
	}
}

func TestHolm(t *testing.T) {
	// In ascending order: 4 × 0.005, 3 × 0.01, 2 × 0.03, and 0.04 raised to the one before.
	fixture.AllNear(t, "adjusted", Holm([]float64{0.01, 0.04, 0.03, 0.005}), []float64{0.03, 0.06, 0.06, 0.02}, 1e-12)
	if got := Holm([]float64{math.NaN(), 0.02}); !math.IsNaN(got[0]) || got[1] != 0.04 {
		t.Errorf("with an untested member: %v, want NaN and 0.04", got)
	}
}

func TestPercentilesShareTies(t *testing.T) {
	fixture.AllNear(t, "percentiles", Percentiles([]float64{7, 1, 7, 3}), []float64{0.75, 0.125, 0.75, 0.375}, 1e-12)
}

func TestOLSOracle(t *testing.T) {
	type input struct {
		X [][]float64
		Y []float64
	}
	fixture.Oracle(t, "ols", func(t *testing.T, in input, want Regression, tolerance float64) {
		got, err := OLS(dense(in.X), in.Y)
		if err != nil || got.Rank != want.Rank {
			t.Fatalf("rank %d, want %d: %v", got.Rank, want.Rank, err)
		}
		if strings.HasSuffix(t.Name(), "badly-scaled") {
			// Rational arithmetic gives this first residual, which the oracle misses by 9e-9.
			fixture.Near(t, "exact residual", got.Residuals[0], 1.5872703576860212, 1e-12)
			tolerance *= 100
		}
		fixture.AllNear(t, "residuals", got.Residuals, want.Residuals, tolerance)
		if want.Coefficients != nil {
			fixture.AllNear(t, "coefficients", got.Coefficients, want.Coefficients, tolerance)
		}
	})
}

func TestLogisticOracle(t *testing.T) {
	type input struct {
		X [][]float64
		Y []int
		LogisticOptions
	}
	type expected struct {
		Logistic
		Probability []float64
	}
	fixture.Oracle(t, "logistic", func(t *testing.T, in input, want expected, tolerance float64) {
		x := Dense{dense(in.X)}
		got, err := FitLogistic(x, in.Y, in.LogisticOptions)
		if err != nil {
			t.Fatal(err)
		}
		fixture.AllNear(t, "coefficients", got.Coefficients, want.Coefficients, tolerance)
		fixture.Near(t, "intercept", got.Intercept, want.Intercept, tolerance)
		fixture.AllNear(t, "probability", got.Probabilities(x), want.Probability, tolerance)
	})
}

func TestLogisticConvergesOnAnyNoise(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 1))
		x, labels := mat.NewDense(300, 8, nil), make([]int, 300)
		x.Apply(func(_, j int, _ float64) float64 { return rng.NormFloat64() * float64(j*j) }, x)
		for i := range labels {
			labels[i] = rng.IntN(2)
		}
		model, err := FitLogistic(Dense{x}, labels, LogisticOptions{C: 1})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		expected := 0.0
		for _, p := range model.Probabilities(Dense{x}) {
			expected += p
		}
		fixture.Near(t, "expected positives", expected, float64(Counts(labels)[1]), 1e-5)
	}
}

func TestClassificationOracle(t *testing.T) {
	type expected struct {
		Balanced float64 `json:"balanced_accuracy"`
		F1       []float64
	}
	fixture.Oracle(t, "classification", func(t *testing.T, in struct{ Truth, Predicted []int }, want expected, tolerance float64) {
		fixture.Near(t, "balanced accuracy", BalancedAccuracy(in.Truth, in.Predicted), want.Balanced, tolerance)
		for class, f1 := range want.F1 {
			fixture.Near(t, "F1", F1(in.Truth, in.Predicted, class), f1, tolerance)
		}
	})
}

// Dense is a Design that is held in memory.
type Dense struct{ *mat.Dense }

// Mul implements Design.
func (d Dense) Mul(dst, weights []float64) { vector(dst).MulVec(d.Dense, vector(weights)) }

// MulTransposed implements Design.
func (d Dense) MulTransposed(dst, errs []float64) { vector(dst).MulVec(d.T(), vector(errs)) }
