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

// An affine layer has a connection's weights, and then a bias for each channel of its result.
type affine struct {
	*graph
	connection
	there         direction
	x, input      tensor // input is x in the graph's format
	readInput     func()
	weights, bias span
}

func (g *graph) learnAffine(x tensor, c connection, there direction) affine {
	input, readInput := g.operand(x)
	return affine{g, c, there, x, input, readInput, g.learnConnection(c), g.learnEach(c.end(there).channels, nil)}
}

// run computes what a schedule holds of the layer's result.
func (a affine) run(schedule *kernel.Schedule, dst []float32, after activation) {
	schedule.Run(dst, a.factors.of(a.weights, a.there), a.input.data, a.bias.of(a.graph.weights), after)
}

// wayBack returns the layer's way back from slopes, which have the graph's format.
func (a affine) wayBack(slopes tensor) func() {
	back, ends := 1-a.there, []tensor{a.input, slopes}
	fine, coarse := ends[a.there], ends[back]
	schedule, correlation := a.toward(back, a.format, a.x.format), a.correlation(a.connection)
	gate := kernel.StorePlain
	if a.x.rectified {
		gate = kernel.StoreGated
	}
	return func() {
		a.sumInto(a.bias, slopes)
		correlation.addTo(a.weights.of(a.gradient), fine.data, coarse.data)
		if !a.x.constant {
			schedule.Run(a.x.data, a.factors.of(a.weights, back), slopes.data, nil, gate)
		}
	}
}

// affine adds such a layer. What comes out of a ReLU is read only by the next product, so it has the graph's format.
func (g *graph) affine(x tensor, c connection, there direction, after activation) tensor {
	result := wide
	if after == relu {
		result = g.format
	}
	a, y := g.learnAffine(x, c, there), result.newTensor(c.end(there))
	y.rectified = after == relu
	slopes, readSlopes := g.operand(y)
	forward, backward := c.toward(there, g.format, y.format), a.wayBack(slopes)
	g.add(func() {
		a.readInput()
		a.run(forward, y.data, after)
	}, func() {
		readSlopes()
		backward()
	})
	return y
}
