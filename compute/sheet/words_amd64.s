#include "textflag.h"

// MATCHES sets a bit for each byte of Y2 and Y3 that is as in pattern.
#define MATCHES(pattern, to) \
	VPCMPEQB  pattern, Y2, Y4; \
	VPCMPEQB  pattern, Y3, Y5; \
	VPMOVMSKB Y4, to;          \
	VPMOVMSKB Y5, DX;          \
	SHLQ      $32, DX;         \
	ORQ       DX, to

// ROWEND takes the lowest line end from BX, and stores the number of cells up to it.
#define ROWEND(offset) \
	BLSMSKQ BX, DX;  \
	ANDQ    AX, DX;  \
	POPCNTQ DX, DX;  \
	ADDL    R10, DX; \
	BLSRQ   BX, BX;  \
	MOVL    DX, offset(R12)

// START takes the lowest boundary from AX, and stores the place after it.
#define START(offset) \
	TZCNTQ AX, DX; \
	ADDL   R9, DX; \
	BLSRQ  AX, AX; \
	MOVL   DX, offset(R12)

// func boundariesAVX2(starts, rowEnds []uint32, text []byte, separator byte, base uint32) (cells, rows int)
// It stores several entries at a time, some in vain, so that its branches can be predicted.
TEXT ·boundariesAVX2(SB), NOSPLIT, $0-96
	MOVQ         starts_base+0(FP), DI
	MOVQ         rowEnds_base+24(FP), R8
	MOVQ         text_base+48(FP), SI
	MOVQ         text_len+56(FP), CX
	VPBROADCASTB separator+72(FP), Y0
	MOVL         base+76(FP), R9
	INCL         R9
	MOVL         $0x0a, AX
	VMOVD        AX, X1
	VPBROADCASTB X1, Y1
	XORL         R10, R10             // cells
	XORL         R11, R11             // rows

stride:
	VMOVDQU (SI), Y2
	VMOVDQU 32(SI), Y3
	MATCHES(Y0, AX)
	MATCHES(Y1, BX)
	ORQ     BX, AX
	LEAQ    (R8)(R11*4), R12
	POPCNTQ BX, DX
	ADDQ    DX, R11

rowEnds:
	ROWEND(0)
	ROWEND(4)
	ROWEND(8)
	ADDQ  $12, R12
	TESTQ BX, BX
	JNZ   rowEnds

	LEAQ    (DI)(R10*4), R12
	POPCNTQ AX, DX
	ADDQ    DX, R10

starts:
	START(0)
	START(4)
	START(8)
	START(12)
	START(16)
	START(20)
	START(24)
	START(28)
	START(32)
	ADDQ  $36, R12
	TESTQ AX, AX
	JNZ   starts

	ADDQ $64, SI
	ADDL $64, R9
	SUBQ $64, CX
	CMPQ CX, $64
	JGE  stride

	VZEROUPPER
	MOVQ R10, cells+80(FP)
	MOVQ R11, rows+88(FP)
	RET

#define SPREAD(value, to) \
	MOVQ         value, AX; \
	VMOVQ        AX, X0;    \
	VPBROADCASTQ X0, to

// TOFLOAT turns eight digits into their number: by pairs, fours and eights, then into the mantissa of 2^52.
#define TOFLOAT(digits) \
	VPMADDUBSW Y8, digits, digits;  \
	VPMADDWD   Y9, digits, digits;  \
	VPSRLQ     $32, digits, Y1;     \
	VPMULUDQ   Y10, digits, digits; \
	VPADDQ     Y1, digits, digits;  \
	VPOR       Y11, digits, digits; \
	VSUBPD     Y11, digits, digits

// func numbersAVX2(dst []float64, words []uint64, mark byte) (all bool)
TEXT ·numbersAVX2(SB), NOSPLIT, $0-57
	MOVQ dst_base+0(FP), DI
	MOVQ words_base+24(FP), SI
	MOVQ words_len+32(FP), CX
	SPREAD($0x010a010a010a010a, Y8)
	SPREAD($0x0001006400010064, Y9)
	SPREAD($10000, Y10)
	SPREAD($0x4330000000000000, Y11)
	SPREAD($0x0909090909090909, Y12)
	VPBROADCASTB mark+48(FP), Y13
	VPXOR        Y14, Y14, Y14
	VPCMPEQB     Y7, Y7, Y7       // all ones
	XORL         BX, BX

loop:
	VMOVDQU  (SI), Y0
	VPSLLQ   $56, Y13, Y6
	VPCMPEQQ Y6, Y0, Y6  // bad: the mark alone
	VPCMPEQB Y13, Y0, Y1
	VPSUBQ   Y1, Y14, Y2
	VPAND    Y1, Y2, Y2  // the digit 1 in the first mark's place, which spells the scale
	VPCMPEQQ Y14, Y2, Y3 // no mark

	// Close the gap that the mark leaves.
	VPADDQ    Y7, Y2, Y4
	VPAND     Y0, Y4, Y5
	VPSLLQ    $8, Y5, Y5
	VPXOR     Y7, Y4, Y4
	VPSLLQ    $8, Y4, Y4
	VPAND     Y0, Y4, Y4
	VPOR      Y4, Y5, Y5
	VPBLENDVB Y3, Y0, Y5, Y0

	// Without a mark, the scale is 1.
	VPSRLQ $63, Y3, Y3
	VPSLLQ $56, Y3, Y3
	VPOR   Y3, Y2, Y2

	VPSUBUSB Y12, Y0, Y4
	VPCMPEQQ Y14, Y4, Y4
	VPXOR    Y7, Y4, Y4
	VPOR     Y4, Y6, Y6 // bad: a byte over 9

	TOFLOAT(Y0)
	TOFLOAT(Y2)
	VDIVPD    Y2, Y0, Y0
	VPOR      Y6, Y0, Y0 // all ones is a NaN
	VMOVDQU   Y0, (DI)
	VPMOVMSKB Y6, AX
	ORL       AX, BX

	ADDQ $32, SI
	ADDQ $32, DI
	SUBQ $4, CX
	JNZ  loop

	VZEROUPPER
	TESTL BX, BX
	SETEQ all+56(FP)
	RET
