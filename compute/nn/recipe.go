package nn

import (
	"fmt"
	"math"

	"github.com/reprint-reports/reprint/compute/nn/plan"
)

// A Recipe says how to train.
type Recipe = plan.Recipe

// A rule is a condition on a setting, and its wording.
type rule struct {
	name  string
	value float64
	holds bool
	want  string
}

func atLeast[T int | float64](name string, value, least T) rule {
	x := float64(value)
	return rule{name, x, value >= least && !math.IsInf(x, 0), fmt.Sprint("at least ", least)}
}

func between(name string, value, least, most int) rule {
	return rule{name, float64(value), least <= value && value <= most, fmt.Sprintf("from %d to %d", least, most)}
}

func belowOne(name string, value float64) rule {
	return rule{name, value, 0 <= value && value < 1, "at least 0 and below 1"}
}

// firstBroken describes the first rule that does not hold.
func firstBroken(rules ...rule) error {
	for _, r := range rules {
		if !r.holds {
			return fmt.Errorf("%s must be %s, but is %v", r.name, r.want, r.value)
		}
	}
	return nil
}

func validateRecipe(r Recipe) error {
	return firstBroken(
		atLeast("samples", r.Samples, 1),
		between("batch", r.Batch, 1, 1<<20),
		rule{"rate", r.Rate, r.Rate > 0, "above 0"},
		belowOne("beta2", r.Beta2),
		atLeast("weight_decay", r.WeightDecay, 0),
		atLeast("clip", r.Clip, 0),
		atLeast("warm_up", r.WarmUp, 0),
		rule{"decay", r.Decay, 0 <= r.Decay && r.Decay <= 1, "from 0 to 1"},
		atLeast("checks", r.Checks, 1),
		atLeast("patience", r.Patience, 0),
	)
}

func countSteps(r Recipe) int { return (r.Samples-1)/r.Batch + 1 }

// rateAt is the learning rate of a step, counted from 0.
func rateAt(r Recipe, step int) float64 {
	rising := float64(step+1) / float64(r.WarmUp)
	falling := float64(countSteps(r)-step) / (r.Decay * float64(countSteps(r)))
	return r.Rate * min(1, rising, falling)
}
