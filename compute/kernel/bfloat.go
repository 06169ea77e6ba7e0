package kernel

import (
	"fmt"
	"math"
)

// Round sets dst to src, rounded to bfloat16: the upper half of a float32. Ties go away from zero.
// The product of two such numbers is exact in float32.
func Round(dst, src []float32) { round(dst[:len(src)], src) }

func roundPortable(dst, src []float32) {
	for i, x := range src {
		dst[i] = math.Float32frombits((math.Float32bits(x) + 0x8000) & 0xffff0000)
	}
}

// HasPairs reports whether the active path can work on pairs. A pair is two rounded
// numbers in the room of one float32, the first in the upper half. Sums of their
// products take half the time, and have the bits that they have without pairing.
// The functions that are named after pairs must not be called otherwise.
func HasPairs() bool { return active == AVX512BF16 }

// PairRows rounds rows of 16 or 32 numbers, and makes a row of pairs from every two.
func PairRows(dst, src []float32, width int) {
	checkWidth(width)
	pairRows(dst[:checkPairs(src, 2*width)/2], src, width)
}

// PairNeighbours rounds whole rows of lanes, and makes a pair from every two numbers.
func PairNeighbours(dst, src []float32) { pairNeighbours(dst[:checkPairs(src, Lanes)/2], src) }

// PairLanes turns rows of lanes that PairRows paired into what PairNeighbours would have made of them.
func PairLanes(dst, src []float32) { pairLanes(dst[:checkPairs(src, Lanes)], src) }

// TurnPairs is PairLanes and then a transposition, for count groups of 16 or 32 rows that were
// paired and start stride apart. Each group becomes a row of that width for every two lanes.
func TurnPairs(dst, src []float32, width, stride, count int) {
	checkWidth(width)
	size := width * Lanes / 2
	if count < 1 || stride < 0 {
		panic(fmt.Sprintf("kernel: cannot turn %d groups with a stride of %d", count, stride))
	}
	checkPairs(src[(count-1)*stride:][:size], Lanes)
	turnPairs(dst[:count*size], width, src, stride, count)
}

// FoldPairs is LaneFold for rows that PairRows paired.
func FoldPairs(sums, pairs []float32) {
	checkLanes(pairs, sums)
	checkPairs(sums, 2*Lanes)
	foldPairs(sums, pairs)
}

func checkWidth(width int) {
	if width != 16 && width != 32 {
		panic(fmt.Sprintf("kernel: pairs come in rows of 16 or 32, not %d", width))
	}
}

// checkPairs guards the assembly, and returns the number of values.
func checkPairs(values []float32, unit int) int {
	if !HasPairs() || len(values)%unit != 0 {
		panic(fmt.Sprintf("kernel: the path %v cannot pair %d values in units of %d", active, len(values), unit))
	}
	return len(values)
}
