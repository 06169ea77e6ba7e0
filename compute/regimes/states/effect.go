package states

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Testing says how states are tested against what follows them.
type Testing struct {
	Horizon int `json:"horizon"` // bars after an hour's last close
	Draws   int `json:"draws"`   // from each null
}

// Validate describes what is wrong with the settings.
func (t Testing) Validate() error {
	return errors.Join(series.AtLeast("test.horizon", t.Horizon, 1), series.AtLeast("test.draws", t.Draws, 1))
}

// Effect is how much of an outcome's ranks the states explain. Its fractions are NaN if there is nothing to compare.
type Effect struct {
	Tested int     `json:"tested"` // hours whose outcome is known
	Eta2   float64 `json:"eta2"`
	P      float64 `json:"p"` // the one that decides
	ShiftP float64 `json:"shift_p"`
}

// Untested is the effect of a test that could not be made.
func Untested() Effect { return Effect{0, math.NaN(), math.NaN(), math.NaN()} }

// Unsigned tests an outcome against circular shifts of the labels. Hours with a NaN are left out.
func Unsigned(outcomes []float64, labels []int, draws int, rng *rand.Rand) Effect {
	outcomes, labels = known(outcomes, labels)
	p := stats.ShiftP(outcomes, labels, draws, rng)
	return Effect{len(outcomes), stats.KruskalWallis(outcomes, labels).Eta2, p, p}
}

// Signed tests a return. States differ in variance, which shifts mistake for an effect, so sign flips decide.
func Signed(returns []float64, labels []int, draws int, rng *rand.Rand) Effect {
	returns, labels = known(returns, labels)
	effect := Unsigned(returns, labels, draws, rng)
	effect.P = stats.SignFlipP(returns, labels, draws, rng)
	return effect
}

func known(outcomes []float64, labels []int) ([]float64, []int) {
	rows := Known(outcomes)
	return subset.Pick(outcomes, rows), subset.Pick(labels, rows)
}

// Known returns the indices of the outcomes that are not NaN.
func Known(outcomes []float64) []int {
	return subset.Where(outcomes, func(outcome float64) bool { return !math.IsNaN(outcome) })
}

// Mark is what an effect must reach to count.
type Mark struct {
	Alpha float64 `json:"alpha"` // the corrected p must be below it
	Eta2  float64 `json:"eta2"`  // and η² at or above this
}

// Validate describes what is wrong with the mark.
func (m Mark) Validate() error {
	return errors.Join(series.Between("mark.alpha", m.Alpha, 0, 1), series.Between("mark.eta2", m.Eta2, 0, 1))
}

// The verdicts on an effect, in the pages' words.
const (
	Passes     = "meets the mark"
	Detectable = "detectable, below the mark"
	Null       = "nothing detected"
	Untestable = "cannot be tested"
)

// Judgement is the verdict on one test of a family.
type Judgement struct {
	AdjustedP float64 `json:"adjusted_p"`
	Verdict   string  `json:"verdict"`
}

// Judge corrects a family of effects by Benjamini-Hochberg, and gives each its verdict.
func (m Mark) Judge(family []Effect) []Judgement {
	p := make([]float64, len(family))
	for i, effect := range family {
		p[i] = effect.P
	}
	judgements := make([]Judgement, len(family))
	for i, adjusted := range stats.BenjaminiHochberg(p) {
		verdict := Passes
		switch {
		case math.IsNaN(adjusted):
			verdict = Untestable
		case adjusted >= m.Alpha:
			verdict = Null
		case family[i].Eta2 < m.Eta2:
			verdict = Detectable
		}
		judgements[i] = Judgement{adjusted, verdict}
	}
	return judgements
}

// Tally counts a family's verdicts, for a step's values.
type Tally struct {
	Size       int `json:"size"`
	Passed     int `json:"passed"`
	Detectable int `json:"detectable"` // but below the mark
	Untestable int `json:"untestable"`
}

// Count tallies judgements.
func Count(judgements []Judgement) Tally {
	counts := map[string]int{}
	for _, judgement := range judgements {
		counts[judgement.Verdict]++
	}
	return Tally{len(judgements), counts[Passes], counts[Detectable], counts[Untestable]}
}
