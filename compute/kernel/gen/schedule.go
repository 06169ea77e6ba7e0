package main

const scheduleParams = "program []int32, c, a, b, bias []float32, width, aStride, aStep, store, rounded int"

func init() {
	register("schedule", kernel{"runSchedule", scheduleParams, func(a *asm) { runSchedule(a, false) }})
}

// The values of kernel.Store that need work.
const (
	storeRectified = iota + 1
	storeAdded
	storeGated
)

// less is a predicate of VCMPPS and VPCMPW.
const less = 1

// runSchedule interprets the program of a kernel.Schedule. It covers all the
// columns under AVX-512, and the first 16 under AVX2.
//
//	R15, DX      the current block and term
//	SI, DI, R14  the current row of A, C and the bias
//	R8, R9, R10  1, 3 and 5 rows of A, in bytes
//	R11          a step along the depth in A, in bytes
//	CX           rows left in the block
func runSchedule(a *asm, paired bool) {
	a.load("program", "R15")
	a.loadStride("aStride", "R8")
	a.op("LEAQ", "(R8)(R8*2)", "R9")
	a.op("LEAQ", "(R8)(R8*4)", "R10")
	a.loadStride("aStep", "R11")
	a.eachWidth(func(width int) { scheduledBlocks(a, width, paired) })
}

// eachWidth emits body for both values of the argument width.
func (a *asm) eachWidth(body func(width int)) {
	for _, width := range []int{16, 32} {
		a.op("CMPQ", a.arg("width"), imm(width))
		a.unless("JNE", func() { body(width) })
	}
}

func scheduledBlocks(a *asm, width int, paired bool) {
	heights := pick(a, []int{12, 9, 8, 6, 4, 3, 1}, []int{6, 4, 3, 2, 1})
	if paired {
		heights = []int{12, 8, 4, 2}
	}
	top := a.label()
	a.mark(top)
	a.op("MOVL", "(R15)", "CX")
	a.op("TESTL", "CX", "CX")
	a.unless("JEQ", func() {
		a.load("a", "SI")
		a.offset(a.arg("c"), "4(R15)", "DI")
		a.offset(a.arg("bias"), "8(R15)", "R14")
		for _, rows := range heights {
			t := scheduledTile{tile{a, rows, pick(a, width/16, 2), false, paired}, width}
			next := a.label()
			a.countDown("CX", rows, func() {
				if rows == heights[0] && 3*heights[1] == 2*rows { // 4 + 4 rows keep the multipliers busy, and 6 + 2 do not; likewise 8 + 8
					a.op("CMPQ", "CX", imm(rows*4/3))
					a.op("JEQ", next)
				}
				t.start()
				t.addTerms()
				t.store()
			})
			a.mark(next)
		}
		a.op("LEAQ", "4(DX)", "R15")
		a.op("JMP", top)
	})
}

// offset sets a register to base plus the count of float32s in a word of memory.
func (a *asm) offset(base, count, register string) {
	a.op("MOVL", count, register)
	a.op("SHLQ", imm(2), register)
	a.op("ADDQ", base, register)
}

// A scheduledTile is a tile of a matrix whose rows are width apart.
type scheduledTile struct {
	tile
	width int
}

// visit calls do with each sum and its place in C.
func (t scheduledTile) visit(do func(sum, memory string)) {
	for i := range t.rows {
		for j := range t.vectors {
			do(t.sum(i, j), at("DI", 4*i*t.width+j*t.bytes()))
		}
	}
}

func (t scheduledTile) start() {
	for i := range t.rows {
		for j := 0; j < t.vectors*t.lanes; j += 16 {
			t.op("PREFETCHT0", at("DI", 4*(i*t.width+j)))
		}
	}
	t.visit(func(sum, _ string) { t.zero(sum) })
	t.op("CMPQ", t.length("bias"), imm(0))
	t.unless("JEQ", func() {
		for i := range t.rows * t.vectors {
			t.op("VBROADCASTSS", at("R14", i/t.vectors*4), t.v(i))
		}
		t.op("ADDQ", imm(4*t.rows), "R14")
	})
}

func (t scheduledTile) addTerms() {
	top := t.label()
	t.op("LEAQ", "12(R15)", "DX")
	t.op("MOVL", "(DX)", "AX")
	t.mark(top)
	if t.paired {
		t.fetchAhead()
	}
	t.prefetchA()
	t.offset("SI", "4(DX)", "R12")
	t.offset(t.arg("b"), "8(DX)", "BX")
	t.accumulate(imm(4 * t.width))
	t.op("ADDQ", imm(12), "DX")
	t.op("MOVL", "(DX)", "AX")
	t.op("TESTL", "AX", "AX")
	t.op("JNE", top)
	t.op("IMUL3Q", imm(t.rows), "R8", "AX")
	t.op("ADDQ", "AX", "SI")
}

// fetchAhead asks for the next lines of the argument ahead, as many as pace, and moves that argument on.
func (t scheduledTile) fetchAhead() {
	t.load("pace", "R12")
	t.load("ahead", "BX")
	t.countDown("R12", 1, func() {
		t.op("PREFETCHT1", "(BX)")
		t.op("ADDQ", imm(64), "BX")
	})
	t.op("MOVQ", "BX", t.arg("ahead"))
}

// prefetchA fetches the next term's piece of A, or the next tile's first, if a
// piece is one stretch of memory. Reading it across its rows hides that from the processor.
func (t scheduledTile) prefetchA() {
	rowBytes := rowBytes
	if t.paired {
		rowBytes /= 2
	}
	t.op("CMPQ", "R8", imm(rowBytes))
	t.unless("JNE", func() {
		t.op("MOVL", "16(R15)", "BX")
		t.op("ADDL", imm(t.rows*rowBytes/4), "BX")
		t.op("CMPL", "12(DX)", imm(0))
		t.op("CMOVLNE", "16(DX)", "BX")
		t.op("LEAQ", element("SI", "BX"), "BX")
		for offset := 0; offset < t.rows*rowBytes; offset += 64 {
			t.op("PREFETCHT0", at("BX", offset))
		}
	})
}

func (t scheduledTile) store() {
	zero, mask := t.spare(0), t.spare(1)
	t.zero(zero)
	done := t.label()
	when := func(store int, do func(sum, memory string)) {
		t.op("CMPQ", t.arg("store"), imm(store))
		t.unless("JNE", func() { t.visit(do) })
	}
	when(storeRectified, func(sum, _ string) { t.op("VMAXPS", sum, zero, sum) }) // in this order a NaN survives
	if t.paired {
		t.op("CMPQ", t.arg("rounded"), imm(0))
		t.unless("JEQ", func() {
			t.storePairs(zero)
			t.op("JMP", done)
		})
	}
	when(storeAdded, func(sum, memory string) { t.op("VADDPS", memory, sum, sum) })
	when(storeGated, func(sum, memory string) {
		t.op("VCMPPS", imm(less), memory, zero, pick(t.asm, "K1", mask))
		if t.lanes == 16 {
			t.op("VMOVAPS.Z", sum, "K1", sum)
		} else {
			t.op("VANDPS", mask, sum, sum)
		}
	})
	if !t.paired {
		t.op("CMPQ", t.arg("rounded"), imm(0))
		t.unless("JEQ", func() { t.visit(func(sum, _ string) { t.round(sum) }) })
	}
	t.visit(func(sum, memory string) { t.op("VMOVUPS", sum, memory) })
	t.op("ADDQ", imm(4*t.rows*t.width), "DI")
	t.mark(done)
}

// storePairs makes a row of C from every two rows of sums.
func (t scheduledTile) storePairs(zero string) {
	visit := func(do func(first, second, memory string)) {
		for i := 0; i < t.rows; i += 2 {
			for j := range t.vectors {
				do(t.sum(i, j), t.sum(i+1, j), at("DI", 2*i*t.width+j*t.bytes()))
			}
		}
	}
	pairer := t.newPairer(t.spare(1), t.spare(2), sameLane)
	visit(func(first, second, _ string) { pairer.pair(first, second) })
	t.op("CMPQ", t.arg("store"), imm(storeGated))
	t.unless("JNE", func() {
		visit(func(pairs, _, memory string) {
			t.op("VPCMPW", imm(less), memory, zero, "K1")
			t.op("VMOVDQU16.Z", pairs, "K1", pairs)
		})
	})
	visit(func(pairs, _, memory string) { t.op("VMOVUPS", pairs, memory) })
	t.op("ADDQ", imm(2*t.rows*t.width), "DI")
}
