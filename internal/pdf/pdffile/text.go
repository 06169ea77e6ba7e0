package pdffile

import (
	"crypto/sha256"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Text draws glyphs along a baseline that starts at at.
func (c *Canvas) Text(glyphs []fonts.Glyph, at vector.Point, size vector.Unit, fill color.NRGBA) {
	c.setFill(fill)
	c.show(glyphs, at, size)
}

// HiddenText lays unseen glyphs over a drawing of the given width, so that it can be searched and copied.
func (c *Canvas) HiddenText(glyphs []fonts.Glyph, at vector.Point, size, width vector.Unit) {
	natural := fonts.Width(glyphs, size)
	if natural <= 0 {
		return
	}
	c.saved(func() {
		c.op("Tz 3 Tr", 100*vector.PerPoint*width/natural)
		c.show(glyphs, at, size)
	})
}

func (c *Canvas) show(glyphs []fonts.Glyph, at vector.Point, size vector.Unit) {
	if len(glyphs) == 0 {
		return
	}
	c.content = append(c.content, "BT 1 0 0 -1 "...)
	c.op("Tm", at.X, at.Y)
	var font *font
	for i := 0; i < len(glyphs); i++ {
		glyph := &glyphs[i]
		if font == nil || font.face != glyph.Face {
			if font != nil {
				c.op(">]TJ")
			}
			font = c.file.font(glyph.Face)
			index := indexOf(&c.resources.fonts, font)
			c.content = append(strconv.AppendInt(append(c.content, "/F"...), int64(index), 10), ' ')
			c.content = append(appendLength(c.content, size), " Tf[<"...)
		}
		if glyph.Cluster == nil {
			c.content = appendCode(c.content, font.code(glyph))
			c.advance(glyph.Kern)
		} else {
			i += c.showCluster(font, glyphs[i:], size) - 1
		}
	}
	c.op(">]TJ ET")
}

func (c *Canvas) advance(by int16) {
	if by != 0 {
		c.content = append(strconv.AppendInt(append(c.content, '>'), -int64(by), 10), '<')
	}
}

// showCluster draws the first cluster of glyphs, and returns how many it has.
// Where they are several, their text is given once for all, so that it is copied as it was written.
func (c *Canvas) showCluster(font *font, glyphs []fonts.Glyph, size vector.Unit) (count int) {
	cluster := glyphs[0].Cluster
	if cluster.Glyphs > 1 {
		c.content = fmt.Appendf(c.content, ">]TJ/Span<</ActualText%s>>BDC[<", textString(cluster.Text))
	}
	for ; count < len(glyphs) && glyphs[count].Cluster == cluster; count++ {
		glyph := &glyphs[count]
		if glyph.Up != 0 {
			c.content = fmt.Appendf(c.content, ">]TJ %s Ts[<", length(vector.Unit(glyph.Up)*size/fonts.Em))
		}
		c.advance(glyph.Right)
		c.content = appendCode(c.content, font.code(glyph))
		c.advance(glyph.Kern - glyph.Right)
		if glyph.Up != 0 {
			c.content = append(c.content, ">]TJ 0 Ts[<"...)
		}
	}
	if cluster.Glyphs > 1 {
		c.content = append(c.content, ">]TJ EMC[<"...)
	}
	return count
}

// font is the part of a face that the file uses. Codes count from 1 in order of first use.
type font struct {
	face   *fonts.Face
	glyphs []fonts.Glyph
	codes  map[fonts.Key]uint16
	ascii  [utf8.RuneSelf]uint16 // the commonest codes once more, where they are quicker to find
}

func (f *File) font(face *fonts.Face) *font {
	if i := slices.IndexFunc(f.fonts, func(font *font) bool { return font.face == face }); i >= 0 {
		return f.fonts[i]
	}
	f.fonts = append(f.fonts, &font{face: face, codes: map[fonts.Key]uint16{}})
	return f.fonts[len(f.fonts)-1]
}

func (f *font) code(glyph *fonts.Glyph) uint16 {
	isASCII := glyph.Rune < utf8.RuneSelf
	if isASCII && f.ascii[glyph.Rune] != 0 {
		return f.ascii[glyph.Rune]
	}
	key := glyph.Key()
	if f.codes[key] == 0 {
		f.glyphs = append(f.glyphs, *glyph)
		f.codes[key] = uint16(len(f.glyphs))
	}
	if isASCII {
		f.ascii[glyph.Rune] = f.codes[key]
	}
	return f.codes[key]
}

func (f *font) write(o *writer) ref {
	subset := f.face.Subset(f.glyphs)
	hash := sha256.Sum256(subset.Data)
	tag := hash[:6] // a subset's name starts with six capitals of its own
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	name := string(tag) + "+" + subset.Name
	widths := make([]int16, len(f.glyphs))
	for i, glyph := range f.glyphs {
		widths[i] = glyph.Advance
	}
	box := []int{subset.Bounds.Min.X, subset.Bounds.Min.Y, subset.Bounds.Max.X, subset.Bounds.Max.Y}
	descriptor := o.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%v/ItalicAngle %d/Ascent %d/Descent %d/CapHeight %d/StemV 80/FontFile2 %v>>",
		name, box, subset.ItalicAngle, subset.Ascent, subset.Descent, subset.CapHeight,
		o.addDeflated(fmt.Sprintf("/Length1 %d", len(subset.Data)), subset.Data))
	glyphs := o.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/CIDToGIDMap/Identity/FontDescriptor %v/W[1%v]>>", name, descriptor, widths)
	return o.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v>>",
		name, glyphs, o.addDeflated("", f.toUnicode()))
}

// toUnicode returns the map from codes to characters, by which viewers search and copy.
func (f *font) toUnicode() []byte {
	cmap := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n" +
		"/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	const mostInSection = 100
	for section := range slices.Chunk(f.glyphs, mostInSection) {
		cmap = fmt.Appendf(cmap, "%d beginbfchar\n", len(section))
		for _, glyph := range section {
			cmap = fmt.Appendf(cmap, "<%04X> <%s>\n", f.codes[glyph.Key()], utf16Hex(glyph.Text()))
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return append(cmap, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...)
}
