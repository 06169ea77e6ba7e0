package states

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/param"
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
	return errors.Join(param.AtLeast("test.horizon", t.Horizon, 1), param.AtLeast("test.draws", t.Draws, 1))
}

// Judging is the parameters of a step that only tests states, and holds the tests against a mark.
type Judging struct {
	Test Testing `json:"test"`
	Mark Mark    `json:"mark"`
}

// Validate describes what is wrong with the parameters.
func (j Judging) Validate() error { return errors.Join(j.Test.Validate(), j.Mark.Validate()) }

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
	ranked := rank(outcomes, labels)
	p := ranked.ShiftP(draws, rng)
	return Effect{ranked.N, ranked.Eta2, p, p}
}

// Signed tests a return. States differ in variance, which shifts mistake for an effect, so sign flips decide.
func Signed(returns []float64, labels []int, draws int, rng *rand.Rand) Effect {
	ranked := rank(returns, labels)
	shiftP := ranked.ShiftP(draws, rng)
	return Effect{ranked.N, ranked.Eta2, ranked.SignFlipP(draws, rng), shiftP}
}

func rank(outcomes []float64, labels []int) stats.Kruskal {
	known := Known(outcomes)
	return stats.KruskalWallis(subset.Pick(outcomes, known), subset.Pick(labels, known))
}

// Known returns the indices of the outcomes that are not NaN.
func Known(outcomes []float64) []int {
	return subset.Where(outcomes, func(outcome float64) bool { return !math.IsNaN(outcome) })
}
