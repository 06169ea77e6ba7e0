package cluster

import (
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// Distances are summed between blocks of rows, a strip at a time.
const blockRows, stripRows = 512, 48

// Silhouette returns the mean over rows of (b - a) / max(a, b), where a is a
// row's mean distance to the rest of its cluster and b that to the nearest other
// cluster. A row scores 0 if it is alone in its cluster or there is no other.
// The time grows with the square of the rows.
func Silhouette(x kernel.Matrix, labels []int) float64 { return Silhouettes(x, [][]int{labels})[0] }

// Silhouettes is Silhouette for several labellings of the same rows, which share their distances.
func Silhouettes(x kernel.Matrix, labellings [][]int) []float64 {
	sizes := make([][]int, len(labellings))
	for l, labels := range labellings {
		for _, label := range labels[:x.Rows] {
			for label >= len(sizes[l]) {
				sizes[l] = append(sizes[l], 0)
			}
			sizes[l][label]++
		}
	}
	blocks := newBlocks(x, labellings, sizes)
	sumDistances(blocks)
	means := make([]float64, len(labellings))
	for l := range means {
		for _, b := range blocks {
			for i := range b.left.Rows {
				means[l] += rowSilhouette(b.sums[l], i, b.labels[l], sizes[l]) / float64(x.Rows)
			}
		}
	}
	return means
}

func rowSilhouette(sums [][]float64, row, label int, sizes []int) float64 {
	within, nearest := sums[label][row]/float64(sizes[label]-1), math.Inf(1)
	for other, size := range sizes {
		if other != label && size > 0 {
			nearest = min(nearest, sums[other][row]/float64(size))
		}
	}
	if sizes[label] == 1 || math.IsInf(nearest, 1) || within == nearest {
		return 0
	}
	return (nearest - within) / max(nearest, within)
}

// A block holds rows that every labelling keeps together, as the two factors of their squared distances.
type block struct {
	labels []int // by labelling
	left   kernel.Matrix
	right  kernel.Packed
	sums   [][][]float64 // by labelling, cluster and row: the summed distance to that cluster's rows
}

func newBlocks(x kernel.Matrix, labellings, sizes [][]int) (blocks []*block) {
	compare := func(i, j int) int {
		for _, labels := range labellings {
			if labels[i] != labels[j] {
				return labels[i] - labels[j]
			}
		}
		return 0
	}
	order := make([]int, x.Rows)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, compare)
	left, right := distanceFactors(x)
	for len(order) > 0 {
		n := 1
		for n < min(blockRows, len(order)) && compare(order[0], order[n]) == 0 {
			n++
		}
		b := &block{left: kernel.Pick(left, order[:n])}
		b.right.Pack(kernel.Pick(right, order[:n]).T())
		for l, labels := range labellings {
			b.labels = append(b.labels, labels[order[0]])
			b.sums = append(b.sums, kernel.Grid(len(sizes[l]), n))
		}
		blocks, order = append(blocks, b), order[n:]
	}
	return blocks
}

// credit adds the distances from each of a block's rows to all of another block.
func (b *block) credit(other *block, distances []float32) {
	for l, label := range other.labels {
		kernel.Accumulate(b.sums[l][label], distances[:b.left.Rows], 1)
	}
}

// sumDistances visits each pair of blocks once, and credits its distances to both.
func sumDistances(blocks []*block) {
	strips := kernel.NewMatrix(parallel.Workers()*stripRows, blockRows)
	outgoing, incoming := kernel.NewMatrix(len(blocks), blockRows), kernel.NewMatrix(parallel.Workers(), blockRows)
	for i, a := range blocks {
		later := blocks[i:]
		parallel.For(len(later), func(worker, j int) {
			b := later[j]
			sumPair(outgoing.Row(j), incoming.Row(worker), a, b, strips.Slice(worker*stripRows, (worker+1)*stripRows))
			if a != b {
				b.credit(a, incoming.Row(worker))
			}
		})
		for j, b := range later {
			a.credit(b, outgoing.Row(j))
		}
	}
}

// sumPair sums the distances from each row of a to all of b, and from each row of b to all of a.
func sumPair(fromA, fromB []float32, a, b *block, scratch kernel.Matrix) {
	clear(fromB)
	for first := 0; first < a.left.Rows; first += stripRows {
		rows := a.left.Slice(first, min(first+stripRows, a.left.Rows))
		squares := scratch.Slice(0, rows.Rows).Columns(0, b.left.Rows)
		kernel.MulPacked(squares, rows, &b.right, kernel.Finish{})
		if a == b {
			for i := range rows.Rows {
				squares.Row(i)[first+i] = 0 // a root would magnify its rounding
			}
		}
		kernel.RootSums(fromA[first:], fromB, squares)
	}
}
