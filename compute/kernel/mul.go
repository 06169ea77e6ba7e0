package kernel

import (
	"sync"

	"github.com/reprint-reports/reprint/compute/parallel"
)

// A product is computed in blocks that stay in the second-level cache. Only
// blockDepth affects rounding, so every form of Mul gives the same bits.
const (
	blockDepth   = 512
	blockRows    = 96
	cachedValues = 1 << 17
)

// Finish says what happens to a product before it is stored. The zero value stores it as it is.
type Finish struct {
	Add  Matrix // added if it has data: c itself to accumulate, or Repeat(bias, rows)
	ReLU bool   // then negative values become zero
}

// Repeat views one row as a matrix of equal rows.
func Repeat(row []float32, rows int) Matrix { return Strided(row, rows, len(row), 0) }

// Packed is a right-hand operand, rearranged once for many products. It may be
// shared between goroutines.
type Packed struct {
	data       []float32 // panels of width columns, one after another
	rows, cols int
	width      int
}

// Pack copies b, reusing the memory of any earlier call.
func (p *Packed) Pack(b Matrix) {
	p.resize(b)
	for j := 0; j < b.Cols; j += p.width {
		p.fill(b, j)
	}
}

func (p *Packed) resize(b Matrix) {
	traits := pathTraits[active]
	p.rows, p.cols = b.Rows, b.Cols
	p.width = min(traits.panelWidth, RoundUp(b.Cols, traits.lanes))
	if size := b.Rows * RoundUp(b.Cols, traits.panelWidth); len(p.data) < size {
		p.data = Floats(size)
	}
}

// fill copies the panel that starts at column j.
func (p *Packed) fill(b Matrix, j int) {
	b = b.Columns(j, min(j+p.width, b.Cols))
	Copy(Strided(p.data[j*p.rows:], b.Rows, b.Cols, p.width), b)
}

// RoundUp returns the least multiple that is at least n, such as of a tile's side.
func RoundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// MulPacked sets c to a * b on the calling goroutine, without allocating. Only
// a may be a transposed view, and c must not overlap it.
func MulPacked(c, a Matrix, b *Packed, finish Finish) {
	checkProduct(&c, &a, b.rows, b.cols, &finish)
	multiply(&c, &a, panels{b.data, b.width, b.width, b.rows}, &finish)
}

// A Workspace lets one goroutine multiply without allocating, once it is warm.
// The zero value is ready.
type Workspace struct{ packed Packed }

// Mul sets c to a * b on the calling goroutine. Either operand may be a
// transposed view; c may not, and must not overlap them.
func (w *Workspace) Mul(c, a, b Matrix, finish Finish) {
	// A copy pays only when many rows reuse it and b's own rows lie far apart.
	if b.Step != 1 || (a.Rows > blockRows && b.Stride >= 256 && b.Rows > 64) {
		w.packed.Pack(b)
		MulPacked(c, a, &w.packed, finish)
		return
	}
	b.check(b.Rows, b.Cols)
	checkProduct(&c, &a, b.Rows, b.Cols, &finish)
	multiply(&c, &a, panels{b.Data, pathTraits[active].panelWidth, b.Stride, 1}, &finish)
}

var workspaces = sync.Pool{New: func() any { return new(Workspace) }}

// Mul is Workspace.Mul on all cores.
func Mul(c, a, b Matrix, finish Finish) {
	checkProduct(&c, &a, b.Rows, b.Cols, &finish)
	if b.Cols == 0 {
		return
	}
	// An a that fits in every core's cache saves the round of packing: each core takes whole panels of b.
	if width := pathTraits[active].panelWidth; a.Rows*a.Cols <= cachedValues && b.Cols >= width*parallel.Workers() {
		parallel.Chunks(b.Cols, width, func(_, first, end int) {
			workspace := workspaces.Get().(*Workspace)
			defer workspaces.Put(workspace)
			workspace.Mul(c.Columns(first, end), a, b.Columns(first, end), Finish{finish.Add.Columns(first, end), finish.ReLU})
		})
		return
	}
	var packed Packed
	packed.resize(b)
	parallel.Chunks(b.Cols, packed.width, func(_, first, _ int) { packed.fill(b, first) })
	parallel.Chunks(a.Rows, blockRows, func(_, first, end int) {
		MulPacked(c.Slice(first, end), a.Slice(first, end), &packed, Finish{finish.Add.Slice(first, end), finish.ReLU})
	})
}

func checkProduct(c, a *Matrix, depth, cols int, finish *Finish) {
	a.check(a.Rows, depth)
	c.checkRows(a.Rows, cols)
	if finish.Add.Data != nil {
		finish.Add.checkRows(a.Rows, cols)
	}
	if depth == 0 {
		panic("kernel: a product needs at least one term")
	}
}

// panels locates a right-hand operand: the panel of width columns that starts
// at column j has its row p at data[j*jump+p*stride].
type panels struct {
	data                []float32
	width, stride, jump int
}

func multiply(c, a *Matrix, b panels, finish *Finish) {
	if b.width > pathTraits[active].panelWidth {
		panic("kernel: the operand was packed for another path")
	}
	for i := 0; i < a.Rows; i += blockRows {
		add := &finish.Add
		for p := 0; p < a.Cols; p += blockDepth {
			mode := 0
			if finish.ReLU && p+blockDepth >= a.Cols {
				mode = rectify
			}
			for j := 0; j < c.Cols; j += b.width {
				var addend []float32
				if add.Data != nil {
					addend = add.Data[i*add.Stride+j:]
				}
				panel(c.Data[i*c.Stride+j:], c.Stride, a.Data[i*a.Stride+p*a.Step:], a.Stride, a.Step,
					b.data[j*b.jump+p*b.stride:], b.stride, addend, add.Stride,
					min(blockRows, a.Rows-i), min(b.width, c.Cols-j), min(blockDepth, a.Cols-p), mode)
			}
			add = c
		}
	}
}
