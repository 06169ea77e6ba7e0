package benchmark

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/regimes/param"
)

// Synthetic gives the sizes of the sets that are made up when there are no others.
type Synthetic struct {
	Train  int     `json:"train"`
	Test   int     `json:"test"`
	Length int     `json:"length"`
	Noise  float64 `json:"noise"` // its deviation, where a shape's height is 1
}

// syntheticClasses is how many classes each made-up set has.
const syntheticClasses = 3

func (s Synthetic) validate() error {
	return errors.Join(param.AtLeast("synthetic.train", s.Train, syntheticClasses), param.AtLeast("synthetic.test", s.Test, syntheticClasses),
		param.AtLeast("synthetic.length", s.Length, 2), param.Above("synthetic.noise", s.Noise, 0))
}

// shapes give a class's value at a time, which runs from about 0 to about 1.
var shapes = []struct {
	name string
	at   func(class int, t float64) float64
}{
	{"Synthetic peaks", func(class int, t float64) float64 { // early, middle or late
		return math.Exp(-math.Pow((t-0.35-0.15*float64(class))/0.1, 2))
	}},
	{"Synthetic ramps", func(class int, t float64) float64 { // flat, rising or falling
		if t < 0.25 || t > 0.75 {
			return 0
		}
		return [syntheticClasses]float64{1, 2*t - 0.5, 1.5 - 2*t}[class]
	}},
	{"Synthetic waves", func(class int, t float64) float64 { // two, three or four of them
		return math.Sin(2*math.Pi*float64(class+2)*t) / 2
	}},
}

// mostDelay is how far a series may be early or late, as a share of its length.
const mostDelay = 0.08

func (s Synthetic) sets(rng *rand.Rand) []set {
	sets := make([]set, len(shapes))
	for i, shape := range shapes {
		made := set{name: shape.name, length: s.Length, train: s.Train}
		for n := range s.Train + s.Test {
			class, delay := n%syntheticClasses, mostDelay*(2*rng.Float64()-1)
			made.labels = append(made.labels, class)
			for t := range s.Length {
				made.values = append(made.values, float32(shape.at(class, float64(t)/float64(s.Length)-delay)+s.Noise*rng.NormFloat64()))
			}
		}
		sets[i] = made
	}
	return sets
}
