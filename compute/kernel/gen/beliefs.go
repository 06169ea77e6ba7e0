package main

func init() {
	register("beliefs",
		kernel{"posterior", "dst, total, a, b []float32", posterior},
		kernel{"relativeWeights", "dst, peaks, logs []float32, size int, floor float32", relativeWeights},
		kernel{"smooth", "arrivals, priors, later, totals []float32, stride, size int", smooth},
	)
}

func posterior(a *asm) {
	sumProducts(a)
	storeRow(a, "total")
	a.load("dst", "DI")
	eachRowPair(a, func() {
		acrossRow(a, func(i, offset int) {
			a.op("VMOVUPS", at("SI", offset), a.v(4))
			a.op("VMULPS", at("BX", offset), a.v(4), a.v(4))
			a.op("VDIVPS", a.v(i), a.v(4), a.v(4))
			a.op("VMOVUPS", a.v(4), at("DI", offset))
		})
		a.op("ADDQ", imm(rowBytes), "DI")
	})
}

// eachBelief runs body for each belief of the named slice, and then moves the pointers on to the next.
// The size of a belief, in bytes, is in R8.
func eachBelief(a *asm, name string, pointers []string, body func()) {
	a.loadStride("size", "R8")
	a.op("MOVQ", a.length(name), "CX")
	top := a.label()
	a.mark(top)
	body()
	for _, pointer := range pointers {
		a.op("ADDQ", "R8", pointer)
	}
	a.op("SUBQ", a.arg("size"), "CX")
	a.op("JGT", top)
}

// eachState runs body on each vector of a belief. It is given the vector's index in its row, and its place from a pointer.
func eachState(a *asm, body func(i int, from func(pointer string) string)) {
	top := a.label()
	a.op("XORQ", "AX", "AX")
	a.mark(top)
	acrossRow(a, func(i, offset int) {
		body(i, func(pointer string) string { return at(pointer, offset) + "(AX*1)" })
	})
	a.op("ADDQ", imm(rowBytes), "AX")
	a.op("CMPQ", "AX", "R8")
	a.op("JLT", top)
}

func relativeWeights(a *asm) {
	peak := func(i int) string { return a.v(8 + i) }
	x, floor := a.v(0), a.v(7)
	a.load("dst", "DI")
	a.load("peaks", "BX")
	a.load("logs", "SI")
	a.op("VBROADCASTSS", a.arg("floor"), floor)
	eachBelief(a, "logs", []string{"DI", "SI"}, func() {
		acrossRow(a, func(i, offset int) { a.op("VMOVUPS", at("SI", offset), peak(i)) })
		eachState(a, func(i int, from func(string) string) { a.op("VMAXPS", from("SI"), peak(i), peak(i)) })
		eachState(a, func(i int, from func(string) string) {
			a.op("VMOVUPS", from("SI"), x)
			a.op("VSUBPS", peak(i), x, x)
			a.op("VMAXPS", x, floor, x)
			exponential(a, x)
			a.op("VMOVUPS", x, from("DI"))
		})
		acrossRow(a, func(i, offset int) { a.op("VMOVUPS", peak(i), at("BX", offset)) })
		a.op("ADDQ", imm(rowBytes), "BX")
	})
}

func smooth(a *asm) {
	x := a.v(4)
	a.load("arrivals", "DI")
	a.load("priors", "SI")
	a.load("later", "BX")
	a.load("totals", "DX")
	a.loadStride("stride", "R9")
	eachBelief(a, "priors", []string{"DI", "SI", "BX"}, func() {
		acrossRow(a, func(i, _ int) { a.zero(a.v(i)) })
		eachState(a, func(i int, from func(string) string) {
			a.op("VMOVUPS", from("SI"), x)
			a.op("VFMADD231PS", from("BX"), x, a.v(i))
		})
		acrossRow(a, func(i, offset int) {
			a.op("VMOVUPS", at("DX", offset), x)
			a.op("VDIVPS", a.v(i), x, a.v(i))
		})
		eachState(a, func(i int, from func(string) string) {
			a.op("VMULPS", from("BX"), a.v(i), x)
			a.op("VMOVUPS", x, from("DI"))
			a.op("VMULPS", from("SI"), x, x)
			a.op("VMOVUPS", x, from("SI"))
		})
		a.op("ADDQ", "R9", "DX")
	})
}
