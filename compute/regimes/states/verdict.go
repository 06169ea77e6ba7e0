package states

import (
	"errors"
	"math"

	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/stats"
)

// Mark is what an effect must reach to count.
type Mark struct {
	Alpha float64 `json:"alpha"` // the corrected p must be below it
	Eta2  float64 `json:"eta2"`  // and η² at or above this
}

// Validate describes what is wrong with the mark.
func (m Mark) Validate() error {
	return errors.Join(param.Between("mark.alpha", m.Alpha, 0, 1), param.Between("mark.eta2", m.Eta2, 0, 1))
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

// JudgeRows judges a table's rows as one family. of returns a row's effect, and where its judgement goes.
func JudgeRows[Row any](mark Mark, rows []Row, of func(*Row) (Effect, *Judgement)) Tally {
	effects, places := make([]Effect, len(rows)), make([]*Judgement, len(rows))
	for i := range rows {
		effects[i], places[i] = of(&rows[i])
	}
	judgements := mark.Judge(effects)
	for i, place := range places {
		*place = judgements[i]
	}
	return Count(judgements)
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
