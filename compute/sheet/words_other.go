//go:build !amd64

package sheet

func boundaries(starts, rowEnds []uint32, text []byte, separator byte, base uint32) (cells, rows int) {
	return portableBoundaries(starts, rowEnds, text, separator, base)
}

func numbers(dst []float64, words []uint64, mark byte) (all bool) {
	return portableNumbers(dst, words, mark)
}
