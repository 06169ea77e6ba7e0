package kernel

import (
	"math"
	"math/bits"
	"slices"
)

// Least returns the indices of the count least values, in rising order of value
// and then of index. It passes over NaN and +Inf, and is far quicker than a sort
// when count is small.
func Least(values []float32, count int) []int {
	kept, bar := make([]uint64, 0, 2*count+1), float32(math.Inf(1))
	prune := func() {
		placeAt(kept, count-1)
		kept = kept[:min(count, len(kept))]
	}
	for i := firstBelow(values, 0, bar); i < len(values); i = firstBelow(values, i+1, bar) {
		value := values[i]
		if kept = append(kept, sortKey(value)<<32|uint64(i)); len(kept) == cap(kept) {
			prune()
			bar = values[uint32(kept[count-1])]
		}
	}
	prune()
	slices.Sort(kept)
	indices := make([]int, len(kept))
	for i, key := range kept {
		indices[i] = int(uint32(key))
	}
	return indices
}

// firstBelow returns the first index from start on whose value is below the bar, or else the length.
func firstBelow(values []float32, start int, bar float32) int {
	var index [1]int
	findBelow(index[:], values[start:], bar)
	return start + index[0]
}

func findBelowPortable(index []int, values []float32, bar float32) {
	if index[0] = slices.IndexFunc(values, func(value float32) bool { return value < bar }); index[0] < 0 {
		index[0] = len(values)
	}
}

// placeAt moves to its place the key of a given rank, if there is one, with the lesser ones before it. The keys all differ.
func placeAt(keys []uint64, rank int) {
	for 0 <= rank && rank < len(keys) {
		last := len(keys) - 1
		pivot, below := keys[last/2], 0
		keys[last/2] = keys[last]
		for i, key := range keys[:last] {
			keys[i], keys[below] = keys[below], key
			_, isBelow := bits.Sub64(key, pivot, 0) // a branch would be guessed wrongly half of the time
			below += int(isBelow)
		}
		keys[last], keys[below] = keys[below], pivot
		if rank <= below {
			keys = keys[:below]
		} else {
			keys, rank = keys[below+1:], rank-below-1
		}
	}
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
