package stats

// ARI returns the adjusted Rand index of two labellings of the same items: 1
// if they make the same groups, and about 0 if they are unrelated.
func ARI(a, b []int) float64 {
	if len(a) != len(b) {
		panic("stats: the labellings differ in length")
	}
	cells := map[[2]int]int64{}
	for i := range a {
		cells[[2]int{a[i], b[i]}]++
	}
	return ariOfCounts(cells)
}

// ariOfCounts sums pairs as integers, so the order of the maps does not matter.
func ariOfCounts(cells map[[2]int]int64) float64 {
	rows, cols, n := map[int]int64{}, map[int]int64{}, int64(0)
	for labels, count := range cells {
		rows[labels[0]] += count
		cols[labels[1]] += count
		n += count
	}
	inBoth, inA, inB := pairsWithin(cells), pairsWithin(rows), pairsWithin(cols)
	if inBoth == inA && inBoth == inB {
		return 1
	}
	expected := inA * inB / float64(n*(n-1)/2)
	return (inBoth - expected) / ((inA+inB)/2 - expected)
}

func pairsWithin[Group comparable](sizes map[Group]int64) float64 {
	var pairs int64
	for _, n := range sizes {
		pairs += n * (n - 1) / 2
	}
	return float64(pairs)
}
