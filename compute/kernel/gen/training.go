package main

func init() {
	register("training",
		kernel{"adam", "weights, gradient, mean, square []float32, scale, beta1, rest1, beta2, rest2, epsilon, keep, rate float32", adam},
		kernel{"flushDenormals", "saved []uint32", flushDenormals},
		kernel{"restoreDenormals", "saved []uint32", func(a *asm) {
			a.load("saved", "DI")
			a.op("LDMXCSR", "(DI)")
		}},
	)
}

func adam(a *asm) {
	a.load("weights", "DI")
	a.load("gradient", "SI")
	a.load("mean", "R8")
	a.load("square", "R9")
	number := map[string]string{}
	for i, name := range []string{"scale", "beta1", "rest1", "beta2", "rest2", "epsilon", "keep", "rate"} {
		number[name] = a.v(4 + i)
		a.op("VBROADCASTSS", a.arg(name), number[name])
	}
	weight, gradient, mean, square := a.v(0), a.v(1), a.v(2), a.v(3)
	a.each(a.length("weights"), func(m mover) {
		average := func(pointer, v, keep, rest string) {
			m.load(element(pointer, "AX"), v)
			a.op("VMULPS", number[keep], v, v)
			a.op("VFMADD231PS", number[rest], gradient, v)
			m.store(v, element(pointer, "AX"))
		}
		for _, pointer := range []string{"DI", "R8", "R9"} { // the processor's own guesses come too late
			a.op("PREFETCHT0", "1024"+element(pointer, "AX"))
		}
		m.load(element("SI", "AX"), gradient)
		a.op("VMULPS", number["scale"], gradient, gradient)
		average("R8", mean, "beta1", "rest1")
		a.op("VMULPS", gradient, gradient, gradient)
		average("R9", square, "beta2", "rest2")
		a.op("VSQRTPS", square, square)
		a.op("VADDPS", number["epsilon"], square, square)
		a.op("VDIVPS", square, mean, mean)
		m.load(element("DI", "AX"), weight)
		a.op("VMULPS", number["keep"], weight, weight)
		a.op("VFNMADD231PS", number["rate"], mean, weight)
		m.store(weight, element("DI", "AX"))
	})
}

// flushDenormals saves the control word in saved[0], and builds the new one in saved[1].
func flushDenormals(a *asm) {
	const flushResults, flushOperands = 1 << 15, 1 << 6
	a.load("saved", "DI")
	a.op("STMXCSR", "(DI)")
	a.op("MOVL", "(DI)", "AX")
	a.op("ORL", imm(flushResults|flushOperands), "AX")
	a.op("MOVL", "AX", "4(DI)")
	a.op("LDMXCSR", "4(DI)")
}
