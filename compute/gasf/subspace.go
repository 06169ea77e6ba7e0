package gasf

import (
	"math"
	"math/rand/v2"

	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/subset"
)

const (
	pilotWindows = 1 << 15 // the sample that chooses the subspace
	modeCount    = 8
)

// fitSubspace finds the components in two stages. A sample picks, for each
// channel, a few more orthonormal directions than a window has points. Then one
// pass over every window gives the covariance along them all.
func fitSubspace(s Series, starts []int, components int) *PCA {
	sample := subset.Pick(starts, subset.Stratified(len(starts), pilotWindows, rand.New(rand.NewPCG(0, 0))))
	p := &PCA{Mean: make([]float32, len(s.Channels)*s.Points*s.Points), Bases: make([]basis, len(s.Channels))}
	parallel.For(len(p.Bases), func(_, c int) { p.Bases[c] = pilot(s, c, sample, picture(p.Mean, c, s.Points)) })
	edges := []int{0} // where each channel's directions start
	for c, b := range p.Bases {
		edges = append(edges, edges[c]+b.Weights.Cols)
	}
	mean, within := covariance(starts, edges[len(p.Bases)], func(r *reader, rows kernel.Matrix, starts []int) {
		for c := range p.Bases {
			r.project(rows.Columns(edges[c], edges[c+1]), s, c, &p.Bases[c], starts, kernel.Finish{})
		}
	})
	squares, axes := kernel.Eigen(within)
	for c := range p.Bases {
		b, first, end := &p.Bases[c], edges[c], edges[c+1]
		b.Dictionary.draw(picture(p.Mean, c, s.Points), product(b.Weights, kernel.Dense(mean[first:], end-first, 1)).Data)
		b.Dictionary.centreOn(picture(p.Mean, c, s.Points))
		b.Weights = product(b.Weights, axes.Slice(0, components).Columns(first, end).T())
	}
	p.setVariances(squares[:components], len(starts), s, sample)
	return p
}

// pilot returns one channel's leading directions on the sample, and sets its mean picture.
func pilot(s Series, channel int, sample []int, mean kernel.Matrix) basis {
	cos, sin := meanSquares(s, channel, sample)
	kernel.Copy(mean, combine(cos, -1, sin))
	b := basis{Dictionary: leadingFeatures(combine(cos, 1, sin))}
	b.Dictionary.centreOn(mean)
	b.Weights = b.Dictionary.orthonormal()
	_, within := covariance(sample, b.Weights.Cols, func(r *reader, rows kernel.Matrix, starts []int) {
		r.project(rows, s, channel, &b, starts, kernel.Finish{})
	})
	_, axes := kernel.Eigen(within)
	keep := min(kernel.RoundUp(s.Points+4, 16), axes.Rows) // in whole vectors
	b.Weights = product(b.Weights, axes.Slice(0, keep).T())
	return b
}

// leadingFeatures is the dictionary that carries a picture's leading variance:
// its row sums, its diagonal, the pixels beside that (where a trend shows), and
// its pairs of modes. The modes are the shapes in which windows vary most about
// their own level, so they adapt to the data: slow swings for a persistent
// channel, sines for a periodic one.
func leadingFeatures(square kernel.Matrix) dictionary {
	n := square.Rows
	demean := kernel.NewMatrix(n, n)
	modes := kernel.NewMatrix(1+min(modeCount, n-1), n)
	for i := range n {
		modes.Data[i] = float32(1 / math.Sqrt(float64(n)))
		for j := range n {
			demean.Row(i)[j] = -1 / float32(n)
		}
		demean.Row(i)[i]++
	}
	_, shapes := kernel.Eigen(product(demean, product(square, demean)))
	copy(modes.Data[n:], shapes.Data)
	d := newDictionary(n, modes)
	for i := range n {
		d.Pairs = append(d.Pairs, [2]int{i, n}, [2]int{i, i})
		if i > 0 {
			d.Pairs = append(d.Pairs, [2]int{i - 1, i})
		}
	}
	d.pairUp(n + 1)
	return d
}

// orthonormal returns columns of weights whose patterns are an orthonormal basis for those of the features.
func (d *dictionary) orthonormal() kernel.Matrix {
	dots, gram := product(d.Vectors, d.Vectors.T()), kernel.NewMatrix(len(d.Pairs), len(d.Pairs))
	for f, a := range d.Pairs {
		for g, b := range d.Pairs {
			gram.Row(f)[g] = (dots.At(a[0], b[0])*dots.At(a[1], b[1]) + dots.At(a[0], b[1])*dots.At(a[1], b[0])) / 2
		}
	}
	squares, axes := kernel.Eigen(gram)
	rank := 0
	for ; rank < len(squares) && squares[rank] > 1e-3; rank++ { // the rest are redundant, or too nearly so for float32
		kernel.Scale(axes.Row(rank), float32(1/math.Sqrt(squares[rank])))
	}
	weights := kernel.NewMatrix(len(d.Pairs), rank)
	kernel.Copy(weights, axes.Slice(0, rank).T())
	return weights
}
