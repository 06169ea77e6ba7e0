package kernel

import (
	"fmt"
	"math"
	"slices"
)

// Lanes is the length of a row in the functions named Lane. A network keeps
// one sample in each lane, so none of its loops has a remainder or a sum
// across a vector.
//
// Their operands are whole rows. Where b is shorter than a, it repeats. dst
// may be one of the operands, if that is as long.
const Lanes = 32

// LaneAdd sets dst to a + b.
func LaneAdd(dst, a, b []float32) { laneAdd(dst[:checkLanes(a, b)], a, b) }

// LaneSubtract sets dst to a - b.
func LaneSubtract(dst, a, b []float32) { laneSubtract(dst[:checkLanes(a, b)], a, b) }

// LaneMultiply sets dst to a * b.
func LaneMultiply(dst, a, b []float32) { laneMultiply(dst[:checkLanes(a, b)], a, b) }

// LaneDivide sets dst to a / b.
func LaneDivide(dst, a, b []float32) { laneDivide(dst[:checkLanes(a, b)], a, b) }

// LaneMax sets dst to the larger of a and b. A NaN in a survives.
func LaneMax(dst, a, b []float32) { laneMax(dst[:checkLanes(a, b)], a, b) }

// LaneRoot sets dst to the square root of a + b, or to zero where that is negative.
func LaneRoot(dst, a, b []float32) { laneRoot(dst[:checkLanes(a, b)], a, b) }

// LaneExp sets dst to exp(a - b), for differences within ±87.
func LaneExp(dst, a, b []float32) { laneExp(dst[:checkLanes(a, b)], a, b) }

// LaneSigmoid sets dst to the logistic function of a + b.
func LaneSigmoid(dst, a, b []float32) { laneSigmoid(dst[:checkLanes(a, b)], a, b) }

// LaneTanh sets dst to tanh(a + b).
func LaneTanh(dst, a, b []float32) { laneTanh(dst[:checkLanes(a, b)], a, b) }

// LaneSigmoidSlope sets dst to a times the slope of the logistic function where its value is b.
func LaneSigmoidSlope(dst, a, b []float32) { laneSigmoidSlope(dst[:checkLanes(a, b)], a, b) }

// LaneTanhSlope sets dst to a times the slope of tanh where its value is b.
func LaneTanhSlope(dst, a, b []float32) { laneTanhSlope(dst[:checkLanes(a, b)], a, b) }

// LaneDot sets the row dst to the sum of the rows of a * b.
func LaneDot(dst, a, b []float32) {
	checkLanes(a, b)
	laneDot(dst[:Lanes], a, b)
}

// LaneFold adds each row of a to a row of sums, which repeats.
func LaneFold(sums, a []float32) {
	checkLanes(a, sums)
	laneFold(sums, a)
}

// LanePeak sets the row dst to the largest value in each lane of a.
func LanePeak(dst, a []float32) {
	checkLanes(a, a)
	lanePeak(dst[:Lanes], a)
}

// checkLanes guards the assembly, and returns the length of the result.
func checkLanes(a, b []float32) int {
	if (len(a)|len(b))%Lanes != 0 || len(b) == 0 {
		panic(fmt.Sprintf("kernel: %d and %d values are not whole rows of lanes", len(a), len(b)))
	}
	return len(a)
}

func zip(dst, a, b []float32, combine func(x, y float32) float32) {
	j := 0
	for i, x := range a {
		dst[i] = combine(x, b[j])
		if j++; j == len(b) {
			j = 0
		}
	}
}

func laneAddPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x + y })
}

func laneSubtractPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x - y })
}

func laneMultiplyPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x * y })
}

func laneDividePortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x / y })
}

func laneMaxPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return max(x, y) })
}

func laneRootPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return sqrt(max(x+y, 0)) })
}

// exponential is e^x by the assembly's arithmetic, which gen describes.
func exponential(x float32) float32 {
	const rounder = 3<<22 + 127
	x = min(max(x, -87), 87)
	power := rounder + x*math.Log2E
	x -= (power - rounder) * math.Ln2
	series := 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24+x*(1.0/120+x*(1.0/720))))))
	return float32(series * math.Float32frombits(math.Float32bits(power)<<23))
}

func logistic(x, k float32) float32 { return k / (1 + exponential(float32(-k*x))) }

func laneExpPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return exponential(x - y) })
}

func laneSigmoidPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return logistic(x+y, 1) })
}

func laneTanhPortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return logistic(x+y, 2) - 1 })
}

func laneSigmoidSlopePortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x * (y - y*y) })
}

func laneTanhSlopePortable(dst, a, b []float32) {
	zip(dst, a, b, func(x, y float32) float32 { return x * (1 - y*y) })
}

func laneDotPortable(dst, a, b []float32) {
	var sums [Lanes]float32
	for i := 0; i < len(a); i += Lanes {
		addLaneProducts(&sums, a[i:], b[i%len(b):])
	}
	copy(dst, sums[:])
}

func addLaneProducts(sums *[Lanes]float32, a, b []float32) {
	a, b = a[:Lanes], b[:Lanes]
	for l := range sums {
		sums[l] += a[l] * b[l]
	}
}

func laneFoldPortable(sums, a []float32) {
	for part := range slices.Chunk(a, len(sums)) {
		for i, x := range part {
			sums[i] += x
		}
	}
}

func lanePeakPortable(dst, a []float32) {
	peaks := [Lanes]float32(a)
	for i, x := range a {
		peaks[i%Lanes] = max(peaks[i%Lanes], x)
	}
	copy(dst, peaks[:])
}
