package sheet

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

// boundariesAVX2 is portableBoundaries for at least one stride.
//
//go:noescape
func boundariesAVX2(starts, rowEnds []uint32, text []byte, separator byte, base uint32) (cells, rows int)

func boundaries(starts, rowEnds []uint32, text []byte, separator byte, base uint32) (cells, rows int) {
	if !hasAVX2 || len(text) < stride {
		return portableBoundaries(starts, rowEnds, text, separator, base)
	}
	return boundariesAVX2(starts, rowEnds, text, separator, base)
}

// numbersAVX2 is portableNumbers for a multiple of four words.
//
//go:noescape
func numbersAVX2(dst []float64, words []uint64, mark byte) (all bool)

func numbers(dst []float64, words []uint64, mark byte) (all bool) {
	fours := len(words) &^ 3
	if !hasAVX2 || fours == 0 {
		return portableNumbers(dst, words, mark)
	}
	all = numbersAVX2(dst[:fours], words[:fours], mark)
	return portableNumbers(dst[fours:], words[fours:], mark) && all
}
