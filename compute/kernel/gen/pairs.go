package main

import (
	"fmt"
	"strconv"
)

func init() {
	register("bfloat", kernel{"round", "dst, src []float32", round})
	register(pairsStem,
		kernel{"runPairSchedule", scheduleParams + ", ahead []float32, pace int", func(a *asm) { runSchedule(a, true) }},
		kernel{"pairRows", "dst, src []float32, width int", pairRows},
		kernel{"pairNeighbours", "dst, src []float32", pairNeighbours},
		kernel{"pairLanes", "dst, src []float32", pairLanes},
		kernel{"turnPairs", "dst []float32, width int, src []float32, srcStride, count int", turnPairs},
		kernel{"foldPairs", "b, a []float32", foldPairs},
	)
}

// pairsStem names the kernels that exist only for AVX-512 with bfloat16.
const pairsStem = "pairs"

// A float32 becomes a bfloat16 by adding half of the last place that is kept, and keeping the upper half.
const (
	halfPlace = 0x8000
	upperHalf = 0xffff0000
)

func (a *asm) round(v string) {
	a.op("VPADDD", a.bits(halfPlace), v, v)
	a.op("VANDPS", a.bits(upperHalf), v, v)
}

func round(a *asm) {
	a.load("dst", "DI")
	a.load("src", "SI")
	a.each(a.length("src"), func(m mover) {
		m.load(element("SI", "AX"), a.v(0))
		a.round(a.v(0))
		m.store(a.v(0), element("DI", "AX"))
	})
}

// addPairProducts is VDPBF16PS on three registers, which Go's assembler lacks: EVEX.512.F3.0F38.W0 52 /r.
func (a *asm) addPairProducts(x, y, sum string) {
	number := func(v string) int {
		n, _ := strconv.Atoi(v[1:]) // asm.v made the name
		return n
	}
	rm, v, reg := number(x), number(y), number(sum)
	not := func(n, bit int) int { return ^n >> bit & 1 }
	a.op(fmt.Sprintf("LONG $0x%02x%02x%02x62; WORD $0x%02x52 // VDPBF16PS",
		0x40|not(v, 4)<<3,
		(^v&15)<<3|0x06,
		not(reg, 3)<<7|not(rm, 4)<<6|not(rm, 3)<<5|not(reg, 4)<<4|0x02,
		0xc0|(reg&7)<<3|rm&7,
	), x, y, sum)
}

// halves is the table by which VPERMT2W builds each word from two of the 64 halves of two vectors.
func (a *asm) halves(of func(word int) (upper, lower int)) string {
	table := make([]uint32, a.lanes)
	for word := range table {
		upper, lower := of(word)
		table[word] = uint32(upper<<16 | lower)
	}
	return a.constants.add(table)
}

// A pairer rounds two vectors into one vector of pairs.
type pairer struct {
	*asm
	half, table string
}

// newPairer takes two registers. Each word gets the two numbers, of 32, that members names.
func (a *asm) newPairer(half, table string, members func(word int) (first, second int)) pairer {
	a.op("VMOVUPS", a.bits(halfPlace), half)
	a.op("VMOVUPS", a.halves(func(word int) (int, int) {
		first, second := members(word)
		return 2*first + 1, 2*second + 1
	}), table)
	return pairer{a, half, table}
}

func sameLane(word int) (first, second int)   { return word, word + 16 }
func neighbours(word int) (first, second int) { return 2 * word, 2*word + 1 }

// pair leaves its result in x, and overwrites y.
func (p pairer) pair(x, y string) {
	p.op("VPADDD", p.half, x, x)
	p.op("VPADDD", p.half, y, y)
	p.op("VPERMT2W", y, p.table, x)
}

// pairAll pairs each vector of a row of src with the one below it.
func (p pairer) pairAll(width int) {
	p.load("dst", "DI")
	p.load("src", "SI")
	p.op("MOVQ", p.length("src"), "CX")
	p.countDown("CX", 2*width, func() {
		for offset := 0; offset < 4*width; offset += p.bytes() {
			p.op("VMOVUPS", at("SI", offset), p.v(0))
			p.op("VMOVUPS", at("SI", 4*width+offset), p.v(1))
			p.pair(p.v(0), p.v(1))
			p.op("VMOVUPS", p.v(0), at("DI", offset))
		}
		p.op("ADDQ", imm(8*width), "SI")
		p.op("ADDQ", imm(4*width), "DI")
	})
}

func pairRows(a *asm) {
	a.eachWidth(a.newPairer(a.v(2), a.v(3), sameLane).pairAll)
}

func pairNeighbours(a *asm) { a.newPairer(a.v(2), a.v(3), neighbours).pairAll(a.lanes) }

func pairLanes(a *asm) {
	a.load("dst", "DI")
	a.load("src", "SI")
	a.op("MOVQ", a.length("src"), "CX")
	a.op("VMOVUPS", a.halves(func(word int) (int, int) { return 4*word + 1, 4*word + 3 }), a.v(3))
	a.op("VMOVUPS", a.halves(func(word int) (int, int) { return 4 * word, 4*word + 2 }), a.v(4))
	a.countDown("CX", rowBytes/4, func() {
		a.op("VMOVUPS", at("SI", a.bytes()), a.v(2))
		acrossRow(a, func(i, offset int) {
			a.op("VMOVUPS", "(SI)", a.v(i))
			a.op("VPERMT2W", a.v(2), a.v(3+i), a.v(i))
			a.op("VMOVUPS", a.v(i), at("DI", offset))
		})
		a.op("ADDQ", imm(rowBytes), "SI")
		a.op("ADDQ", imm(rowBytes), "DI")
	})
}

// turnPairs takes 16 lanes of 8 rows at a time. Each of three rounds swaps one bit of a
// register's number with one of a word's, and the last also regroups the pairs.
func turnPairs(a *asm) {
	const rows = 8
	table := func(bit, side int) string { return a.v(16 + 2*bit + side) }
	for _, bit := range []int{4, 2, 1} {
		for side := range 2 {
			source := func(word int) int { return word&^(2*bit) | side*2*bit | word&(2*bit)/(2*bit)*a.lanes }
			a.op("VMOVUPS", a.halves(func(word int) (int, int) {
				if bit > 1 {
					return 2*source(word) + 1, 2 * source(word)
				}
				half := 1 - word%2
				return 2*source(word&^1) + half, 2*source(word|1) + half
			}), table(bit, side))
		}
	}
	a.load("dst", "DI")
	a.load("src", "R8")
	a.load("count", "CX")
	a.loadStride("srcStride", "R9")
	a.eachWidth(func(width int) {
		a.countDown("CX", 1, func() {
			for column := 0; column < width; column += 2 * rows {
				acrossRow(a, func(part, offset int) {
					for i := range rows {
						a.op("VMOVUPS", at("R8", (column/2+i)*rowBytes+offset), a.v(i))
					}
					for _, bit := range []int{4, 2, 1} {
						for i := range rows {
							if i&bit == 0 {
								swapBit(a, a.v(i), a.v(i+bit), table(bit, 0), table(bit, 1), a.v(rows))
							}
						}
					}
					for i := range rows {
						a.op("VMOVUPS", a.v(i), at("DI", 4*((part*rows+i)*width+column)))
					}
				})
			}
			a.op("ADDQ", "R9", "R8")
			a.op("ADDQ", imm(width*rowBytes/2), "DI")
		})
	})
}

// swapBit makes both x and y afresh from the two, each by its table.
func swapBit(a *asm, x, y, xTable, yTable, scratch string) {
	a.op("VMOVAPS", yTable, scratch)
	a.op("VPERMI2W", y, x, scratch)
	a.op("VPERMT2W", y, xTable, x)
	a.op("VMOVAPS", scratch, y)
}

func foldPairs(a *asm) {
	eachRowPair(a, func() {
		acrossRow(a, func(_, offset int) {
			a.op("VMOVUPS", at("SI", offset), a.v(0))
			a.op("VPSLLD", imm(16), a.v(0), a.v(1))
			a.op("VANDPS", a.bits(upperHalf), a.v(0), a.v(0))
			for i := range 2 {
				a.addTo(a.v(i), at("BX", i*rowBytes+offset))
			}
		})
		a.op("ADDQ", imm(rowBytes), "BX")
	})
}
