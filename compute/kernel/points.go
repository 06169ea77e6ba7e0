package kernel

import "math"

// Pick returns a copy of the given rows of x.
func Pick(x Matrix, rows []int) Matrix {
	picked := NewMatrix(len(rows), x.Cols)
	for i, row := range rows {
		copy(picked.Row(i), x.Row(row))
	}
	return picked
}

// PickedMultiple is what both sides of MulPicked's result must be a multiple of.
const PickedMultiple = 16

// MulPicked sets c to Pick(a, rows) * b without that copy, for as many rows as
// c has. It starts to fetch the next few, for a later call.
func MulPicked(c, a Matrix, rows []int, b Matrix) {
	a.checkRows(a.Rows, a.Cols)
	b.checkRows(a.Cols, c.Cols)
	c.checkRows(c.Rows, c.Cols)
	if (c.Rows|c.Cols)%PickedMultiple != 0 || a.Cols == 0 {
		panic("kernel: a product of picked rows needs whole tiles")
	}
	for _, row := range rows[:c.Rows:len(rows)] {
		if uint(row) >= uint(a.Rows) {
			panic("kernel: no such row")
		}
	}
	width := PickedMultiple
	if active == AVX2 {
		width /= 2
	}
	for i := 0; i < c.Rows; i += pickedRows {
		for j := 0; j < c.Cols; j += width {
			mulPicked(c.Data[i*c.Stride+j:], c.Stride, a.Data, a.Stride, rows[i:], b.Data[j:], b.Stride, a.Cols)
		}
	}
}

// pickedRows is how many rows mulPicked takes.
const pickedRows = 8

func mulPickedPortable(c []float32, cStride int, a []float32, aStride int, rows []int, b []float32, bStride, depth int) {
	for i, row := range rows[:pickedRows] {
		panel(c[i*cStride:], cStride, a[row*aStride:], aStride, 1, b, bStride, nil, 0, 1, PickedMultiple, depth, 0)
	}
}

// TwoLeast finds each column's least and second least value, and the first row that holds the least.
func TwoLeast(least, second, which []float32, x Matrix) {
	x.checkRows(x.Rows, x.Cols)
	twoLeast(least[:x.Cols], second[:x.Cols], which[:x.Cols], x.Data, x.Stride, x.Rows)
}

func twoLeastPortable(least, second, which, x []float32, stride, rows int) {
	for j := range least {
		a, b, row := float32(math.Inf(1)), float32(math.Inf(1)), 0
		for i := range rows {
			if v := x[i*stride+j]; v < a {
				a, b, row = v, a, i
			} else if v < b {
				b = v
			}
		}
		least[j], second[j], which[j] = a, b, float32(row)
	}
}

// RootSums takes the square roots of x, with negative values as zero. It sets
// rowSums to their sums by row, and adds their sums by column to colSums.
func RootSums(rowSums, colSums []float32, x Matrix) {
	x.checkRows(x.Rows, x.Cols)
	rootSums(rowSums[:x.Rows], colSums[:x.Cols], x.Data, x.Stride)
}

func rootSumsPortable(rowSums, colSums, x []float32, stride int) {
	for i := range rowSums {
		var sums partialSums
		for j, square := range x[i*stride:][:len(colSums)] {
			root := sqrt(max(square, 0))
			sums[j&15] += root
			colSums[j] += root
		}
		rowSums[i] = sums.total()
	}
}

// Repulsion sums q² d and q over the points (xs, ys), where d leads from each
// to (x, y) and q = 1 / (1 + |d|²): the two sums of t-SNE's gradient.
func Repulsion(xs, ys []float32, x, y float32) (forceX, forceY, total float32) {
	var result [3]float32
	repulsion(result[:], xs, ys[:len(xs)], x, y)
	return result[0], result[1], result[2]
}

func repulsionPortable(result, xs, ys []float32, x, y float32) {
	var forceX, forceY, total partialSums
	for i := range xs {
		dx, dy := x-xs[i], y-ys[i]
		q := 1 / (1 + dx*dx + dy*dy)
		forceX[i&15] += q * q * dx
		forceY[i&15] += q * q * dy
		total[i&15] += q
	}
	result[0], result[1], result[2] = forceX.total(), forceY.total(), total.total()
}
