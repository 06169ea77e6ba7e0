package kernel

import (
	"math"
	"slices"
)

// AddScaled adds scale * x to y.
func AddScaled(y, x []float32, scale float32) { addScaled(y, x[:len(y)], scale) }

func addScaledPortable(y, x []float32, scale float32) {
	for i := range y {
		y[i] += scale * x[i]
	}
}

// Scale multiplies x by factor.
func Scale(x []float32, factor float32) { scaleBy(x, factor) }

func scaleByPortable(x []float32, factor float32) {
	for i := range x {
		x[i] *= factor
	}
}

// Grid returns rows of float64 zeros, such as Accumulate adds to.
func Grid(rows, cols int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, rows*cols), cols))
}

// Accumulate adds weight * x to the first of sums, whose float64s keep a long sum accurate.
func Accumulate(sums []float64, x []float32, weight float64) {
	whole := len(x) &^ 7
	accumulate(sums[:whole], x, weight)
	accumulatePortable(sums[whole:len(x)], x[whole:], weight)
}

func accumulatePortable(sums []float64, x []float32, weight float64) {
	for i := range sums {
		sums[i] += weight * float64(x[i])
	}
}

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 {
	var result [1]float32
	dot(result[:], x, y[:len(x)])
	return result[0]
}

func dotPortable(result, x, y []float32) {
	var sums partialSums
	for i := range x {
		sums[i&15] += x[i] * y[i]
	}
	result[0] = sums.total()
}

// partialSums are the lanes of a vector, so that a sum is taken in the assembly's order.
type partialSums [16]float32

func (s *partialSums) total() float32 {
	for half := len(s) / 2; half > 0; half /= 2 {
		for i := range half {
			s[i] += s[half+i]
		}
	}
	return s[0]
}

// transposePortable takes a src whose rows are a whole number of vectors, and whose columns a multiple of four.
func transposePortable(dst []float32, dstStride int, src []float32, srcStride, rows, cols int) {
	for j := 0; j < cols; j += 4 {
		for i := range rows {
			for k, x := range src[i*srcStride+j:][:4] {
				dst[(j+k)*dstStride+i] = x
			}
		}
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
