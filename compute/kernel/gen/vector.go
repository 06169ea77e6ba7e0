package main

func init() {
	register("vector",
		kernel{"addScaled", "y, x []float32, scale float32", addScaled},
		kernel{"scaleBy", "x []float32, factor float32", scaleBy},
		kernel{"accumulate", "sums []float64, x []float32, weight float64", accumulate},
		kernel{"dot", "result, x, y []float32", dot},
		kernel{"copyRows", "dst []float32, dstStride int, src []float32, srcStride, rows, cols int", copyRows},
		kernel{"transpose", "dst []float32, dstStride int, src []float32, srcStride, rows, cols int", transpose},
	)
}

func addScaled(a *asm) {
	a.load("y", "DI")
	a.load("x", "SI")
	a.op("VBROADCASTSS", a.arg("scale"), a.v(2))
	a.each(a.length("y"), func(m mover) {
		m.load(element("DI", "AX"), a.v(0))
		m.load(element("SI", "AX"), a.v(1))
		a.op("VFMADD231PS", a.v(2), a.v(1), a.v(0))
		m.store(a.v(0), element("DI", "AX"))
	})
}

func scaleBy(a *asm) {
	a.load("x", "SI")
	a.op("VBROADCASTSS", a.arg("factor"), a.v(1))
	a.each(a.length("x"), func(m mover) {
		m.load(element("SI", "AX"), a.v(0))
		a.op("VMULPS", a.v(1), a.v(0), a.v(0))
		m.store(a.v(0), element("SI", "AX"))
	})
}

// accumulate takes a multiple of eight values.
func accumulate(a *asm) {
	a.load("sums", "DI")
	a.load("x", "SI")
	a.op("VBROADCASTSD", a.arg("weight"), a.v(1))
	a.op("MOVQ", a.length("sums"), "CX")
	a.countDown("CX", a.lanes/2, func() {
		a.op("VCVTPS2PD", "(SI)", a.v(0))
		a.op("VFMADD213PD", "(DI)", a.v(1), a.v(0))
		a.op("VMOVUPD", a.v(0), "(DI)")
		a.op("ADDQ", imm(a.bytes()/2), "SI")
		a.op("ADDQ", imm(a.bytes()), "DI")
	})
}

func dot(a *asm) {
	a.load("x", "SI")
	a.load("y", "DI")
	a.sumEach(a.length("x"), 1, func(m mover) {
		m.load(element("SI", "AX"), a.v(1))
		m.load(element("DI", "AX"), a.v(2))
		a.op("VFMADD231PS", a.v(2), a.v(1), a.v(0))
	})
	a.load("result", "DI")
	a.op("VMOVSS", "X0", "(DI)")
}

// copyRows spares short rows a call each.
func copyRows(a *asm) {
	a.load("dst", "DI")
	a.loadStride("dstStride", "R8")
	a.load("src", "SI")
	a.loadStride("srcStride", "R9")
	a.load("rows", "DX")
	a.countDown("DX", 1, func() {
		a.each(a.arg("cols"), func(m mover) {
			m.load(element("SI", "AX"), a.v(0))
			m.store(a.v(0), element("DI", "AX"))
		})
		a.op("ADDQ", "R8", "DI")
		a.op("ADDQ", "R9", "SI")
	})
}

// transpose turns strips of a.lanes rows and 4 columns. Each 128-bit quarter
// or half of a register is loaded from its own row, so no shuffle crosses them.
func transpose(a *asm) {
	a.load("dst", "R12")
	a.loadStride("dstStride", "R8")
	a.load("src", "R13")
	a.loadStride("srcStride", "R9")
	a.op("LEAQ", "(R8)(R8*2)", "R10")
	a.op("LEAQ", "(R9)(R9*2)", "R11")
	a.load("cols", "DX")
	a.countDown("DX", 4, func() {
		a.op("MOVQ", "R12", "DI")
		a.op("MOVQ", "R13", "SI")
		a.load("rows", "CX")
		a.countDown("CX", a.lanes, func() { transposeStrip(a) })
		a.op("LEAQ", "(R12)(R8*4)", "R12")
		a.op("ADDQ", imm(16), "R13")
	})
}

// transposeStrip reads from SI and writes to DI, and moves both on. R8 and R10
// are 1 and 3 rows of dst, in bytes, and R9 and R11 those of src.
func transposeStrip(a *asm) {
	sources := []string{"(SI)", "(SI)(R9*1)", "(SI)(R9*2)", "(SI)(R11*1)"}
	targets := []string{"(DI)", "(DI)(R8*1)", "(DI)(R8*2)", "(DI)(R10*1)"}
	for part := range a.lanes / 4 {
		for i, source := range sources {
			if part == 0 {
				a.op(pick(a, "VBROADCASTF32X4", "VBROADCASTF128"), source, a.v(i))
			} else {
				a.op(pick(a, "VINSERTF32X4", "VINSERTF128"), imm(part), source, a.v(i), a.v(i))
			}
		}
		a.op("LEAQ", "(SI)(R9*4)", "SI")
	}
	for i := 0; i < 4; i += 2 {
		a.op("VUNPCKLPS", a.v(i+1), a.v(i), a.v(4+i))
		a.op("VUNPCKHPS", a.v(i+1), a.v(i), a.v(5+i))
	}
	for i, target := range targets {
		a.op([]string{"VUNPCKLPD", "VUNPCKHPD"}[i%2], a.v(6+i/2), a.v(4+i/2), a.v(i))
		a.op("VMOVUPS", a.v(i), target)
	}
	a.op("ADDQ", imm(a.bytes()), "DI")
}
