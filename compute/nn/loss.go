package nn

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// A loss returns the sum over a worker's samples, and overwrites the output with scale times its gradient.
type loss func(w *worker, scale float64) float64

// numbers are the outputs for one sample, or their gradients.
type numbers [3]float64

// eachSample makes a loss from that of one sample.
func eachSample(one func(outputs numbers, target float64) (loss float64, slopes numbers)) loss {
	return func(w *worker, scale float64) float64 {
		data, sum := w.output.data, 0.0
		for l := range lanes {
			var slopes numbers
			if l < w.count {
				var value float64
				value, slopes = one(w.outputs(l), float64(w.targets[w.indices[l]]))
				sum += value
			}
			for i := range w.output.channels {
				data[i*lanes+l] = float32(scale * slopes[i])
			}
		}
		return sum
	}
}

func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }
func sigmoid(x float64) float64  { return 1 / (1 + math.Exp(-x)) }

// crossEntropy is the loss of a logit for a target of 0 or 1.
func crossEntropy(logit numbers, target float64) (float64, numbers) {
	return softplus(logit[0]) - target*logit[0], numbers{sigmoid(logit[0]) - target}
}

// studentT reads three outputs as a distribution whose scale is above 0 and whose variance is finite.
func studentT(outputs numbers) distuv.StudentsT {
	const margin = 1e-3
	return distuv.StudentsT{Mu: outputs[0], Sigma: margin + softplus(outputs[1]), Nu: 2 + margin + softplus(outputs[2])}
}

// studentLoss is the negative log-likelihood of studentT.
func studentLoss(outputs numbers, target float64) (float64, numbers) {
	t := studentT(outputs)
	slopes := logDensitySlopes(t, target)
	return -t.LogProb(target), numbers{-slopes[0], -slopes[1] * sigmoid(outputs[1]), -slopes[2] * sigmoid(outputs[2])}
}

// logDensitySlopes returns the derivatives of the log density at y by location, scale and ν.
func logDensitySlopes(t distuv.StudentsT, y float64) numbers {
	z := (y - t.Mu) / t.Sigma
	pull := (t.Nu + 1) * z / (t.Nu + z*z)
	return numbers{
		pull / t.Sigma,
		(pull*z - 1) / t.Sigma,
		(mathext.Digamma((t.Nu+1)/2) - mathext.Digamma(t.Nu/2) - math.Log1p(z*z/t.Nu) + (pull*z-1)/t.Nu) / 2,
	}
}
