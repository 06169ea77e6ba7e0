package kernel

import (
	"math"
	"runtime"
)

// Adam is one step of AdamW.
type Adam struct {
	Step                  int // from 1
	Rate                  float64
	Beta1, Beta2, Epsilon float64
	WeightDecay           float64
	Scale                 float64 // multiplies the gradient first
}

// Apply updates the running mean and mean square of the gradient, and then the weights.
func (a Adam) Apply(weights, gradient, mean, square []float32) {
	// Both bias corrections fold into the rate and epsilon.
	step, n := float64(a.Step), len(weights)
	root := math.Sqrt(1 - math.Pow(a.Beta2, step))
	rate := a.Rate * root / (1 - math.Pow(a.Beta1, step))
	adam(weights, gradient[:n], mean[:n], square[:n], float32(a.Scale),
		float32(a.Beta1), float32(1-a.Beta1), float32(a.Beta2), float32(1-a.Beta2),
		float32(a.Epsilon*root), float32(1-a.Rate*a.WeightDecay), float32(rate))
}

func adamPortable(weights, gradient, mean, square []float32, scale, beta1, rest1, beta2, rest2, epsilon, keep, rate float32) {
	for i, g := range gradient {
		g *= scale
		mean[i] = float32(beta1*mean[i]) + rest1*g // a conversion says which product is not to be fused
		square[i] = float32(beta2*square[i]) + rest2*(g*g)
		weights[i] = float32(keep*weights[i]) - rate*(mean[i]/(sqrt(square[i])+epsilon))
	}
}

// WithoutDenormals runs work with denormal numbers taken as zero, on the x86
// paths. Some of those processors are a hundred times slower on them, and the
// moments of a weight that gets no gradient decay into them.
func WithoutDenormals(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var saved [2]uint32
	flushDenormals(saved[:])
	defer restoreDenormals(saved[:])
	work()
}

func flushDenormalsPortable([]uint32)   {}
func restoreDenormalsPortable([]uint32) {}
