package nn

import (
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/kernel"
)

var normEpsilon = uniformRow(1e-5)

// layerNorm standardises the channels of each position, then learns a gain and a shift for each.
func (g *graph) layerNorm(x tensor) tensor {
	gain := g.learnEach(x.channels, func(weights []float32, _ *rand.Rand) {
		for i := range x.channels {
			weights[i] = 1
		}
	})
	shift := g.learnEach(x.channels, nil)
	y, standard := newTensor(x.shape), newTensor(x.shape)
	deviations := newTensor(shape{x.height, x.width, 1})
	gains, shifts := newTensor(vector(x.channels)).data, newTensor(vector(x.channels)).data
	mean, count := uniformRow(0), uniformRow(float32(x.channels))
	average := func(a, b []float32) []float32 {
		kernel.LaneDot(mean, a, b)
		kernel.LaneDivide(mean, mean, count)
		return mean
	}
	g.add(func() {
		spread(gains, gain.of(g.weights))
		spread(shifts, shift.of(g.weights))
		for p := range x.positions() {
			z, deviation := standard.at(p), deviations.at(p)
			kernel.LaneSubtract(z, x.at(p), average(x.at(p), ones))
			kernel.LaneRoot(deviation, average(z, z), normEpsilon)
			kernel.LaneDivide(z, z, deviation)
			kernel.LaneMultiply(y.at(p), z, gains)
			kernel.LaneAdd(y.at(p), y.at(p), shifts)
		}
	}, func() {
		g.sumInto(shift, y)
		kernel.LaneMultiply(x.data, y.data, standard.data)
		g.sumInto(gain, x)
		for p := range x.positions() {
			z, dx := standard.at(p), x.at(p)
			kernel.LaneMultiply(dx, y.at(p), gains)
			kernel.LaneMultiply(z, z, average(dx, z))
			kernel.LaneSubtract(dx, dx, average(dx, ones))
			kernel.LaneSubtract(dx, dx, z)
			kernel.LaneDivide(dx, dx, deviations.at(p))
		}
	})
	return y
}
