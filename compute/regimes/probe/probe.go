// Package probe asks whether a label can be read from some numbers. A reader is trained on
// the fit period's hours, and judged by its balanced accuracy on the score period's.
package probe

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/stats"
)

// Settings say how a probe is fitted and judged.
type Settings struct {
	Linear
	Draws int  `json:"draws"` // from the null
	Mark  Mark `json:"mark"`
}

// Mark is what a reading must reach to count.
type Mark struct {
	Alpha    float64 `json:"alpha"`    // the corrected p must be below it
	Accuracy float64 `json:"accuracy"` // and the accuracy at or above this
}

// Validate describes what is wrong with the settings.
func (s Settings) Validate() error {
	return errors.Join(s.Linear.Validate(), param.AtLeast("probe.draws", s.Draws, 1),
		param.Between("probe.mark.alpha", s.Mark.Alpha, 0, 1), param.Between("probe.mark.accuracy", s.Mark.Accuracy, 0.5, 1))
}

// Unknown labels an hour that is left out.
const Unknown = -1

// Task is hours with labels 0 and 1.
type Task struct {
	Fit, Score Part
}

// Part is the labelled hours of one period.
type Part struct {
	Rows, Labels []int // indices among all hours, and their labels
}

// NewTask divides hours, each with a label, between the periods.
func NewTask(hours series.Hours, labels []int) Task {
	part := func(period series.Period) (p Part) {
		first, end := hours.Range(period)
		for i := first; i < end; i++ {
			if labels[i] != Unknown {
				p.Rows, p.Labels = append(p.Rows, i), append(p.Labels, labels[i])
			}
		}
		return p
	}
	return Task{part(series.Fit), part(series.Score)}
}

func (p Part) hasBothLabels() bool {
	return slices.Contains(p.Labels, 0) && slices.Contains(p.Labels, 1)
}

// balanced turns probabilities into labels as if both were equally common in the part.
func (p Part) balanced(probabilities []float64) []int {
	return stats.Bins(probabilities, []float64{float64(stats.Counts(p.Labels)[1]) / float64(len(p.Labels))})
}

// Reader learns from a task's fit part, and returns labels for its score part, whose own it must not read.
type Reader func(Task) ([]int, error)

// Reading is how well a reader did. Its fractions are NaN if a period lacks one of the labels.
type Reading struct {
	Tested   int     `json:"tested"`
	Accuracy float64 `json:"accuracy"` // balanced, so chance is one half
	P        float64 `json:"p"`        // of doing as well with the labels circularly shifted
	states.Judgement
}

// Read trains a reader and scores it. The verdict is left to Judge.
func (s Settings) Read(task Task, reader Reader, rng *rand.Rand) (Reading, error) {
	truth := task.Score.Labels
	if !task.Fit.hasBothLabels() || !task.Score.hasBothLabels() {
		return Reading{Accuracy: math.NaN(), P: math.NaN()}, nil
	}
	predicted, err := reader(task)
	if err != nil {
		return Reading{}, err
	}
	accuracy, twice := stats.BalancedAccuracy(truth, predicted), slices.Repeat(truth, 2)
	// The shift by zero is drawn too: n hours have only n shifts, which cannot support a p far under 1/n.
	p := stats.MonteCarloP(accuracy, s.Draws, func() float64 {
		return stats.BalancedAccuracy(twice[rng.IntN(len(truth)):][:len(truth)], predicted)
	})
	return Reading{Tested: len(truth), Accuracy: accuracy, P: p}, nil
}

// Judge corrects the readings in a table's rows as one family, and gives each its verdict.
func Judge[Row any](mark Mark, rows []Row, reading func(*Row) *Reading) {
	// The verdicts are those on states, with accuracy as the size of the effect.
	states.JudgeRows(states.Mark{Alpha: mark.Alpha, Eta2: mark.Accuracy}, rows, func(row *Row) (states.Effect, *states.Judgement) {
		r := reading(row)
		return states.Effect{Eta2: r.Accuracy, P: r.P}, &r.Judgement
	})
}
