package tex

import "golang.org/x/image/font/sfnt"

// record is a part of an OpenType table, which sfnt does not read for maths.
// Only the built-in font is read, so the offsets can be trusted.
type record []byte

func (r record) unsigned(at int) int          { return int(r[at])<<8 | int(r[at+1]) }
func (r record) signed(at int) int            { return int(int16(r.unsigned(at))) }
func (r record) glyph(at int) sfnt.GlyphIndex { return sfnt.GlyphIndex(r.unsigned(at)) }
func (r record) follow(at int) record         { return r[r.unsigned(at):] }

// table finds a table in a font file.
func (r record) table(tag string) record {
	entry := r[12:]
	for string(entry[:4]) != tag {
		entry = entry[16:]
	}
	return r[entry.unsigned(8)<<16|entry.unsigned(10):]
}

// coverage returns a glyph's place in a coverage table, which lists either glyphs or ranges of them.
func (r record) coverage(glyph sfnt.GlyphIndex) (int, bool) {
	ranged := r.unsigned(0) == 2
	for i := range r.unsigned(2) {
		if !ranged && r.glyph(4+2*i) == glyph {
			return i, true
		}
		if at := 4 + 6*i; ranged && r.glyph(at) <= glyph && glyph <= r.glyph(at+2) {
			return r.unsigned(at+4) + int(glyph-r.glyph(at)), true
		}
	}
	return 0, false
}

// valueOf reads a table of one value a glyph.
func (r record) valueOf(glyph sfnt.GlyphIndex, fallback int) int {
	if i, ok := r.follow(0).coverage(glyph); ok {
		return r.signed(4 + 4*i)
	}
	return fallback
}

// mathTable is the MATH table.
type mathTable struct{ constants, italics, attachments, variants record }

func readMathTable(font record) mathTable {
	math := font.table("MATH")
	return mathTable{math.follow(4), math.follow(6).follow(0), math.follow(6).follow(2), math.follow(8)}
}

// constant is a place among the MATH table's lengths.
type constant int

const (
	axisHeight constant = iota + 1
	accentBaseHeight
	_
	subscriptShiftDown
	subscriptTopMax
	subscriptBaselineDropMin
	superscriptShiftUp
	superscriptShiftUpCramped
	superscriptBottomMin
	superscriptBaselineDropMax
	subSuperscriptGapMin
	superscriptBottomMaxWithSubscript
	spaceAfterScript
	upperLimitGapMin
	upperLimitBaselineRiseMin
	lowerLimitGapMin
	lowerLimitBaselineDropMin
	stackTopShiftUp
	stackTopDisplayShiftUp
	stackBottomShiftDown
	stackBottomDisplayShiftDown
	stackGapMin
	stackDisplayGapMin
)

const (
	numeratorShiftUp constant = iota + 28
	numeratorDisplayShiftUp
	denominatorShiftDown
	denominatorDisplayShiftDown
	fractionGapMin
	fractionDisplayGapMin
	ruleThickness
)

const barGap constant = 39

const (
	radicalGap constant = iota + 45
	radicalDisplayGap
	_
	_
	radicalKernBeforeDegree
	radicalKernAfterDegree
)

func (m mathTable) constant(c constant) int { return m.constants.signed(8 + 4*int(c)) }

func (m mathTable) degreeRaisePercent() int { return m.constant(radicalKernAfterDegree + 1) }

// percent is the size of a level.
func (m mathTable) percent(l level) int {
	if l < scriptLevel {
		return 100
	}
	return m.constants.signed(2 * int(l-scriptLevel))
}

type direction bool

const (
	vertical   direction = true
	horizontal direction = false
)

// variant is a glyph with its size along the direction in which it grows.
type variant struct {
	index sfnt.GlyphIndex
	size  int
}

// part is a piece of an assembly, listed from the bottom or from the left.
type part struct {
	variant
	startConnector, endConnector int
	repeats                      bool
}

func (m mathTable) leastOverlap() int { return m.variants.unsigned(0) }

// construction returns a glyph's sizes, from the smallest, and the parts that make any larger one.
func (m mathTable) construction(glyph sfnt.GlyphIndex, d direction) (sizes []variant, parts []part) {
	coverage, first := m.variants.follow(2), 0
	if d == horizontal {
		coverage, first = m.variants.follow(4), m.variants.unsigned(6)
	}
	i, ok := coverage.coverage(glyph)
	if !ok {
		return nil, nil
	}
	r := m.variants.follow(10 + 2*(first+i))
	for i := range r.unsigned(2) {
		sizes = append(sizes, variant{r.glyph(4 + 4*i), r.unsigned(6 + 4*i)})
	}
	if r.unsigned(0) == 0 {
		return sizes, nil
	}
	assembly := r.follow(0)
	for i := range assembly.unsigned(4) {
		p := assembly[6+10*i:]
		parts = append(parts, part{variant{p.glyph(0), p.unsigned(6)}, p.unsigned(2), p.unsigned(4), p.unsigned(8)&1 != 0})
	}
	return sizes, parts
}

// substitutes is a GSUB subtable that offers alternative glyphs.
type substitutes record

func readSubstitutes(font record, feature string) substitutes {
	gsub := font.table("GSUB")
	features, at := gsub.follow(6), 2
	for string(features[at:at+4]) != feature {
		at += 6
	}
	lookup := features.follow(at + 4).unsigned(4)
	return substitutes(gsub.follow(8).follow(2 + 2*lookup).follow(6))
}

// choose returns the nth alternative, or the last, or else the glyph itself.
func (s substitutes) choose(glyph sfnt.GlyphIndex, n int) sfnt.GlyphIndex {
	i, ok := record(s).follow(2).coverage(glyph)
	if !ok {
		return glyph
	}
	set := record(s).follow(6 + 2*i)
	return set.glyph(2 + 2*min(n, set.unsigned(0)-1))
}
