package main

func init() {
	register("least", kernel{"findBelow", "index []int, values []float32, bar float32", findBelow})
}

func findBelow(a *asm) {
	done := a.label()
	a.load("values", "SI")
	a.op("VBROADCASTSS", a.arg("bar"), a.v(1))
	a.each(a.length("values"), func(m mover) {
		m.load(element("SI", "AX"), a.v(0))
		a.op("VCMPPS", imm(less), a.v(1), a.v(0), pick(a, "K2", a.v(0)))
		a.op(pick(a, "KMOVW", "VMOVMSKPS"), pick(a, "K2", a.v(0)), "DX")
		a.op("BSFL", "DX", "DX")
		a.unless("JEQ", func() {
			a.op("ADDQ", "DX", "AX")
			a.op("JMP", done)
		})
	})
	a.op("MOVQ", a.length("values"), "AX")
	a.mark(done)
	a.op("CMPQ", "AX", a.length("values")) // the zeros that pad a last vector may be below the bar
	a.op("CMOVQGT", a.length("values"), "AX")
	a.load("index", "DI")
	a.op("MOVQ", "AX", "(DI)")
}
