package nn

import (
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/kernel"
)

// rectify is a ReLU for a tensor that is also needed as it is.
func (g *graph) rectify(x tensor) tensor {
	y := newTensor(x.shape)
	y.rectified = true
	g.add(func() { kernel.LaneMax(y.data, x.data, zeros) }, func() { copy(x.data, y.data) })
	return y
}

// dropoutMasks is how many masks a dropout layer draws from.
const dropoutMasks = 1 << 14

// dropout zeroes a share of x in place while training, and scales up the rest.
// A mask is a random window of one long draw, as drawing each afresh would
// cost more than the layers around it.
func (g *graph) dropout(x tensor, share float64) tensor {
	if share == 0 {
		return x
	}
	draw := make([]float32, len(x.data)+dropoutMasks)
	rng := rand.New(rand.NewPCG(0, uint64(len(g.layers))))
	for i := range draw {
		if rng.Float64() >= share {
			draw[i] = float32(1 / (1 - share))
		}
	}
	var mask []float32
	apply := func() { kernel.LaneMultiply(x.data, x.data, mask) }
	g.add(func() {
		if g.training {
			mask = draw[g.noise.Uint64()%dropoutMasks:][:len(x.data)]
			apply()
		}
	}, apply)
	return x
}

// residual adds branch(x) to x, or to as many of its last steps as the branch keeps.
func (g *graph) residual(x tensor, branch func(tensor) tensor) tensor {
	var y tensor
	g.add(func() {}, func() { // on the way back this follows the branch
		kept := x.tail(y.width).data
		kernel.LaneAdd(kept, kept, y.data)
	})
	change := branch(x)
	y = newTensor(change.shape)
	g.add(func() { kernel.LaneAdd(y.data, x.tail(y.width).data, change.data) }, func() { copy(change.data, y.data) })
	return y
}

// lastStep keeps the last step of a sequence.
func (g *graph) lastStep(x tensor) tensor {
	y := x.tail(1)
	g.add(func() {}, func() { clear(x.data[:len(x.data)-len(y.data)]) })
	return y
}

// positions adds a learned vector to each step of x, and appends one more as a class token.
// They start about as large as x: with the usual 0.02, short runs are slow to tell the steps apart.
func (g *graph) positions(x tensor) tensor {
	y := newTensor(shape{1, x.width + 1, x.channels})
	table := g.learnEach(y.size(), func(weights []float32, rng *rand.Rand) {
		for i := range y.size() {
			weights[i] = float32(0.5 * rng.NormFloat64())
		}
	})
	g.add(func() {
		spread(y.data, table.of(g.weights))
		kernel.LaneAdd(y.data, x.data, y.data)
	}, func() {
		g.sumInto(table, y)
		copy(x.data, y.data)
	})
	return y
}

// addToFirst adds a tensor of one number to the first number of x, in place.
func (g *graph) addToFirst(x, number tensor) tensor {
	first := x.data[:lanes]
	g.add(func() { kernel.LaneAdd(first, first, number.data) }, func() { copy(number.data, first) })
	return x
}
