package sheet

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// This file works on text eight bytes at a time, without a branch on any of them.

const (
	eachByte = 0x0101010101010101
	lowBits  = 0x7f * eachByte
	highBits = 0x80 * eachByte
)

func wordAt(text []byte, at int) uint64 { return binary.LittleEndian.Uint64(text[at : at+8]) }

// zeroBytes returns the high bit of each byte of word that is zero.
func zeroBytes(word uint64) uint64 { return ^(word&lowBits + lowBits | word) & highBits }

// stride is how many bytes are searched for boundaries at once, which spares a mispredicted branch for each cell.
const stride = 64

// portableBoundaries finds the separators and line ends in whole strides of text. It puts base plus
// the place after each in starts, and for each line end the number of cells up to it in rowEnds.
// Both need room for a stride more than the text could fill.
func portableBoundaries(starts, rowEnds []uint32, text []byte, separator byte, base uint32) (cells, rows int) {
	const gather = 0x0002040810204081 // multiplies the eight high bits into the top byte
	for ; len(text) >= stride; text, base = text[stride:], base+stride {
		var ends, lineEnds uint64
		for i := 0; i <= stride-8; i += 8 {
			word := wordAt(text, i)
			ends |= zeroBytes(word^uint64(separator)*eachByte) * gather >> 56 << i
			lineEnds |= zeroBytes(word^'\n'*eachByte) * gather >> 56 << i
		}
		for ends |= lineEnds; lineEnds != 0; lineEnds, rows = lineEnds&(lineEnds-1), rows+1 {
			rowEnds[rows] = uint32(cells + bits.OnesCount64(ends&(lineEnds^(lineEnds-1))))
		}
		for ; ends != 0; ends, cells = ends&(ends-1), cells+1 {
			starts[cells] = base + 1 + uint32(bits.TrailingZeros64(ends))
		}
	}
	return cells, rows
}

// lastBytes masks the last so many of the eight bytes in a word.
var lastBytes = [9]uint64{0, 0xff << 56, 0xffff << 48, 0xffffff << 40, 0xffffffff << 32, 0xffffffffff << 24, 0xffffffffffff << 16, 0xffffffffffffff << 8, 0xffffffffffffffff}

// digitWords returns a column's cells as words, each byte a digit's value, with zeros in front.
// A cell that is empty or does not fit gives a word that is no number.
func (b *Block) digitWords(column uint32) []uint64 {
	b.words = slices.Grow(b.words[:0], len(b.rows))[:len(b.rows)]
	text, starts, words := b.text, b.starts, b.words
	for i, r := range b.rows[:len(words)] {
		word := uint64(highBits)
		if column < r.cells {
			k := int(r.first + column)
			end := int(starts[k+1]) - 1
			if n := end - int(starts[k]); n >= 1 && n <= 8 && end >= 8 {
				word = (wordAt(text, end-8) ^ '0'*eachByte) & lastBytes[n]
			}
		}
		words[i] = word
	}
	return words
}

// portableNumbers converts digit words in which one byte may be the decimal mark, and reports
// whether all were such. The others give NaN, as does a mark with no digit after it and only zeros before.
func portableNumbers(dst []float64, words []uint64, mark byte) (all bool) {
	all = true
	for i, word := range words {
		scale, bare := 1.0, word == uint64(mark)<<56
		if found := zeroBytes(word ^ uint64(mark)*eachByte); found != 0 {
			below := (found&-found)>>7 - 1
			word = word&(^below<<8) | word&below<<8
			scale = powersOfTen[7-bits.TrailingZeros64(found)>>3&7]
		}
		if bare || !onlyDigits(word) {
			dst[i], all = math.NaN(), false
			continue
		}
		dst[i] = float64(eightDigits(word)) / scale
	}
	return all
}

// onlyDigits reports whether each byte of a word is under ten.
func onlyDigits(word uint64) bool { return (word+0x76*eachByte|word)&highBits == 0 }

// eightDigits returns the number whose digits are a word's bytes, the lowest byte first.
func eightDigits(word uint64) int64 {
	word = (word * (10<<8 + 1) >> 8) & 0x00ff00ff00ff00ff
	word = (word * (100<<16 + 1) >> 16) & 0x0000ffff0000ffff
	return int64(word * (10000<<32 + 1) >> 32)
}
