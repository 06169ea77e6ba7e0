// Package subset chooses elements of slices: by index, by a condition, at random or evenly.
package subset

import "math/rand/v2"

// Pick returns the elements at the given indices.
func Pick[T any](items []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}

// All returns the indices of n items.
func All(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// Where returns the indices of the items for which a condition holds.
func Where[T any](items []T, holds func(T) bool) []int {
	var indices []int
	for i, item := range items {
		if holds(item) {
			indices = append(indices, i)
		}
	}
	return indices
}

// Draw returns the indices of count among n items, at random and rising, or of all if there are no more.
func Draw(n, count int, rng *rand.Rand) []int {
	if n <= count {
		return All(n)
	}
	indices := make([]int, 0, count)
	for i := range n {
		if rng.IntN(n-i) < count-len(indices) {
			indices = append(indices, i)
		}
	}
	return indices
}

// Stratified draws one index from each of count equal stretches of n items, or all if there
// are no more. Even steps could fall in time with a cycle.
func Stratified(n, count int, rng *rand.Rand) []int {
	if n <= count {
		return All(n)
	}
	indices := make([]int, count)
	for i := range indices {
		first, end := i*n/count, (i+1)*n/count
		indices[i] = first + rng.IntN(end-first)
	}
	return indices
}

// Sample returns count of the items at random, in their order, or all if there are no more.
func Sample[T any](items []T, count int, rng *rand.Rand) []T {
	return Pick(items, Draw(len(items), count, rng))
}

// Spread returns count of the items, evenly spaced, or all if there are no more.
func Spread[T any](items []T, count int) []T {
	spread := make([]T, min(count, len(items)))
	for i := range spread {
		spread[i] = items[i*len(items)/len(spread)]
	}
	return spread
}
