package main

import (
	"fmt"
	"math"
)

// rowBytes is the size of a row of kernel.Lanes float32s.
const rowBytes = 4 * 32

func init() {
	register("lanes",
		zip("laneAdd", instruction("VADDPS")),
		zip("laneSubtract", instruction("VSUBPS")),
		zip("laneMultiply", instruction("VMULPS")),
		zip("laneDivide", instruction("VDIVPS")),
		zip("laneMax", func(a *asm, x, y string) { a.op("VMAXPS", x, y, x) }),
		zip("laneRoot", func(a *asm, x, y string) {
			a.op("VADDPS", y, x, x)
			a.zero(y)
			a.op("VMAXPS", x, y, x)
			a.op("VSQRTPS", x, x)
		}),
		zip("laneExp", func(a *asm, x, y string) {
			a.op("VSUBPS", y, x, x)
			exponential(a, x)
		}),
		zip("laneSigmoid", func(a *asm, x, y string) { logistic(a, x, y, 1) }),
		zip("laneTanh", func(a *asm, x, y string) {
			logistic(a, x, y, 2)
			a.op("VSUBPS", a.constant(1), x, x)
		}),
		zip("laneSigmoidSlope", func(a *asm, x, y string) {
			a.op("VFNMADD213PS", y, y, y)
			a.op("VMULPS", y, x, x)
		}),
		zip("laneTanhSlope", func(a *asm, x, y string) {
			a.op("VFNMADD213PS", a.constant(1), y, y)
			a.op("VMULPS", y, x, x)
		}),
		kernel{"laneDot", "dst, a, b []float32", laneDot},
		kernel{"laneFold", "b, a []float32", laneFold},
		kernel{"lanePeak", "dst, a []float32", lanePeak},
		kernel{"laneTile", "c []float32, cStride, cStep int, a []float32, aStride, aStep int, " +
			"b []float32, bStride, bStep, depth int", laneTile},
	)
}

// A pairwise operation leaves its result in x. It may overwrite y and the registers from 2 to 4.
type pairwise func(a *asm, x, y string)

func instruction(name string) pairwise {
	return func(a *asm, x, y string) { a.op(name, y, x, x) }
}

// acrossRow calls do with the index and byte offset of each vector of a row.
func acrossRow(a *asm, do func(i, offset int)) {
	for i := range rowBytes / a.bytes() {
		do(i, i*a.bytes())
	}
}

// eachRowPair runs body with SI on each row of a, and BX on the rows of b, which repeats.
func eachRowPair(a *asm, body func()) {
	a.load("a", "SI")
	a.op("MOVQ", a.length("a"), "CX")
	a.load("b", "R8")
	a.op("MOVQ", a.length("b"), "R9")
	a.op("LEAQ", element("R8", "R9"), "R9")
	a.op("MOVQ", "R8", "BX")
	a.countDown("CX", rowBytes/4, func() {
		body()
		a.op("ADDQ", imm(rowBytes), "SI")
		a.op("ADDQ", imm(rowBytes), "BX")
		a.op("CMPQ", "BX", "R9")
		a.op("CMOVQEQ", "R8", "BX")
	})
}

func zip(name string, combine pairwise) kernel {
	return kernel{name, "dst, a, b []float32", func(a *asm) {
		a.load("dst", "DI")
		eachRowPair(a, func() {
			acrossRow(a, func(_, offset int) {
				a.op("VMOVUPS", at("SI", offset), a.v(0))
				a.op("VMOVUPS", at("BX", offset), a.v(1))
				combine(a, a.v(0), a.v(1))
				a.op("VMOVUPS", a.v(0), at("DI", offset))
			})
			a.op("ADDQ", imm(rowBytes), "DI")
		})
	}}
}

// exponential sets x to e^x = 2^n e^r, where |r| <= ln(2)/2 and e^r is its
// Taylor series. x is held to ±87, so the result is a normal number.
func exponential(a *asm, x string) {
	const rounder = 3<<22 + 127 // adding it leaves n, as an exponent field, in the low bits
	power, n, series := a.v(2), a.v(3), a.v(4)
	a.op("VMOVUPS", a.constant(-87), n)
	a.op("VMAXPS", x, n, x)
	a.op("VMOVUPS", a.constant(87), n)
	a.op("VMINPS", x, n, x)
	a.op("VMOVUPS", a.constant(rounder), power)
	a.op("VFMADD231PS", a.constant(math.Log2E), x, power)
	a.op("VSUBPS", a.constant(rounder), power, n)
	a.op("VFNMADD231PS", a.constant(math.Ln2), n, x)
	a.op("VMOVUPS", a.constant(1.0/720), series)
	for _, factorial := range []float32{120, 24, 6, 2, 1, 1} {
		a.op("VFMADD213PS", a.constant(1/factorial), x, series)
	}
	a.op("VPSLLD", imm(23), power, power)
	a.op("VMULPS", power, series, x)
}

// logistic sets x to k / (1 + e^(-k(x + y))).
func logistic(a *asm, x, y string, k float32) {
	a.op("VADDPS", y, x, x)
	a.op("VMULPS", a.constant(-k), x, x)
	exponential(a, x)
	a.op("VADDPS", a.constant(1), x, x)
	a.op("VMOVUPS", a.constant(k), y)
	a.op("VDIVPS", x, y, x)
}

func storeRow(a *asm, name string) {
	a.load(name, "DI")
	acrossRow(a, func(i, offset int) { a.op("VMOVUPS", a.v(i), at("DI", offset)) })
}

// sumProducts leaves the row of sums in the first registers.
func sumProducts(a *asm) {
	acrossRow(a, func(i, _ int) { a.zero(a.v(i)) })
	eachRowPair(a, func() {
		acrossRow(a, func(i, offset int) {
			a.op("VMOVUPS", at("SI", offset), a.v(4))
			a.op("VFMADD231PS", at("BX", offset), a.v(4), a.v(i))
		})
	})
}

func laneDot(a *asm) {
	sumProducts(a)
	storeRow(a, "dst")
}

// addTo adds a register, which it overwrites, to memory.
func (a *asm) addTo(v, memory string) {
	a.op("VADDPS", memory, v, v)
	a.op("VMOVUPS", v, memory)
}

func laneFold(a *asm) {
	eachRowPair(a, func() {
		acrossRow(a, func(_, offset int) {
			a.op("VMOVUPS", at("SI", offset), a.v(0))
			a.addTo(a.v(0), at("BX", offset))
		})
	})
}

func lanePeak(a *asm) {
	a.load("a", "SI")
	a.op("MOVQ", a.length("a"), "CX")
	acrossRow(a, func(i, offset int) { a.op("VMOVUPS", at("SI", offset), a.v(i)) })
	a.countDown("CX", rowBytes/4, func() {
		acrossRow(a, func(i, offset int) { a.op("VMAXPS", at("SI", offset), a.v(i), a.v(i)) })
		a.op("ADDQ", imm(rowBytes), "SI")
	})
	storeRow(a, "dst")
}

// laneTile multiplies three rows of A by three columns of B, lane by lane.
func laneTile(a *asm) {
	third := func(base, stride string, i, offset int) string {
		return at(base, offset) + []string{"", fmt.Sprintf("(%s*1)", stride), fmt.Sprintf("(%s*2)", stride)}[i]
	}
	for i, name := range []string{"aStride", "aStep", "bStride", "bStep", "cStride", "cStep"} {
		a.loadStride(name, fmt.Sprint("R", 8+i))
	}
	acrossRow(a, func(_, offset int) {
		a.load("a", "SI")
		a.load("b", "BX")
		a.load("depth", "CX")
		for i := range 9 {
			a.zero(a.v(i))
		}
		a.countDown("CX", 1, func() {
			for j := range 3 {
				a.op("VMOVUPS", third("BX", "R11", j, offset), a.v(9+j))
			}
			for i := range 3 {
				a.op("VMOVUPS", third("SI", "R8", i, offset), a.v(12))
				for j := range 3 {
					a.op("VFMADD231PS", a.v(9+j), a.v(12), a.v(3*i+j))
				}
			}
			a.op("ADDQ", "R9", "SI")
			a.op("ADDQ", "R10", "BX")
		})
		a.load("c", "DI")
		for i := range 3 {
			for j := range 3 {
				a.op("VMOVUPS", a.v(3*i+j), third("DI", "R13", j, offset))
			}
			a.op("ADDQ", "R12", "DI")
		}
	})
}
