package fonts

import (
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Em is the font size in the units of a Glyph.
const Em = 1000

const asciiEnd = 128

// Glyph is a character as one face draws it.
type Glyph struct {
	Face      *Face
	Cluster   *Cluster // if the font's rules have shaped it
	Rune      rune     // the first of its Cluster
	Right, Up int16    // how far it is moved from its place, as an accent is
	Advance   int16
	Kern      int16 // added to Advance before the next glyph
	index     sfnt.GlyphIndex
	natural   int16 // the advance in its own font, if it has been fitted to columns
	standsIn  bool
}

// Face is one parsed font.
type Face struct {
	font         *sfnt.Font
	bold, italic bool // of a project's font
	ascii        [asciiEnd]Glyph
	// kerns holds twice the kerning of an ASCII pair, plus one, so that zero is "not yet looked up".
	kerns [asciiEnd][asciiEnd]atomic.Int32
	// columnar returns the face that stands for this one's glyphs when they are fitted to columns.
	columnar func() *Face
	shaper   func() *shaper
}

func parse(data []byte) (*Face, error) {
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	face := new(Face)
	if face.font, err = collection.Font(0); err != nil {
		return nil, err
	}
	face.columnar = sync.OnceValue(func() *Face { return &Face{font: face.font} })
	face.shaper = sync.OnceValue(func() *shaper { return newShaper(data) })
	for r := ' '; r <= '~'; r++ {
		face.ascii[r] = face.lookUp(r)
	}
	return face, nil
}

func (f *Face) glyph(r rune) (Glyph, bool) {
	if r < asciiEnd {
		return f.ascii[r], f.ascii[r].index != 0
	}
	glyph := f.lookUp(r)
	return glyph, glyph.index != 0
}

// lookUp returns the zero Glyph unless the font has an outline for r. Colour bitmaps do not count.
func (f *Face) lookUp(r rune) Glyph {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	index, err := f.font.GlyphIndex(buffer, r)
	if err != nil || index == 0 {
		return Glyph{}
	}
	glyph, ok := f.numbered(index)
	if !ok {
		return Glyph{}
	}
	glyph.Rune = r
	return glyph
}

// numbered returns a glyph by its place in the font, and whether it has an outline.
func (f *Face) numbered(index sfnt.GlyphIndex) (Glyph, bool) {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	_, advance, err := f.font.GlyphBounds(buffer, index, Em, font.HintingNone)
	return Glyph{Face: f, Advance: int16(advance), index: index}, err == nil
}

// Key tells apart the glyphs of a face that differ in shape or in what they spell.
type Key struct {
	index sfnt.GlyphIndex
	text  string
}

// Key returns the glyph's.
func (g Glyph) Key() Key { return Key{g.index, g.Text()} }

// Text returns the characters that the glyph draws, alone or with the others of its Cluster.
func (g Glyph) Text() string {
	if g.Cluster != nil {
		return g.Cluster.Text
	}
	return string(g.Rune)
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

func (f *Face) kern(left, right Glyph) int16 {
	if left.Rune >= asciiEnd || right.Rune >= asciiEnd {
		return f.lookUpKern(left, right)
	}
	known := &f.kerns[left.Rune][right.Rune]
	if known.Load() == 0 {
		known.Store(2*int32(f.lookUpKern(left, right)) + 1)
	}
	return int16(known.Load() >> 1)
}

// lookUpKern leaves spaces and figures alone, so that words part evenly and columns of numbers align.
func (f *Face) lookUpKern(left, right Glyph) int16 {
	isFixed := func(r rune) bool { return r == ' ' || '0' <= r && r <= '9' }
	if left.natural != 0 || isFixed(left.Rune) || isFixed(right.Rune) {
		return 0
	}
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	kern, err := f.font.Kern(buffer, left.index, right.index, Em, font.HintingNone)
	if err != nil {
		return 0 // the pair is not listed
	}
	return int16(kern)
}

// segments returns the outline for an em of the given length, with y downwards from the baseline.
func (g Glyph) segments(em int) sfnt.Segments {
	segments, _ := g.Face.font.LoadGlyph(nil, g.index, fixed.Int26_6(em), nil) // lookUp has loaded it once
	if g.natural != 0 {
		g.fitToColumns(segments, em)
	}
	return segments
}

// Outline returns the glyph's contours at a font size, with the start of its baseline at origin.
func (g Glyph) Outline(origin vector.Point, size vector.Unit) []vector.Segment {
	origin.X, origin.Y = origin.X+vector.Unit(g.Right)*size/Em, origin.Y-vector.Unit(g.Up)*size/Em
	return Contours(g.segments(int(size)), origin)
}

// Contours converts a glyph's segments, in which one of their units is a vector.Unit, and moves them to origin.
func Contours(segments sfnt.Segments, origin vector.Point) []vector.Segment {
	at := func(p fixed.Point26_6) vector.Point {
		return vector.Point{X: origin.X + vector.Unit(p.X), Y: origin.Y + vector.Unit(p.Y)}
	}
	twoThirds := func(from, to vector.Point) vector.Point {
		return vector.Point{X: from.X + (to.X-from.X)*2/3, Y: from.Y + (to.Y-from.Y)*2/3}
	}
	var path []vector.Segment
	for _, segment := range segments {
		a, b, c := at(segment.Args[0]), at(segment.Args[1]), at(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, vector.Segment{Verb: vector.Move, To: a})
		case sfnt.SegmentOpLineTo:
			path = append(path, vector.Segment{Verb: vector.Line, To: a})
		case sfnt.SegmentOpQuadTo:
			from := path[len(path)-1].To
			path = append(path, vector.Segment{Verb: vector.Curve, Control1: twoThirds(from, a), Control2: twoThirds(b, a), To: b})
		case sfnt.SegmentOpCubeTo:
			path = append(path, vector.Segment{Verb: vector.Curve, Control1: a, Control2: b, To: c})
		}
	}
	return path
}
