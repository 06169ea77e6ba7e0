package probe

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Scaled returns a row for each window: the scaled points from which its pictures are made.
func Scaled(pictures gasf.Series, starts []int) kernel.Matrix {
	x := kernel.NewMatrix(len(starts), len(pictures.Channels)*pictures.Points)
	for i, start := range starts {
		pictures.Scaled(x.Row(i), start)
	}
	return x
}

// Pixels returns the linear reader of all pixels of the hours' pictures. The hours have the given starts.
func (l Linear) Pixels(pictures gasf.Series, starts []int) Reader {
	return func(task Task) ([]int, error) {
		fit, score := subset.Pick(starts, task.Fit.Rows), subset.Pick(starts, task.Score.Rows)
		s := pixelScale(pictures, fit)
		return l.read(newPixels(pictures, fit, s), task.Fit.Labels, newPixels(pictures, score, s))
	}
}

func pixelScale(pictures gasf.Series, starts []int) scale {
	picture := make([]float32, len(pictures.Channels)*pictures.Points*pictures.Points)
	return newScale(len(starts), len(picture), func(i int) []float32 {
		pictures.Picture(picture, starts[i])
		return picture
	})
}

// pixels is a stats.Design of standardised pictures that never holds one. A picture is x xᵀ - s sᵀ,
// so weights W give it xᵀWx - sᵀWs, and a weighted sum of pictures is a product of two matrices.
type pixels struct {
	scale
	points int
	x, s   kernel.Matrix // a row for each window, channel by channel
}

// blockWindows is how many windows are multiplied at a time: few enough to stay in the cache.
const blockWindows = 512

func newPixels(pictures gasf.Series, starts []int, s scale) pixels {
	x := Scaled(pictures, starts)
	sin := kernel.NewMatrix(x.Rows, x.Cols)
	kernel.Angles(x, sin, slices.Repeat([]float32{-1}, x.Cols), slices.Repeat([]float32{1}, x.Cols))
	return pixels{s, pictures.Points, x, sin}
}

func (p pixels) Dims() (samples, features int) { return p.x.Rows, len(p.means) }

func (p pixels) Mul(dst, weights []float64) {
	weights = floats.MulTo(make([]float64, len(weights)), weights, p.factors)
	narrow, offset := Narrow(weights), floats.Dot(weights, p.means)
	for i := range dst {
		dst[i] = -offset
	}
	p.each(func(int) []float32 { return narrow }, func(w *kernel.Workspace, first int, sign float64, factor, scratch, square kernel.Matrix) {
		w.Mul(scratch, factor, square, kernel.Finish{})
		for i := range factor.Rows {
			dst[first+i] += sign * float64(kernel.Dot(scratch.Row(i), factor.Row(i)))
		}
	})
}

func (p pixels) MulTransposed(dst, errs []float64) {
	sums := kernel.NewMatrix((len(errs)+blockWindows-1)/blockWindows, len(dst))
	p.each(sums.Row, func(w *kernel.Workspace, first int, sign float64, factor, scratch, square kernel.Matrix) {
		kernel.Copy(scratch, factor)
		for i := range factor.Rows {
			kernel.Scale(scratch.Row(i), float32(sign*errs[first+i]))
		}
		w.Mul(square, factor.T(), scratch, kernel.Finish{Add: square})
	})
	floats.ScaleTo(dst, -floats.Sum(errs), p.means)
	for block := range sums.Rows {
		kernel.Accumulate(dst, sums.Row(block), 1)
	}
	floats.Mul(dst, p.factors)
}

// each visits x and then s of each channel, in each block of windows from first on, with scratch
// space of their shape and that channel's square of the block's picture. Blocks run at once.
func (p pixels) each(picture func(block int) []float32, visit func(w *kernel.Workspace, first int, sign float64, factor, scratch, square kernel.Matrix)) {
	n := p.points
	workspaces, scratches := make([]kernel.Workspace, parallel.Workers()), kernel.NewMatrix(parallel.Workers(), blockWindows*n)
	parallel.Chunks(p.x.Rows, blockWindows, func(worker, first, end int) {
		scratch := kernel.Dense(scratches.Row(worker), end-first, n)
		for column := 0; column < p.x.Cols; column += n {
			square := kernel.Dense(picture(first / blockWindows)[column*n:], n, n)
			visit(&workspaces[worker], first, 1, p.x.Slice(first, end).Columns(column, column+n), scratch, square)
			visit(&workspaces[worker], first, -1, p.s.Slice(first, end).Columns(column, column+n), scratch, square)
		}
	})
}
