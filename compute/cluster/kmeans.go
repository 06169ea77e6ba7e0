package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/subset"
)

const (
	maxRounds   = 300
	sampleRows  = 1 << 15 // restarts compete on this many rows
	settledMove = 1e-4    // centres have settled when their squared moves sum to this share of a column's variance
)

// A Clustering is the outcome of k-means.
type Clustering struct {
	Centres kernel.Matrix
	Labels  []int   // each row's nearest centre
	Inertia float64 // the sum of squared distances to those centres
}

// KMeans clusters the rows of x from the best of some greedy k-means++ starts.
// With many rows the starts compete on a sample, and the winner is refined on all.
func KMeans(x kernel.Matrix, k, restarts int, rng *rand.Rand) (Clustering, error) {
	if k < 1 || k > min(x.Rows, sampleRows) {
		return Clustering{}, fmt.Errorf("k-means cannot make %d clusters of %d rows", k, x.Rows)
	}
	if restarts < 1 {
		return Clustering{}, fmt.Errorf("k-means needs at least one start, not %d", restarts)
	}
	squares := squaredLengths(x)
	if slices.ContainsFunc(squares, func(square float32) bool { return !(square <= math.MaxFloat32) }) {
		return Clustering{}, errors.New("k-means was given a missing or infinite value")
	}
	if x.Rows <= sampleRows {
		return bestStart(x, squares, k, restarts, rng), nil
	}
	sample := kernel.Pick(x, subset.Stratified(x.Rows, sampleRows, rng))
	best := bestStart(sample, squaredLengths(sample), k, restarts, rng)
	return refine(x, squares, best.Centres, maxRounds, tolerance(sample)), nil
}

// Refine runs k-means from the given centres until they settle.
func Refine(x, centres kernel.Matrix) Clustering {
	start := kernel.NewMatrix(centres.Rows, centres.Cols)
	kernel.Copy(start, centres)
	return refine(x, squaredLengths(x), start, maxRounds, tolerance(x))
}

func bestStart(x kernel.Matrix, squares []float32, k, restarts int, rng *rand.Rand) Clustering {
	generators := make([]*rand.Rand, restarts)
	for i := range generators {
		generators[i] = rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	}
	var columns kernel.Packed
	columns.Pack(x.T())
	results, settled := make([]Clustering, restarts), tolerance(x)
	parallel.For(restarts, func(_, i int) {
		results[i] = refine(x, squares, seed(x, &columns, squares, k, generators[i]), maxRounds, settled)
	})
	return slices.MinFunc(results, func(a, b Clustering) int { return cmp.Compare(a.Inertia, b.Inertia) })
}

func tolerance(x kernel.Matrix) float32 {
	sums, square := make([]float64, x.Cols), 0.0
	for i := range x.Rows {
		kernel.Accumulate(sums, x.Row(i), 1/float64(x.Rows))
		square += float64(kernel.Dot(x.Row(i), x.Row(i))) / float64(x.Rows)
	}
	return float32(settledMove * max(square-floats.Dot(sums, sums), 0) / float64(x.Cols))
}

// seed is greedy k-means++: each centre is the best of a few rows, drawn in
// proportion to their squared distance from the centres so far.
func seed(x kernel.Matrix, columns *kernel.Packed, squares []float32, k int, rng *rand.Rand) kernel.Matrix {
	trials := 2 + int(math.Log(float64(k)))
	products := kernel.NewMatrix(trials, x.Rows)
	nearest := slices.Repeat([]float32{math.MaxFloat32}, x.Rows)
	cumulative := make([]float64, x.Rows)
	candidates, chosen := []int{rng.IntN(x.Rows)}, []int(nil)
	for {
		kernel.MulPacked(products.Slice(0, len(candidates)), kernel.Pick(x, candidates), columns, kernel.Finish{})
		costs := make([]float64, len(candidates))
		for t, candidate := range candidates {
			distances, cost := products.Row(t), 0.0
			for i, product := range distances {
				distances[i] = min(nearest[i], max(squares[i]+squares[candidate]-2*product, 0))
				cost += float64(distances[i])
			}
			costs[t] = cost
		}
		best := floats.MinIdx(costs)
		if chosen = append(chosen, candidates[best]); len(chosen) == k {
			return kernel.Pick(x, chosen)
		}
		copy(nearest, products.Row(best))
		var total float64
		for i, distance := range nearest {
			total += float64(distance)
			cumulative[i] = total
		}
		candidates = make([]int, trials)
		for t := range candidates {
			candidates[t], _ = slices.BinarySearch(cumulative, rng.Float64()*total)
		}
	}
}
