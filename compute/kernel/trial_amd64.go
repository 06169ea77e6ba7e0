package kernel

import (
	"math"
	"runtime"
	"slices"
)

// pairsAgree tries whether this processor sums the products of pairs as Intel's manual says: like two
// fused multiply-adds, the upper halves first, with denormal numbers taken as zero.
func pairsAgree() bool {
	const rows, width, depth = 8, 32, 4
	program := func(depth int32) []int32 { return []int32{rows, 0, 0, depth, 0, 0, 0, 0} }
	state := uint32(1)
	numbers := func(n int, leastExponent uint32) []float32 {
		values := make([]float32, n)
		for i := range values {
			state = state*1664525 + 1013904223
			values[i] = math.Float32frombits(state&0x877f0000 + leastExponent<<23)
		}
		return values
	}
	runtime.LockOSThread() // the treatment of denormal numbers belongs to the thread
	defer runtime.UnlockOSThread()
	var saved [2]uint32
	agree := true
	// The products are ordinary, then about the least normal number, and then those of denormal numbers.
	for _, exponents := range [][2]uint32{{120, 120}, {56, 56}, {0, 150}, {150, 0}} {
		a, b := numbers(rows*depth, exponents[0]), numbers(depth*width, exponents[1])
		var aPairs [rows * depth / 2]float32
		var bPairs [depth / 2 * width]float32
		var got, want [rows * width]float32
		pairNeighbours(aPairs[:], a)
		pairRows(bPairs[:], b, width)
		runPairSchedule(program(depth/2), got[:], aPairs[:], bPairs[:], nil, width, depth/2, 1, 0, 0, nil, 0)
		flushDenormalsAVX512(saved[:])
		runScheduleAVX512(program(depth), want[:], a, b, nil, width, depth, 1, 0, 0)
		restoreDenormalsAVX512(saved[:])
		agree = agree && slices.Equal(got[:], want[:])
	}
	return agree
}
