package kernel

import (
	"fmt"
	"unsafe"
)

// A Matrix is a view of float32s: element (i, j) is Data[i*Stride+j*Step].
// Rows of a matrix that is only read may overlap, or repeat with Stride 0.
type Matrix struct {
	Data         []float32
	Rows, Cols   int
	Stride, Step int
}

// NewMatrix returns a dense matrix of zeros.
func NewMatrix(rows, cols int) Matrix { return Dense(Floats(rows*cols), rows, cols) }

// Dense views data as rows that follow one another.
func Dense(data []float32, rows, cols int) Matrix { return Strided(data, rows, cols, cols) }

// Strided views data as rows that start stride apart.
func Strided(data []float32, rows, cols, stride int) Matrix {
	return Matrix{data, rows, cols, stride, 1}
}

// Floats returns n zeros that start on a cache line, where vectors load fastest.
func Floats(n int) []float32 {
	const line = 16
	data := make([]float32, n+line-1)
	preferHugePages(data)
	skip := int(-uintptr(unsafe.Pointer(&data[0])) / 4 % line)
	return data[skip : skip+n : skip+n]
}

// T views the transpose.
func (m Matrix) T() Matrix { return Matrix{m.Data, m.Cols, m.Rows, m.Step, m.Stride} }

// At returns element (i, j).
func (m Matrix) At(i, j int) float32 { return m.Data[i*m.Stride+j*m.Step] }

// Row returns row i of a matrix whose Step is 1.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// Slice views the rows from first up to end.
func (m Matrix) Slice(first, end int) Matrix {
	m.Data, m.Rows = m.Data[min(first*m.Stride, len(m.Data)):], end-first
	return m
}

// Columns views the columns from first up to end.
func (m Matrix) Columns(first, end int) Matrix {
	m.Data, m.Cols = m.Data[min(first*m.Step, len(m.Data)):], end-first
	return m
}

// check guards the assembly, which has no bounds checks of its own.
func (m *Matrix) check(rows, cols int) {
	outside := rows > 0 && cols > 0 && (rows-1)*m.Stride+(cols-1)*m.Step >= len(m.Data)
	if m.Rows != rows || m.Cols != cols || rows|cols|m.Stride|m.Step < 0 || outside {
		panic(fmt.Sprintf("kernel: want %d x %d, have %d x %d with stride %d and step %d over %d values",
			rows, cols, m.Rows, m.Cols, m.Stride, m.Step, len(m.Data)))
	}
}

// checkRows is check for a matrix whose rows must be contiguous.
func (m *Matrix) checkRows(rows, cols int) {
	m.check(rows, cols)
	if m.Step != 1 && cols > 1 {
		panic("kernel: this matrix cannot be a transposed view")
	}
}

// Copy sets dst, whose Step is 1, to src, which it does not overlap. Copy(dst, src.T()) transposes.
func Copy(dst, src Matrix) {
	src.check(src.Rows, src.Cols)
	dst.checkRows(src.Rows, src.Cols)
	if src.Step == 1 && src.Cols > 2 {
		copyRows(dst.Data, dst.Stride, src.Data, src.Stride, src.Rows, src.Cols)
		return
	}
	var rows, cols int // the corner that whole vectors cover
	if src.Stride == 1 {
		rows, cols = src.Rows&^3, src.Cols&^(pathTraits[active].lanes-1)
	}
	const block = 64 // source lines that stay in cache while they are used up
	for j := 0; j < cols && rows > 0; j += block {
		transpose(dst.Data[j:], dst.Stride, src.Data[j*src.Step:], src.Step, min(block, cols-j), rows)
	}
	for j := cols; j < src.Cols; j++ {
		for i := range rows {
			dst.Data[i*dst.Stride+j] = src.Data[i*src.Stride+j*src.Step]
		}
	}
	for i := rows; i < src.Rows; i++ {
		for j := range src.Cols {
			dst.Data[i*dst.Stride+j] = src.Data[i*src.Stride+j*src.Step]
		}
	}
}

func copyRowsPortable(dst []float32, dstStride int, src []float32, srcStride, rows, cols int) {
	for i := range rows {
		copy(dst[i*dstStride:][:cols], src[i*srcStride:])
	}
}
