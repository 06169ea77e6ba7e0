package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// An activation follows an affine layer, in the same pass.
type activation = kernel.Store

const (
	identity activation = kernel.StorePlain
	relu     activation = kernel.StoreRectified
)

// linear maps the channels of each position alike.
func (g *graph) linear(x tensor, channels int, after activation) tensor {
	return g.convolution(x, connect(x.shape, channels, 1, 1), after)
}

// zeroLinear is a linear layer that starts at zero.
func (g *graph) zeroLinear(x tensor, channels int) tensor {
	y := g.linear(x, channels, identity)
	g.parameters[len(g.parameters)-2].fill = nil
	return y
}

// convolution goes down a connection.
func (g *graph) convolution(x tensor, c connection, after activation) tensor {
	return g.affine(x, c, downward, after)
}

// transposedConvolution goes up a connection.
func (g *graph) transposedConvolution(x tensor, c connection, after activation) tensor {
	return g.affine(x, c, upward, after)
}

// affine learns a connection's weights and then a bias for each channel of its result.
// What comes out of a ReLU is read only by the next product, so it has the graph's format.
func (g *graph) affine(x tensor, c connection, there direction, after activation) tensor {
	result, back := wide, 1-there
	if after == relu {
		result = g.format
	}
	y := result.newTensor([]shape{downward: c.coarse, upward: c.fine}[there])
	y.rectified = after == relu
	input, readInput := g.operand(x)
	slopes, readSlopes := g.operand(y)
	ends := []tensor{input, slopes}
	fine, coarse := ends[there], ends[back]

	weights, bias := g.learnConnection(c), g.learnEach(y.channels, nil)
	schedules := []func(operands, result format) *kernel.Schedule{downward: c.down, upward: c.up}
	forward, backward, correlation := schedules[there](g.format, y.format), schedules[back](g.format, x.format), g.correlation(c)
	gate := kernel.StorePlain
	if x.rectified {
		gate = kernel.StoreGated
	}
	g.add(func() {
		readInput()
		forward.Run(y.data, g.factors.of(weights, there), input.data, bias.of(g.weights), after)
	}, func() {
		readSlopes()
		g.sumInto(bias, slopes)
		correlation.addTo(weights.of(g.gradient), fine.data, coarse.data)
		if !x.constant {
			backward.Run(x.data, g.factors.of(weights, back), slopes.data, nil, gate)
		}
	})
	return y
}
