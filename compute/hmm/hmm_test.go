package hmm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
	"github.com/reprint-reports/reprint/compute/stats"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// simulate draws runs of mean length 5 about random means that are spread by separation.
func simulate(times, states, features int, separation float64) (x Sequence, truth []int) {
	rng, state := seeded(), 0
	means := kerneltest.Normal(rng, states, features)
	x = kernel.Grid(times, features)
	for _, row := range x {
		if rng.Float64() < 0.2 {
			state = rng.IntN(states)
		}
		for j := range row {
			row[j] = 100 + separation*float64(means.At(state, j)) + rng.NormFloat64()
		}
		truth = append(truth, state)
	}
	return x, truth
}

func fit(t testing.TB, x Sequence, states, starts int) *Model {
	t.Helper()
	m, err := Fit([]Sequence{x}, states, starts, seeded())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func flatten(m *Model) []float64 {
	return slices.Concat(slices.Concat([][]float64{m.Start}, m.Transition, m.Means, m.Variances)...)
}

func TestMatchesOracle(t *testing.T) {
	type input struct {
		Model
		X       Sequence
		Lengths []int
	}
	type expected struct {
		LogLikelihood float64 `json:"log_likelihood"`
		BIC           float64
		Filtered      [][]float64
		After1        *Model `json:"em_1"`
		After10       *Model `json:"em_10"`
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, "hmm", func(t *testing.T, in input, want expected, _ float64) {
			var sequences []Sequence
			var filtered [][]float64
			for _, length := range in.Lengths {
				sequences = append(sequences, in.X[len(filtered):][:length])
				filtered = append(filtered, in.Filter(sequences[len(sequences)-1]).Probabilities...)
			}
			fixture.AllNear(t, "filtered", slices.Concat(filtered...), slices.Concat(want.Filtered...), 1e-5)
			fixture.Near(t, "log-likelihood", in.LogLikelihood(sequences...), want.LogLikelihood, 1e-6)
			fixture.Near(t, "BIC", in.BIC(sequences...), want.BIC, 1e-6)
			if want.After1 == nil {
				return
			}
			data, err := newTraining(sequences, len(in.Start))
			if err != nil {
				t.Fatal(err)
			}
			fixture.Near(t, "likelihood in training", data.improve(&in.Model, 1, 0), want.LogLikelihood, 1e-6)
			fixture.AllNear(t, "after 1", flatten(&in.Model), flatten(want.After1), 1e-5)
			data.improve(&in.Model, 9, 0)
			fixture.AllNear(t, "after 10", flatten(&in.Model), flatten(want.After10), 1e-4)
		})
	})
}

func TestFitRecoversStates(t *testing.T) {
	for _, states := range []int{1, 3, 18} {
		x, truth := simulate(2500, states, 8, 4)
		kerneltest.EachPath(t, func(t *testing.T) {
			if ari := stats.ARI(fit(t, x, states, 4).Filter(x).States, truth); ari < 0.98 {
				t.Errorf("%d states: ARI %.2f", states, ari)
			}
		})
	}
}

func TestBICPrefersTheTrueNumberOfStates(t *testing.T) {
	x, _ := simulate(3000, 4, 3, 3)
	if few, right, many := fit(t, x, 2, 2).BIC(x), fit(t, x, 4, 2).BIC(x), fit(t, x, 7, 2).BIC(x); right >= min(few, many) {
		t.Errorf("BIC %.0f, %.0f, %.0f", few, right, many)
	}
	kerneltest.SameOnAnyCores(t, func() *Model { return fit(t, x, 4, 3) })
}

func TestFilteringNeverLooksAhead(t *testing.T) {
	x, _ := simulate(300, 3, 2, 1)
	m := fit(t, x, 3, 1)
	fixture.AllNear(t, "probabilities", slices.Concat(m.Filter(x[:170]).Probabilities...), slices.Concat(m.Filter(x).Probabilities[:170]...), 0)
}

// Vague emissions and sticky states make a chain remember its start across many lanes.
func TestAChainThatForgetsSlowlyIsStillExact(t *testing.T) {
	const stay = 0.9999
	m := Model{[]float64{0.9, 0.1}, [][]float64{{stay, 1 - stay}, {1 - stay, stay}}, [][]float64{{100}, {100.02}}, [][]float64{{1}, {1}}}
	x, _ := simulate(1000, 1, 1, 0)
	var want []float64
	prior := m.Start[0]
	for _, row := range x {
		weigh := func(state int) float64 { return distuv.Normal{Mu: m.Means[state][0], Sigma: 1}.Prob(row[0]) }
		first := prior * weigh(0) / (prior*weigh(0) + (1-prior)*weigh(1))
		want, prior = append(want, first, 1-first), first*stay+(1-first)*(1-stay)
	}
	kerneltest.EachPath(t, func(t *testing.T) {
		whole := slices.Concat(m.Filter(x).Probabilities...)
		fixture.AllNear(t, "probabilities", whole, want, 1e-4)
		for _, times := range []int{1, 31, 32, 33, 500} { // each is cut into lanes at other places
			fixture.AllNear(t, fmt.Sprint(times, " times"), slices.Concat(m.Filter(x[:times]).Probabilities...), whole[:2*times], 0)
		}
	})
}

func TestImpossibleMoveStaysFinite(t *testing.T) {
	m := Model{[]float64{1, 0}, [][]float64{{1, 0}, {0, 1}}, [][]float64{{0}, {50}}, [][]float64{{1}, {1}}}
	x := Sequence{{0}, {50}, {0}}
	if states := m.Filter(x).States; !slices.Equal(states, []int{0, 1, 0}) || !(m.LogLikelihood(x) > -100) {
		t.Errorf("states %v, log-likelihood %v", states, m.LogLikelihood(x))
	}
}

func TestFitRefusesBadInput(t *testing.T) {
	for want, x := range map[string]Sequence{
		"2 states in 2 rows":   {{1}, {2}},
		"row 2 has 2 features": {{1}, {2, 3}, {4}},
		"row 3 has a missing":  {{1}, {2}, {math.NaN()}},
		"feature 2":            {{1, 0.1}, {2, 0.1}, {3, 0.1}},
	} {
		if _, err := Fit([]Sequence{x}, 2, 1, seeded()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

// BenchmarkTwentyIterations has the shape of the peer's run.
func BenchmarkTwentyIterations(b *testing.B) {
	for _, states := range []int{3, 12} {
		b.Run(fmt.Sprint(states), func(b *testing.B) {
			x, _ := simulate(35_849, states, 6, 1)
			kerneltest.Fastest(b, func() {
				data, err := newTraining([]Sequence{x}, states)
				if err != nil {
					b.Fatal(err)
				}
				m := &Model{Start: slices.Repeat([]float64{1 / float64(states)}, states)}
				for i := range states {
					m.Transition = append(m.Transition, slices.Clone(m.Start))
					m.Means = append(m.Means, slices.Clone(x[i*len(x)/states]))
					m.Variances = append(m.Variances, slices.Repeat([]float64{1}, 6))
				}
				data.improve(m, 20, math.Inf(-1))
			})
		})
	}
}
