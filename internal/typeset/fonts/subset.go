package fonts

import (
	"encoding/binary"
	"image"
	"math/bits"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// subsetEm is the grid of an embedded font. It is that of the built-in fonts, which so keep their exact shapes.
const subsetEm = 2048

// Subset is a TrueType font made for embedding. Lengths are in units of Em, with y upwards.
type Subset struct {
	Name                       string // PostScript name of the face
	Data                       []byte
	Bounds                     image.Rectangle
	Ascent, Descent, CapHeight int
	ItalicAngle                int
}

// Subset returns a font whose glyph i+1 is glyphs[i]. It is built from the outlines,
// so TrueType, OpenType and collections all embed in the same way.
func (f *Face) Subset(glyphs []Glyph) Subset {
	var outlines, metrics []byte
	offsets := make([]byte, 8) // glyph 0 is empty
	metrics = appendWords(metrics, 0, 0)
	var all image.Rectangle
	var mostPoints, mostContours int
	for _, glyph := range glyphs {
		outline := trace(glyph.segments(subsetEm))
		bounds := outline.bounds()
		outlines = outline.appendTo(outlines)
		offsets = binary.BigEndian.AppendUint32(offsets, uint32(len(outlines)))
		metrics = appendWords(metrics, (int(glyph.Advance)*subsetEm+Em/2)/Em, bounds.Min.X)
		all = all.Union(bounds)
		mostPoints, mostContours = max(mostPoints, len(outline.points)), max(mostContours, len(outline.ends))
	}
	count := len(glyphs) + 1
	const magic1, magic2, longOffsets = 0x5F0F, 0x3CF5, 1
	subset := f.describe()
	subset.Bounds = image.Rectangle{Min: all.Min.Mul(Em).Div(subsetEm), Max: all.Max.Mul(Em).Div(subsetEm)}
	subset.Data = assemble([]fontTable{
		{"glyf", outlines},
		{"head", appendWords(nil, 1, 0, 1, 0, 0, 0, magic1, magic2, 3, subsetEm, 0, 0, 0, 0, 0, 0, 0, 0,
			all.Min.X, all.Min.Y, all.Max.X, all.Max.Y, 0, 8, 2, longOffsets, 0)},
		{"hhea", appendWords(nil, 1, 0, all.Max.Y, all.Min.Y, 0, all.Dx(), all.Min.X, 0, all.Max.X, 1, 0, 0, 0, 0, 0, 0, 0, count)},
		{"hmtx", metrics},
		{"loca", offsets},
		{"maxp", appendWords(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)},
	})
	return subset
}

// describe returns a Subset with the face's name and metrics. What the font does not state stays zero.
func (f *Face) describe() Subset {
	name, _ := f.font.Name(nil, sfnt.NameIDPostScript)
	metrics, _ := f.font.Metrics(nil, Em, font.HintingNone)
	subset := Subset{Ascent: int(metrics.Ascent), Descent: -int(metrics.Descent), CapHeight: int(metrics.CapHeight)}
	subset.Name = strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' || strings.ContainsRune("[](){}<>/%#", r) {
			return -1
		}
		return r
	}, name)
	if post := f.font.PostTable(); post != nil {
		subset.ItalicAngle = int(post.ItalicAngle)
	}
	return subset
}

type fontTable struct {
	tag  string
	data []byte
}

// assemble writes a font file from tables that are sorted by tag.
func assemble(tables []fontTable) []byte {
	log := bits.Len(uint(len(tables))) - 1
	file := appendWords(nil, 1, 0, len(tables), 16<<log, log, 16*len(tables)-16<<log)
	var body []byte
	for _, table := range tables {
		start := len(body)
		body = append(append(body, table.data...), make([]byte, -len(table.data)&3)...)
		var sum uint32
		for i := start; i < len(body); i += 4 {
			sum += binary.BigEndian.Uint32(body[i:])
		}
		file = append(file, table.tag...)
		for _, field := range []uint32{sum, uint32(12 + 16*len(tables) + start), uint32(len(table.data))} {
			file = binary.BigEndian.AppendUint32(file, field)
		}
	}
	return append(file, body...)
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.BigEndian.AppendUint16(data, uint16(word))
	}
	return data
}

// contours is a glyph as TrueType holds it: quadratic curves, with y upwards.
type contours struct {
	points  []image.Point
	onCurve []byte
	ends    []int // the last point of each contour
}

func trace(segments sfnt.Segments) contours {
	var c contours
	at := func(p fixed.Point26_6) image.Point { return image.Pt(int(p.X), -int(p.Y)) }
	for _, segment := range segments {
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.ends = append(c.ends, 0)
			c.add(at(segment.Args[0]), 1)
		case sfnt.SegmentOpLineTo:
			c.add(at(segment.Args[0]), 1)
		case sfnt.SegmentOpQuadTo:
			c.add(at(segment.Args[0]), 0)
			c.add(at(segment.Args[1]), 1)
		case sfnt.SegmentOpCubeTo:
			c.addCubic(at(segment.Args[0]), at(segment.Args[1]), at(segment.Args[2]))
		}
	}
	return c
}

func (c *contours) add(p image.Point, onCurve byte) {
	c.ends[len(c.ends)-1] = len(c.points)
	c.points, c.onCurve = append(c.points, p), append(c.onCurve, onCurve)
}

// addCubic halves a cubic and fits two quadratics to each half, which is within a unit of the grid for letter shapes.
func (c *contours) addCubic(p1, p2, p3 image.Point) {
	const fine = 32 // keeps the halving exact
	middle := func(a, b image.Point) image.Point { return a.Add(b).Div(2) }
	p0 := c.points[len(c.points)-1].Mul(fine)
	p1, p2, p3 = p1.Mul(fine), p2.Mul(fine), p3.Mul(fine)
	a, b, d := middle(p0, p1), middle(p1, p2), middle(p2, p3)
	ab, bd := middle(a, b), middle(b, d)
	centre := middle(ab, bd)
	for _, half := range [][4]image.Point{{p0, a, ab, centre}, {centre, bd, d, p3}} {
		c.add(half[0].Add(half[1].Mul(3)).Div(4*fine), 0)
		c.add(half[3].Add(half[2].Mul(3)).Div(4*fine), 0)
		c.add(half[3].Div(fine), 1)
	}
}

func (c *contours) bounds() (r image.Rectangle) {
	for i, p := range c.points {
		if i == 0 {
			r = image.Rectangle{Min: p, Max: p}
		}
		r = image.Rect(min(r.Min.X, p.X), min(r.Min.Y, p.Y), max(r.Max.X, p.X), max(r.Max.Y, p.Y))
	}
	return r
}

// appendTo adds the glyph's record to a glyf table.
func (c *contours) appendTo(table []byte) []byte {
	if len(c.points) == 0 {
		return table
	}
	bounds := c.bounds()
	table = appendWords(table, len(c.ends), bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y)
	table = appendWords(appendWords(table, c.ends...), 0) // no hints
	table = append(table, c.onCurve...)
	var xs, ys []byte
	var last image.Point
	for _, p := range c.points {
		xs, ys, last = appendWords(xs, p.X-last.X), appendWords(ys, p.Y-last.Y), p
	}
	table = append(append(table, xs...), ys...)
	return append(table, make([]byte, -len(table)&3)...)
}
