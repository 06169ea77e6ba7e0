package main

import (
	"fmt"
	"math"
)

func init() {
	register("points",
		kernel{"mulPicked", "c []float32, cStride int, a []float32, aStride int, rows []int, b []float32, bStride, depth int", mulPicked},
		kernel{"twoLeast", "least, second, which, x []float32, stride, rows int", twoLeast},
		kernel{"rootSums", "rowSums, colSums, x []float32, stride int", rootSums},
		kernel{"repulsion", "result, xs, ys []float32, x, y float32", repulsion},
	)
}

// mulPicked multiplies eight rows of A, wherever they lie, by one vector of
// columns of B. Meanwhile it fetches the rows of a later tile, which the
// processor cannot guess.
//
//	R8 to R15  the rows of A
//	AX, BX     the column of A and the row of B
func mulPicked(a *asm) {
	const tileRows, ahead, line = 8, 32, 16
	pointer := func(i int) string { return fmt.Sprint("R", 8+i) }
	address := func(row int, register string) {
		a.op("MOVQ", at("SI", 8*row), register)
		a.op("IMULQ", a.arg("aStride"), register)
		a.op("SHLQ", imm(2), register)
		a.op("ADDQ", a.arg("a"), register)
	}
	column := func(offset int) {
		a.op("VMOVUPS", "(BX)", a.v(tileRows))
		for i := range tileRows {
			x := fmt.Sprint(4*offset, element(pointer(i), "AX"))
			if a.lanes == 16 {
				a.op("VFMADD231PS.BCST", x, a.v(tileRows), a.v(i))
			} else {
				a.op("VBROADCASTSS", x, a.v(tileRows+1))
				a.op("VFMADD231PS", a.v(tileRows+1), a.v(tileRows), a.v(i))
			}
		}
		a.op("ADDQ", "DX", "BX")
	}
	a.load("rows", "SI")
	a.load("b", "BX")
	a.loadStride("bStride", "DX")
	for i := range tileRows {
		address(i, pointer(i))
		a.zero(a.v(i))
	}
	a.op("XORQ", "AX", "AX")
	a.load("depth", "CX")
	a.countDown("CX", line, func() {
		for offset := range line {
			if offset%2 == 0 {
				a.op("CMPQ", a.length("rows"), imm(ahead+tileRows))
				a.unless("JLT", func() {
					address(ahead+offset/2, "DI")
					a.op("PREFETCHT0", element("DI", "AX"))
				})
			}
			column(offset)
		}
		a.op("ADDQ", imm(line), "AX")
	})
	a.countDown("CX", 1, func() {
		column(0)
		a.op("INCQ", "AX")
	})
	a.load("c", "DI")
	a.loadStride("cStride", "DX")
	for i := range tileRows {
		a.op("VMOVUPS", a.v(i), "(DI)")
		a.op("ADDQ", "DX", "DI")
	}
}

func twoLeast(a *asm) {
	least, second, which, row, x, larger := a.v(0), a.v(1), a.v(2), a.v(3), a.v(4), a.v(5)
	a.loadStride("stride", "R8")
	a.each(a.length("least"), func(m mover) {
		a.op("VMOVUPS", a.constant(float32(math.Inf(1))), least)
		a.op("VMOVAPS", least, second)
		a.zero(which)
		a.zero(row)
		a.load("x", "SI")
		a.load("rows", "DX")
		a.countDown("DX", 1, func() {
			m.load(element("SI", "AX"), x)
			const lessThan = 1
			if a.lanes == 16 {
				a.op("VCMPPS", imm(lessThan), least, x, "K2")
				a.op("VMOVAPS", row, "K2", which)
			} else {
				a.op("VCMPPS", imm(lessThan), least, x, larger)
				a.op("VBLENDVPS", larger, row, which, which)
			}
			a.op("VMAXPS", least, x, larger)
			a.op("VMINPS", second, larger, second)
			a.op("VMINPS", least, x, least)
			a.op("VADDPS", a.constant(1), row, row)
			a.op("ADDQ", "R8", "SI")
		})
		for i, name := range []string{"least", "second", "which"} {
			a.load(name, "DI")
			m.store(a.v(i), element("DI", "AX"))
		}
	})
}

func rootSums(a *asm) {
	sum, root, column, zero := a.v(0), a.v(1), a.v(2), a.v(3)
	a.load("rowSums", "BX")
	a.load("colSums", "DI")
	a.load("x", "SI")
	a.loadStride("stride", "R8")
	a.op("MOVQ", a.length("rowSums"), "DX")
	a.zero(zero)
	a.countDown("DX", 1, func() {
		a.sumEach(a.length("colSums"), 1, func(m mover) {
			m.load(element("SI", "AX"), root)
			a.op("VMAXPS", zero, root, root)
			a.op("VSQRTPS", root, root)
			a.op("VADDPS", root, sum, sum)
			m.load(element("DI", "AX"), column)
			a.op("VADDPS", root, column, column)
			m.store(column, element("DI", "AX"))
		})
		a.op("VMOVSS", "X0", "(BX)")
		a.op("ADDQ", imm(4), "BX")
		a.op("ADDQ", "R8", "SI")
	})
}

func repulsion(a *asm) {
	forceX, forceY, total := a.v(0), a.v(1), a.v(2)
	x, y, one, dx, dy, q := a.v(3), a.v(4), a.v(5), a.v(6), a.v(7), a.v(8)
	a.load("xs", "SI")
	a.load("ys", "DI")
	a.op("VBROADCASTSS", a.arg("x"), x)
	a.op("VBROADCASTSS", a.arg("y"), y)
	a.op("VMOVUPS", a.constant(1), one)
	a.sumEach(a.length("xs"), 3, func(m mover) {
		m.load(element("SI", "AX"), dx)
		m.load(element("DI", "AX"), dy)
		a.op("VSUBPS", dx, x, dx)
		a.op("VSUBPS", dy, y, dy)
		a.op("VMOVAPS", one, q)
		a.op("VFMADD231PS", dx, dx, q)
		a.op("VFMADD231PS", dy, dy, q)
		a.op("VDIVPS", q, one, q)
		if m.partial {
			a.op("VANDPS", a.v(15), q, q)
		}
		a.op("VADDPS", q, total, total)
		a.op("VMULPS", q, q, q)
		a.op("VFMADD231PS", q, dx, forceX)
		a.op("VFMADD231PS", q, dy, forceY)
	})
	a.load("result", "DI")
	for i, low := range []string{"X0", "X1", "X2"} {
		a.op("VMOVSS", low, at("DI", 4*i))
	}
}
