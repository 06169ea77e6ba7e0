package kernel

import (
	"math"
	"slices"
)

// Least returns the indices of the count least values, in rising order of value
// and then of index. It passes over NaN and +Inf, and is far quicker than a sort
// when count is small.
func Least(values []float32, count int) []int {
	kept, bar := make([]uint64, 0, 2*count+1), float32(math.Inf(1))
	prune := func() {
		slices.Sort(kept)
		kept = kept[:min(count, len(kept))]
	}
	for i, value := range values {
		if !(value < bar) {
			continue
		}
		if kept = append(kept, sortKey(value)<<32|uint64(i)); len(kept) == cap(kept) {
			prune()
			bar = values[uint32(kept[count-1])]
		}
	}
	prune()
	indices := make([]int, len(kept))
	for i, key := range kept {
		indices[i] = int(uint32(key))
	}
	return indices
}

// sortKey maps floats to 32-bit integers in the same order.
func sortKey(x float32) uint64 {
	const zero = 1 << 31
	size := uint64(math.Float32bits(x) &^ zero)
	if x < 0 {
		return zero - size
	}
	return zero + size
}
