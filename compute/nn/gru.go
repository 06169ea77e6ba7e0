package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// A recurrence is a gated recurrent unit after its input's linear layer:
//
//	r, z = sigmoid(input + echo);  n = tanh(input + r * echo);  h' = (1 - z) * n + z * h
//
// where echo is a linear function of h, and both have a third each for r, z and n.
type recurrence struct {
	gates  tensor // the input, which becomes r, z and n
	echoes tensor
	states tensor // h before each step, the first being zero, and after the last
	output tensor

	carry, scratch []float32 // carry is the gradient of h
}

// gru adds a recurrence, whose output is the state after each step.
func (g *graph) gru(x tensor, channels int) *recurrence {
	gates := g.linear(x, 3*channels, identity)
	r := &recurrence{
		gates:   gates,
		echoes:  newTensor(gates.shape),
		states:  newTensor(shape{1, x.width + 1, channels}),
		output:  newTensor(shape{1, x.width, channels}),
		carry:   kernel.Floats(channels * lanes),
		scratch: kernel.Floats(channels * lanes),
	}
	step, allSteps := connect(vector(channels), 3*channels, 1, 1), connect(r.output.shape, 3*channels, 1, 1)
	weights, bias := g.learnConnection(allSteps), g.learnEach(3*channels, nil)
	down, up, correlation := step.down(wide, wide), step.toward(upward, wide, wide), g.correlation(allSteps)
	g.add(func() {
		for t := range x.width {
			down.Run(r.echoes.at(t), weights.of(g.weights), r.states.at(t), bias.of(g.weights), kernel.StorePlain)
			r.advance(t)
		}
	}, func() {
		clear(r.carry)
		for t := x.width - 1; t >= 0; t-- {
			r.retreat(t)
			up.Run(r.carry, weights.of(g.weights), r.echoes.at(t), nil, kernel.StoreAdded)
		}
		g.sumInto(bias, r.echoes)
		correlation.addTo(weights.of(g.gradient), r.states.data, r.echoes.data)
	})
	return r
}

func thirds(x []float32) (first, second, third []float32) {
	n := len(x) / 3
	return x[:n], x[n : 2*n], x[2*n:]
}

func (r *recurrence) advance(t int) {
	reset, update, fresh := thirds(r.gates.at(t))
	resetEcho, updateEcho, freshEcho := thirds(r.echoes.at(t))
	kernel.LaneSigmoid(reset, reset, resetEcho)
	kernel.LaneSigmoid(update, update, updateEcho)
	kernel.LaneMultiply(r.scratch, reset, freshEcho)
	kernel.LaneTanh(fresh, fresh, r.scratch)
	kernel.LaneSubtract(r.scratch, r.states.at(t), fresh)
	kernel.LaneMultiply(r.scratch, r.scratch, update)
	kernel.LaneAdd(r.states.at(t+1), r.scratch, fresh)
	copy(r.output.at(t), r.states.at(t+1))
}

// retreat turns a step's gates and echoes into their gradients, and leaves in
// carry what reaches the state before it other than through the echoes.
func (r *recurrence) retreat(t int) {
	reset, update, fresh := thirds(r.gates.at(t))
	resetEcho, updateEcho, freshEcho := thirds(r.echoes.at(t))
	total := r.output.at(t)
	kernel.LaneAdd(total, total, r.carry)
	kernel.LaneMultiply(r.carry, total, update)

	kernel.LaneSubtract(r.scratch, r.states.at(t), fresh)
	kernel.LaneMultiply(r.scratch, r.scratch, total)
	kernel.LaneSigmoidSlope(update, r.scratch, update)
	copy(updateEcho, update)

	kernel.LaneSubtract(r.scratch, total, r.carry)
	kernel.LaneTanhSlope(fresh, r.scratch, fresh)

	kernel.LaneMultiply(r.scratch, fresh, freshEcho)
	kernel.LaneMultiply(freshEcho, fresh, reset)
	kernel.LaneSigmoidSlope(reset, r.scratch, reset)
	copy(resetEcho, reset)
}
