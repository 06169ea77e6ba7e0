package main

import (
	"bytes"
	"fmt"
	"math"
)

// neonPanel is panel for arm64, on one to four whole vectors of columns.
//
//	R0, R1, R2  the current row of A, C and the addend
//	R3, R4, R5  their strides, in bytes
//	R6, R7      a step along k in A and in B, in bytes
//	R8          rows left
func neonPanel() []byte {
	a := &asm{out: bytes.NewBufferString(assemblyHeader), lanes: 4, frame: parseFrame(panelParams)}
	fmt.Fprintf(a.out, "\nTEXT ·panelNEON(SB), NOSPLIT, $0-%d\n", a.size)
	for i, name := range []string{"a", "c", "add", "aStride", "cStride", "addStride", "aStep", "bStride", "m", "n"} {
		register := fmt.Sprint("R", i)
		a.op("MOVD", a.arg(name), register)
		if 3 <= i && i <= 7 {
			a.op("LSL", imm(2), register)
		}
	}
	for vectors := 1; vectors <= 4; vectors++ {
		a.op("CMP", imm(4*vectors), "R9")
		a.unless("BNE", func() {
			for _, rows := range []int{6, 4, 1} {
				top := a.label()
				a.mark(top)
				a.op("CMP", imm(rows), "R8")
				a.unless("BLT", func() {
					t := neonTile{a, rows, vectors}
					t.multiply()
					t.finish()
					a.op("SUB", imm(rows), "R8")
					a.op("B", top)
				})
			}
		})
	}
	a.op("RET")
	return a.out.Bytes()
}

// A neonTile keeps its sums from V0 up, a row of B from V24, and values of A in V28 and V29.
type neonTile struct {
	*asm
	rows, vectors int
}

const neonSpare = 24

func floatLanes(i int) string { return fmt.Sprintf("V%d.S4", i) }

// row lists the registers of one row, from the first.
func (t neonTile) row(first int) string {
	list := floatLanes(first)
	for j := 1; j < t.vectors; j++ {
		list += ", " + floatLanes(first+j)
	}
	return "[" + list + "]"
}

func (t neonTile) zero(i int) { t.op("VMOVI", imm(0), fmt.Sprintf("V%d.B16", i)) }

// combine applies, to register sum, an instruction that Go's assembler lacks.
func (t neonTile) combine(name string, sum, other int) {
	encoding := map[string]int{"FADD": 0x4e20d400, "FMAX": 0x4e20f400}[name]
	t.op("WORD", fmt.Sprintf("$%#x // %s %s, %s", encoding|other<<16|sum<<5|sum, name, floatLanes(other), floatLanes(sum)))
}

func (t neonTile) multiply() {
	pointer := func(row int) string { return fmt.Sprint("R", 10+row) }
	for i := range t.rows * t.vectors {
		t.zero(i)
	}
	t.ifSet(t.arg("mode"), resume, func() {
		t.op("MOVD", "R1", "R20")
		for i := range t.rows {
			t.op("VLD1.P", "(R20)(R4)", t.row(i*t.vectors))
		}
	})
	for i := range t.rows {
		t.op("MOVD", "R0", pointer(i))
		t.op("ADD", "R3", "R0")
	}
	t.op("MOVD", t.arg("b"), "R19")
	t.op("MOVD", t.arg("k"), "R20")
	top := t.label()
	t.mark(top)
	t.op("VLD1.P", "(R19)(R7)", t.row(neonSpare))
	for i := range t.rows {
		value := floatLanes(28 + i%2)
		t.op("VLD1R.P", "("+pointer(i)+")(R6)", "["+value+"]")
		for j := range t.vectors {
			t.op("VFMLA", floatLanes(neonSpare+j), value, floatLanes(i*t.vectors+j))
		}
	}
	t.op("SUBS", imm(1), "R20")
	t.op("BNE", top)
}

// ifSet runs body if an argument has any of some bits.
func (t neonTile) ifSet(argument string, bits int, body func()) {
	t.op("MOVD", argument, "R20")
	t.op("TST", imm(bits), "R20")
	t.unless("BEQ", body)
}

func (t neonTile) finish() {
	t.ifSet(t.length("add"), math.MaxInt64, func() {
		for i := range t.rows {
			t.op("VLD1.P", "(R2)(R5)", t.row(neonSpare))
			for j := range t.vectors {
				t.combine("FADD", i*t.vectors+j, neonSpare+j)
			}
		}
	})
	t.ifSet(t.arg("mode"), rectify, func() {
		t.zero(neonSpare)
		for i := range t.rows * t.vectors {
			t.combine("FMAX", i, neonSpare)
		}
	})
	for i := range t.rows {
		t.op("VST1.P", t.row(i*t.vectors), "(R1)(R4)")
	}
}
