package nn

import (
	"fmt"

	"gonum.org/v1/gonum/stat/distuv"
)

// Kind names the architecture of a forecaster.
type Kind string

// The kinds of forecaster.
const (
	// MLP is a linear layer on the flattened window, and then residual layers.
	MLP Kind = "mlp"
	// GRU is one recurrent layer, and then residual layers on its last state.
	GRU Kind = "gru"
	// Transformer embeds each step, adds learned positions and a class token,
	// and reads that token after pre-norm blocks with a feed-forward of 4 widths.
	Transformer Kind = "transformer"
)

// A Design gives the kind and sizes of a forecaster.
type Design struct {
	Kind            Kind
	Steps, Features int // of a window
	Width           int
	Depth           int // residual layers, or the Transformer's blocks
	Heads           int // of the Transformer
	Dropout         float64
}

// A Forecaster reads a window and gives a Student-t distribution, with ν > 2,
// for its target. Its loss is the negative log-likelihood.
//
// The location is the network's output plus a linear function of the last step.
// Both start at zero, unless StartAt gives the latter a better start.
type Forecaster struct{ *network }

// ForecasterRecipe returns a recipe for at most so many passes over count samples, with a check after each.
func ForecasterRecipe(count, passes int) Recipe {
	return Recipe{
		Samples: count * passes, Batch: 256, Rate: 1e-3, Beta2: 0.99, WeightDecay: 0.01,
		Clip: 1, WarmUp: 20, Decay: 0.25, Checks: passes, Patience: 5,
	}
}

// NewForecaster returns an untrained forecaster.
func NewForecaster(d Design, seed uint64) (*Forecaster, error) {
	body, known := map[Kind]func(*graph, tensor) tensor{MLP: d.perceptron, GRU: d.recurrent, Transformer: d.transformer}[d.Kind]
	if !known {
		return nil, fmt.Errorf("a forecaster is %s, %s or %s, not %q", MLP, GRU, Transformer, d.Kind)
	}
	if err := d.validate(); err != nil {
		return nil, fmt.Errorf("%s: %w", d.Kind, err)
	}
	layers := func(g *graph, x tensor) tensor {
		skip := g.zeroLinear(x.tail(1), 1) // first, for StartAt
		return g.addToFirst(g.zeroLinear(body(g, x), len(numbers{})), skip)
	}
	return &Forecaster{newNetwork(architecture{shape{1, d.Steps, d.Features}, wide, layers, eachSample(studentLoss), true}, seed)}, nil
}

func (d Design) validate() error {
	rules := []rule{
		between("steps", d.Steps, 1, 128),
		between("features", d.Features, 1, 256),
		between("width", d.Width, 1, 512),
		between("depth", d.Depth, 0, 16),
		belowOne("dropout", d.Dropout),
	}
	if d.Kind == Transformer {
		rules = append(rules, atLeast("depth", d.Depth, 1), between("heads", d.Heads, 1, 16),
			rule{"heads", float64(d.Heads), d.Heads > 0 && d.Width%d.Heads == 0, fmt.Sprint("a divisor of the width, ", d.Width)})
	}
	return firstBroken(rules...)
}

func (d Design) perceptron(g *graph, x tensor) tensor {
	x = d.residualLayers(g, g.linear(x.reshaped(vector(x.size())), d.Width, identity))
	return g.dropout(g.rectify(x), d.Dropout)
}

func (d Design) recurrent(g *graph, x tensor) tensor {
	return g.dropout(d.residualLayers(g, g.lastStep(g.gru(x, d.Width).output)), d.Dropout)
}

func (d Design) residualLayers(g *graph, x tensor) tensor {
	for range d.Depth {
		x = g.residual(x, func(x tensor) tensor {
			return g.linear(g.dropout(g.rectify(x), d.Dropout), d.Width, identity)
		})
	}
	return x
}

func (d Design) transformer(g *graph, x tensor) tensor {
	x = g.positions(g.linear(x, d.Width, identity))
	for block := range d.Depth {
		queries := x.width
		if block == d.Depth-1 {
			queries = 1 // nothing but the class token is read after the last block
		}
		x = g.residual(x, func(x tensor) tensor {
			return g.dropout(g.attention(g.layerNorm(x), d.Heads, queries), d.Dropout)
		})
		x = g.residual(x, func(x tensor) tensor {
			return g.dropout(g.linear(g.linear(g.layerNorm(x), 4*d.Width, relu), d.Width, identity), d.Dropout)
		})
	}
	return g.layerNorm(x)
}

// StartAt sets the linear function of the last step, such as to its ridge fit.
// There is a coefficient for each feature. Training goes on to change them.
func (f *Forecaster) StartAt(intercept float64, coefficients []float64) {
	if len(coefficients) != f.input.channels {
		panic(fmt.Sprintf("nn: %d coefficients for %d features", len(coefficients), f.input.channels))
	}
	skip := connect(vector(f.input.channels), 1, 1, 1)
	for i, coefficient := range coefficients {
		f.parameters[0].of(f.weights)[skip.weightAt(0, i, 0)] = float32(coefficient)
	}
	f.parameters[1].of(f.weights)[0] = float32(intercept)
}

// Forecast returns the distribution of each sample's target.
func (f *Forecaster) Forecast(samples Samples) []distuv.StudentsT {
	return predict(f.network, samples, studentT)
}
