package pdffile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Surface is what a picture is painted on: a Canvas, whose methods say what these do, or a bitmap.
type Surface interface {
	Transformed(m Matrix, draw func())
	Clipped(outline []vector.Segment, evenOdd bool, draw func())
	Path(path vector.Path, pen Pen)
	PathAt(path vector.Path, pen Pen, at vector.Point)
	Fill(area Rect, fill color.NRGBA)
	Dots(dots vector.Dots)
	Text(glyphs []fonts.Glyph, at vector.Point, size vector.Unit, fill color.NRGBA)
	Image(m *Image, area Rect, alpha uint8)
	Group(group *Group, layer Layer)
	Shade(shading *Shading)
}

// Content returns where a group paints, and what paints it.
func (g *Group) Content() (Rect, func(Surface)) { return g.bounds, g.draw }

// IsUpright reports whether the pixels are stored the way that they show.
func (m *Image) IsUpright() bool { return m.orientation == 1 }

// Pixels returns the image the right way up.
func (m *Image) Pixels() *image.NRGBA {
	at := func(x, y int) color.NRGBA {
		i, alpha := y*m.stored.X+x, uint8(255)
		if m.alpha != nil {
			alpha = m.alpha[i]
		}
		return color.NRGBA{m.samples[3*i], m.samples[3*i+1], m.samples[3*i+2], alpha}
	}
	if m.jpeg != nil {
		decoded, _ := jpeg.Decode(bytes.NewReader(m.jpeg)) // DecodeImage has read it once
		at = func(x, y int) color.NRGBA {
			r, g, b, _ := decoded.At(x, y).RGBA()
			return color.NRGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), 255}
		}
	}
	upright, o := image.NewNRGBA(image.Rect(0, 0, m.Width, m.Height)), orientations[m.orientation]
	for y := range m.stored.Y {
		for x := range m.stored.X {
			up := m.stored.Y - 1 - y
			column := int(o[0])*x + int(o[2])*up + int(o[4])*(m.Width-1)
			row := int(o[1])*x + int(o[3])*up + int(o[5])*(m.Height-1)
			upright.SetNRGBA(column, row, at(x, y))
		}
	}
	return upright
}
