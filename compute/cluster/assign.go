package cluster

import (
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// batchRows is how many rows are compared with the centres at once: few enough for the first-level cache.
const batchRows = 64

// Assign returns the nearest centre to each row; of equally near ones, the first.
func Assign(x, centres kernel.Matrix) []int {
	labels := make([]int, x.Rows)
	newRanker(centres).rankAll(x, func(rows []int, ranks *ranks) {
		for i, row := range rows {
			labels[row] = int(ranks.which[i])
		}
	})
	return labels
}

// A ranker finds the two nearest centres to rows x, by |c|² - 2 c·x.
type ranker struct {
	weights kernel.Matrix // a column for each centre, padded to whole tiles
	offsets kernel.Matrix // a row for each centre
	workers []ranks
}

// ranks describes a batch of rows. Its squared distances lack each row's own squared length.
type ranks struct {
	nearest, second, which []float32

	rows             []int // room for a chunk's, and their padding
	products, scores kernel.Matrix
}

func newRanker(centres kernel.Matrix) *ranker {
	width := kernel.RoundUp(centres.Rows, kernel.PickedMultiple)
	r := &ranker{
		weights: kernel.NewMatrix(centres.Cols, width),
		offsets: kernel.NewMatrix(centres.Rows, batchRows),
		workers: make([]ranks, parallel.Workers()),
	}
	for i := range r.workers {
		r.workers[i] = ranks{
			nearest: kernel.Floats(batchRows), second: kernel.Floats(batchRows), which: kernel.Floats(batchRows),
			rows:     make([]int, chunkRows),
			products: kernel.NewMatrix(batchRows, width), scores: kernel.NewMatrix(width, batchRows),
		}
	}
	r.setCentres(centres)
	return r
}

func (r *ranker) setCentres(centres kernel.Matrix) {
	kernel.Copy(r.weights.Columns(0, centres.Rows), centres.T())
	kernel.Scale(r.weights.Data, -2)
	for c, square := range squaredLengths(centres) {
		for i := range batchRows {
			r.offsets.Row(c)[i] = square
		}
	}
}

// rank visits, in order and a batch at a time, the rows of x that choose
// writes. choose is given room for a chunk, and returns how many it wrote.
func (r *ranker) rank(worker int, x kernel.Matrix, choose func(rows []int) int, visit func(rows []int, ranks *ranks)) {
	w, k := &r.workers[worker], r.offsets.Rows
	count := choose(w.rows)
	padded := w.rows[:kernel.RoundUp(count, kernel.PickedMultiple)]
	clear(padded[count:])
	transposed, scores := w.scores.Slice(0, kernel.RoundUp(k, 4)), w.scores.Slice(0, k) // transposing is fastest in fours
	for first := 0; first < count; first += batchRows {
		kernel.MulPicked(w.products.Slice(0, min(batchRows, len(padded)-first)), x, padded[first:], r.weights)
		kernel.Copy(transposed, w.products.Columns(0, transposed.Rows).T())
		kernel.LaneAdd(scores.Data, scores.Data[:k*batchRows], r.offsets.Data)
		kernel.TwoLeast(w.nearest, w.second, w.which, scores)
		visit(padded[first:min(first+batchRows, count)], w)
	}
}

// rankAll ranks every row, on all cores. The batches of one chunk are visited in order.
func (r *ranker) rankAll(x kernel.Matrix, visit func(rows []int, ranks *ranks)) {
	parallel.Chunks(x.Rows, chunkRows, func(worker, first, end int) {
		r.rank(worker, x, func(rows []int) int {
			for i := range end - first {
				rows[i] = first + i
			}
			return end - first
		}, visit)
	})
}
