package main

import "slices"

// setMask makes partial moves cover the first count lanes, 0 to a.lanes. The
// mask lives in v(15), and under AVX-512 in K1 too. count and scratch are overwritten.
func (a *asm) setMask(count, scratch string) {
	ones := slices.Repeat([]uint32{0xffffffff}, 16)
	a.op("LEAQ", a.constants.add(append(ones, make([]uint32, 16)...)), scratch)
	a.op("NEGQ", count)
	a.op("VMOVUPS", "64"+element(scratch, count), a.v(15))
	if a.lanes == 16 {
		a.op("VPMOVD2M", a.v(15), "K1")
	}
}

// A mover loads and stores whole vectors, or only the lanes of the mask. A
// partial load zeroes the other lanes and does not touch their memory.
type mover struct {
	a       *asm
	partial bool
}

func (m mover) load(memory, v string) {
	switch {
	case !m.partial:
		m.a.op("VMOVUPS", memory, v)
	case m.a.lanes == 16:
		m.a.op("VMOVUPS.Z", memory, "K1", v)
	default:
		m.a.op("VMASKMOVPS", memory, "Y15", v)
	}
}

func (m mover) store(v, memory string) {
	switch {
	case !m.partial:
		m.a.op("VMOVUPS", v, memory)
	case m.a.lanes == 16:
		m.a.op("VMOVUPS", v, "K1", memory)
	default:
		m.a.op("VMASKMOVPS", v, "Y15", memory)
	}
}

// each runs body over count float32s, a vector at a time and then on the rest,
// with the first one's index in AX. It overwrites AX, CX, R15 and v(15).
func (a *asm) each(count string, body func(mover)) {
	a.op("MOVQ", count, "CX")
	a.op("XORQ", "AX", "AX")
	a.countDown("CX", a.lanes, func() {
		body(mover{a, false})
		a.op("ADDQ", imm(a.lanes), "AX")
	})
	a.op("TESTQ", "CX", "CX")
	a.unless("JEQ", func() {
		a.setMask("CX", "R15")
		body(mover{a, true})
	})
}

// sumEach is each for a body that adds to the first so many registers, and leaves their totals in
// every lane. Both widths add in the same order, and so give the same bits: under AVX2 two registers
// take turns as the halves of a 16-lane sum. It also overwrites v(11) to v(14).
func (a *asm) sumEach(count string, sums int, body func(mover)) {
	const otherHalf, scratch = 11, 14
	for i := range sums {
		a.zero(a.v(i))
		if a.lanes == 8 {
			a.zero(a.v(otherHalf + i))
		}
	}
	a.each(count, func(m mover) {
		body(m)
		for i := 0; i < sums && a.lanes == 8; i++ {
			a.op("VMOVAPS", a.v(i), a.v(scratch))
			a.op("VMOVAPS", a.v(otherHalf+i), a.v(i))
			a.op("VMOVAPS", a.v(scratch), a.v(otherHalf+i))
		}
	})
	for i := range sums {
		if a.lanes == 8 {
			a.op("VADDPS", a.v(otherHalf+i), a.v(i), a.v(i))
		}
		a.fold("VADDPS", i, scratch)
	}
}

// fold combines the lanes of register i with an operation such as VADDPS and
// leaves the result in every lane. It overwrites register scratch.
func (a *asm) fold(operation string, i, scratch int) {
	v, s := a.v(i), a.v(scratch)
	combine := func(shuffle string, operands ...string) {
		a.op(shuffle, append(operands, s)...)
		a.op(operation, s, v, v)
	}
	if a.lanes == 16 {
		combine("VSHUFF32X4", imm(0x4e), v, v)
		combine("VSHUFF32X4", imm(0xb1), v, v)
	} else {
		combine("VPERM2F128", imm(1), v, v)
	}
	combine("VPERMILPS", imm(0x4e), v)
	combine("VPERMILPS", imm(0xb1), v)
}
