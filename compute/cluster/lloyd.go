package cluster

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// lloyd is Lloyd's algorithm, with Hamerly's bound to spare it most of its
// reading: a row keeps its label until the centres have moved by as much as the
// margin between its two nearest ones, so only then is it looked at again.
type lloyd struct {
	x, centres kernel.Matrix
	squares    []float32 // each row's squared length
	ranker     *ranker

	labels []int32   // at first one past the last cluster, which never drifts
	drift  []float32 // by cluster: the most that its rows' margins have shrunk since the start
	due    []float32 // by row: the drift at which its margin is used up

	total   tally
	changes []tally // by chunk
}

// A tally holds each cluster's sum of rows and, after it, their count.
type tally [][]float64

func newTally(k, cols int) tally { return kernel.Grid(k, cols+1) }

func (t tally) add(label int32, row []float32, sign float64) {
	kernel.Accumulate(t[label], row, sign)
	t[label][len(row)] += sign
}

// refine runs at most rounds rounds of assigning and averaging from the given
// centres, which it overwrites. It stops early once the centres' squared moves
// sum to no more than tolerance. A cluster that empties keeps its centre.
func refine(x kernel.Matrix, squares []float32, centres kernel.Matrix, rounds int, tolerance float32) Clustering {
	l := newLloyd(x, squares, centres)
	for range rounds {
		parallel.Chunks(x.Rows, chunkRows, l.reassign)
		if l.average() <= tolerance {
			break
		}
	}
	return l.result()
}

func newLloyd(x kernel.Matrix, squares []float32, centres kernel.Matrix) *lloyd {
	l := &lloyd{
		x: x, centres: centres, squares: squares, ranker: newRanker(centres),
		labels: slices.Repeat([]int32{int32(centres.Rows)}, x.Rows),
		drift:  make([]float32, centres.Rows+1), due: make([]float32, x.Rows),
		total: newTally(centres.Rows, x.Cols),
	}
	for first := 0; first < x.Rows; first += chunkRows {
		l.changes = append(l.changes, newTally(centres.Rows, x.Cols))
	}
	return l
}

// reassign relabels the rows of one chunk that are due, and tallies the changes.
func (l *lloyd) reassign(worker, first, end int) {
	changes := l.changes[first/chunkRows]
	l.ranker.rank(worker, l.x, func(rows []int) int { return l.dueRows(rows, first, end) }, func(rows []int, ranks *ranks) {
		var moved [batchRows]int
		for _, i := range moved[:l.renew(&moved, rows, ranks)] {
			row, label := rows[i], int32(ranks.which[i])
			if old := l.labels[row]; int(old) < l.centres.Rows {
				changes.add(old, l.x.Row(row), -1)
			}
			changes.add(label, l.x.Row(row), 1)
			l.labels[row] = label
		}
	})
}

// renew sets when the rows of a batch are next due, and lists those whose label changes.
func (l *lloyd) renew(moved *[batchRows]int, rows []int, ranks *ranks) (count int) {
	var nearest, margins [batchRows]float32
	for i, row := range rows {
		nearest[i] = l.squares[row]
	}
	kernel.LaneRoot(margins[:], ranks.second, nearest[:])
	kernel.LaneRoot(nearest[:], ranks.nearest, nearest[:])
	kernel.LaneSubtract(margins[:], margins[:], nearest[:])
	labels, drift, due, which := l.labels, l.drift, l.due, ranks.which[:len(rows)]
	for i, row := range rows {
		label := int32(which[i])
		due[row], moved[count] = drift[label]+margins[i], i
		if label != labels[row] {
			count++
		}
	}
	return count
}

func (l *lloyd) dueRows(rows []int, first, end int) (count int) {
	drift, due := l.drift, l.due[first:end]
	for i, label := range l.labels[first:end] {
		// The difference's sign bit does the counting, as a branch here is unpredictable.
		rows[count] = first + i
		count += int(^math.Float32bits(drift[label]-due[i]) >> 31)
	}
	return count
}

// average moves each centre to the mean of its rows, and returns the sum of the squared moves.
func (l *lloyd) average() (moved float32) {
	moves := make([]float32, l.centres.Rows)
	for c, sums := range l.total {
		for _, changes := range l.changes {
			floats.Add(sums, changes[c])
			clear(changes[c])
		}
		centre := l.centres.Row(c)
		if count := sums[len(centre)]; count > 0 {
			for j, old := range centre {
				centre[j] = float32(sums[j] / count)
				moves[c] += (centre[j] - old) * (centre[j] - old)
			}
		}
		moved += moves[c]
	}
	for c, own := range moves {
		moves[c] = 0
		l.drift[c] += root(own) + root(slices.Max(moves))
		moves[c] = own
	}
	l.ranker.setCentres(l.centres)
	return moved
}

func (l *lloyd) result() Clustering {
	labels, inertias := make([]int, l.x.Rows), make([]float64, len(l.changes))
	l.ranker.rankAll(l.x, func(rows []int, ranks *ranks) {
		var inertia float64
		for i, row := range rows {
			labels[row] = int(ranks.which[i])
			inertia += float64(l.squares[row] + ranks.nearest[i])
		}
		inertias[rows[0]/chunkRows] += inertia
	})
	return Clustering{l.centres, labels, max(floats.Sum(inertias), 0)}
}
