package kernel

import (
	"fmt"
	"math"
)

// A Schedule is a list of small matrix products, written once and run many
// times. Each block of rows of C is a sum of terms, each the product of a piece
// of A and a piece of B, so a convolution needs no copy of its input and spends
// nothing on padding. Rows of B and C are dense.
type Schedule struct {
	width          int
	aStride, aStep int
	Precision
	program []int32 // blocks: rows, c, bias, then terms (depth, a, b) up to a 0; at the end a 0
	rounds  int     // about how often a tile of rows takes up a term
	needs   struct{ c, a, b, bias int }
}

// Precision says how a schedule holds its numbers. Sums and biases are always float32.
type Precision struct {
	// Paired says that A and B hold pairs along the depth, and that strides, depths and offsets count pairs.
	// Blocks then have an even number of rows.
	Paired bool

	// Rounded says that C is stored as by Round, or if Paired as by PairRows. Nothing can be added to it.
	Rounded bool
}

// A Block is where a sum goes: Rows rows from offset C, which take their biases from offset Bias.
type Block struct{ Rows, C, Bias int }

// A Term is Depth columns of A from offset A, times Depth rows of B from offset B.
type Term struct{ Depth, A, B int }

// Store says how a sum goes into C.
type Store int

// The ways to store a sum.
const (
	StorePlain     Store = iota
	StoreRectified       // zero if it is negative
	StoreAdded           // added to C
	StoreGated           // zero unless C was positive: the gradient through a ReLU
)

// NewSchedule starts a schedule for rows of 16 or 32 columns. Element (i, k) of A is at i*aStride + k*aStep.
func NewSchedule(width, aStride, aStep int) *Schedule {
	return Precision{}.NewSchedule(width, aStride, aStep)
}

// NewSchedule is the function of that name, for other numbers than float32.
func (p Precision) NewSchedule(width, aStride, aStep int) *Schedule {
	if width != 16 && width != 32 || aStride|aStep < 0 {
		panic(fmt.Sprintf("kernel: no schedule has width %d, stride %d and step %d", width, aStride, aStep))
	}
	return &Schedule{width: width, aStride: aStride, aStep: aStep, Precision: p, program: []int32{0}}
}

// Add appends a block, which has at least one term.
func (s *Schedule) Add(block Block, terms []Term) {
	valid := len(terms) > 0 && block.Rows > 0 && block.C|block.Bias >= 0
	valid = valid && (!s.Paired || block.Rows%2 == 0)
	needs, size := &s.needs, block.Rows*s.width
	if s.Paired && s.Rounded {
		size /= 2
	}
	needs.c = max(needs.c, block.C+size)
	needs.bias = max(needs.bias, block.Bias+block.Rows)
	s.program = append(s.program[:len(s.program)-1], int32(block.Rows), int32(block.C), int32(block.Bias))
	for _, term := range terms {
		valid = valid && term.Depth > 0 && term.A|term.B >= 0
		needs.a = max(needs.a, term.A+(block.Rows-1)*s.aStride+(term.Depth-1)*s.aStep+1)
		needs.b = max(needs.b, term.B+term.Depth*s.width)
		s.program = append(s.program, int32(term.Depth), int32(term.A), int32(term.B))
	}
	if !valid || max(needs.c, needs.a, needs.b, needs.bias) > math.MaxInt32 {
		panic(fmt.Sprintf("kernel: cannot schedule %+v with the terms %+v", block, terms))
	}
	s.program = append(s.program, 0, 0)
	s.rounds += len(terms) * ((block.Rows + 11) / 12)
}

// Run computes the blocks in order. bias holds a number to add to each row, or is nil.
func (s *Schedule) Run(c, a, b, bias []float32, store Store) { s.RunBefore(nil, c, a, b, bias, store) }

// RunBefore is Run, for a caller that will next read ahead. Products of pairs are so quick
// that waiting for memory between them counts, so they fetch it into the cache as they go.
func (s *Schedule) RunBefore(ahead, c, a, b, bias []float32, store Store) {
	if n := s.needs; len(c) < n.c || len(a) < n.a || len(b) < n.b || len(bias) > 0 && len(bias) < n.bias {
		panic(fmt.Sprintf("kernel: a schedule needs %+v values, but has %d, %d, %d and %d", n, len(c), len(a), len(b), len(bias)))
	}
	if s.Paired && !HasPairs() || s.Rounded && store == StoreAdded {
		panic(fmt.Sprintf("kernel: the path %v cannot run %+v with store %d", active, s.Precision, store))
	}
	rounded := 0
	if s.Rounded {
		rounded = 1
	}
	if s.Paired {
		const line = 16
		pace := 0
		if len(ahead) > 0 {
			pace = len(ahead)/line/max(s.rounds, 1) + 1
		}
		runPairSchedule(s.program, c, a, b, bias, s.width, s.aStride, s.aStep, int(store), rounded, ahead, pace)
		return
	}
	runSchedule(s.program, c, a, b, bias, s.width, s.aStride, s.aStep, int(store), rounded)
	if active == AVX2 && s.width > 16 && len(s.program) > 1 {
		runSchedule(s.program, c[16:], a, b[16:], bias, s.width, s.aStride, s.aStep, int(store), rounded)
	}
}

// runSchedulePortable is built on panel, so it is as fast as the path's matrix product.
func runSchedulePortable(program []int32, c, a, b, bias []float32, width, aStride, aStep, store, rounded int) {
	const tileRows, tileCols = 16, 16
	var tile [tileRows * 32]float32
	for program[0] != 0 {
		rows, cAt, biasAt := int(program[0]), int(program[1]), int(program[2])
		var terms []int32
		for row := 0; row < rows; row += tileRows {
			m := min(tileRows, rows-row)
			sums := tile[:m*width]
			clear(sums)
			if len(bias) > 0 {
				for i, start := range bias[biasAt+row:][:m] {
					for j := range width {
						sums[i*width+j] = start
					}
				}
			}
			for terms = program[3:]; terms[0] != 0; terms = terms[3:] {
				depth, aAt, bAt := int(terms[0]), int(terms[1]), int(terms[2])
				for j := 0; j < width; j += tileCols {
					panel(sums[j:], width, a[aAt+row*aStride:], aStride, aStep, b[bAt+j:], width, nil, 0, m, tileCols, depth, resume)
				}
			}
			for i := range m {
				dst := c[cAt+(row+i)*width:][:width]
				Store(store).row(dst, sums[i*width:][:width])
				if rounded != 0 {
					roundPortable(dst, dst)
				}
			}
		}
		program = terms[1:]
	}
}

func (s Store) row(c, sums []float32) {
	for j, sum := range sums {
		switch {
		case s == StoreRectified:
			sum = max(sum, 0)
		case s == StoreAdded:
			sum += c[j]
		case s == StoreGated && !(c[j] > 0):
			sum = 0
		}
		c[j] = sum
	}
}
