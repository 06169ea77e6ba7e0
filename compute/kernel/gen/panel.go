package main

import "fmt"

const panelParams = "c []float32, cStride int, a []float32, aStride, aStep int, b []float32, bStride int, " +
	"add []float32, addStride, m, n, k, mode int"

// The bits of panel's mode. Only the portable Schedule resumes, so the x86 forms cannot.
const (
	rectify = 1 << iota
	resume
)

func init() { register("panel", kernel{"panel", panelParams, panel}) }

// panel multiplies m rows of A by at most four (AVX2: two) vectors of columns
// of B. A is only ever broadcast, so it needs no packing and may be transposed.
//
//	SI, DI, R14  the current row of A, C and the addend
//	R8, R9, R10  1, 3 and 5 rows of A, in bytes
//	R11, DX      a step along k in A and in B, in bytes
//	CX           rows left
func panel(a *asm) {
	a.load("a", "SI")
	a.load("c", "DI")
	a.load("add", "R14")
	a.loadStride("aStride", "R8")
	a.op("LEAQ", "(R8)(R8*2)", "R9")
	a.op("LEAQ", "(R8)(R8*4)", "R10")
	a.loadStride("aStep", "R11")
	a.loadStride("bStride", "DX")
	a.load("m", "CX")
	a.load("n", "AX")
	done := a.label()
	for i, heights := range pick(a,
		[][]int{{12, 8, 4, 1}, {12, 8, 4, 1}, {8, 4, 1}, {6, 4, 2, 1}},
		[][]int{{12, 8, 4, 1}, {6, 4, 2, 1}},
	) {
		a.op("CMPQ", "AX", imm(a.lanes))
		a.unless("JGT", func() {
			// AVX2's masked moves are slow on some processors, so whole vectors avoid them.
			if a.lanes == 8 {
				a.unless("JNE", func() { tiles(a, heights, i+1, false, done) })
			}
			a.setMask("AX", "BX")
			tiles(a, heights, i+1, true, done)
		})
		a.op("SUBQ", imm(a.lanes), "AX")
	}
	a.mark(done)
}

func tiles(a *asm, heights []int, vectors int, partial bool, done string) {
	for _, rows := range heights {
		t := tile{asm: a, rows: rows, vectors: vectors, partial: partial}
		a.countDown("CX", rows, func() {
			t.multiply()
			t.finish()
		})
	}
	a.op("JMP", done)
}

// A tile is the block of C that is held in registers.
type tile struct {
	*asm
	rows, vectors int
	partial       bool // the last vector is masked
	paired        bool // A and B hold pairs
}

func (t tile) sum(row, vector int) string { return t.v(row*t.vectors + vector) }

// spare names the registers above the sums.
func (t tile) spare(i int) string { return t.v(pick(t.asm, 24, 12) + i) }

func (t tile) mover(vector int) mover { return mover{t.asm, t.partial && vector == t.vectors-1} }

func (t tile) multiply() {
	for i := range t.rows * t.vectors {
		t.zero(t.v(i))
	}
	t.op("MOVQ", "SI", "R12")
	t.load("b", "BX")
	t.load("k", "AX")
	t.accumulate("DX")
	t.op("IMUL3Q", imm(t.rows), "R8", "AX")
	t.op("ADDQ", "AX", "SI")
}

// accumulate adds AX columns of A, from R12, times as many rows of B, from BX.
func (t tile) accumulate(bStride string) {
	pointers := []string{"R12", "R13"}[:(t.rows+5)/6]
	if t.rows > 6 {
		t.op("LEAQ", "(R12)(R9*2)", "R13")
	}
	top := t.label()
	t.mark(top)
	for j := range t.vectors {
		t.mover(j).load(at("BX", j*t.bytes()), t.spare(1+j))
	}
	for i := range t.rows {
		offset := []string{"", "(R8*1)", "(R8*2)", "(R9*1)", "(R8*4)", "(R10*1)"}[i%6]
		t.op("VBROADCASTSS", fmt.Sprintf("(%s)%s", pointers[i/6], offset), t.spare(0))
		for j := range t.vectors {
			if t.paired {
				t.addPairProducts(t.spare(1+j), t.spare(0), t.sum(i, j))
			} else {
				t.op("VFMADD231PS", t.spare(1+j), t.spare(0), t.sum(i, j))
			}
		}
	}
	for _, pointer := range pointers {
		t.op("ADDQ", "R11", pointer)
	}
	t.op("ADDQ", bStride, "BX")
	t.op("DECQ", "AX")
	t.op("JNE", top)
}

func (t tile) finish() {
	t.op("CMPQ", t.length("add"), imm(0))
	t.unless("JEQ", func() {
		t.walk("R14", "addStride", func(m mover, sum, memory string) {
			m.load(memory, t.spare(0))
			t.op("VADDPS", t.spare(0), sum, sum)
		})
	})
	t.op("TESTQ", imm(rectify), t.arg("mode"))
	t.unless("JEQ", func() {
		t.zero(t.spare(0))
		for i := range t.rows * t.vectors {
			t.op("VMAXPS", t.v(i), t.spare(0), t.v(i)) // in this order a NaN survives
		}
	})
	t.walk("DI", "cStride", mover.store)
}

// walk visits the tile's place in a matrix, and leaves pointer on the row below.
func (t tile) walk(pointer, stride string, visit func(m mover, sum, memory string)) {
	t.loadStride(stride, "AX")
	for i := range t.rows {
		for j := range t.vectors {
			visit(t.mover(j), t.sum(i, j), at(pointer, j*t.bytes()))
		}
		t.op("ADDQ", "AX", pointer)
	}
}
