// Package raster paints pictures as bitmaps, for the readers of a Word file whose program cannot draw vectors.
// It counts in whole numbers, so that the pixels are the same on every processor.
package raster

import (
	"bytes"
	"errors"
	"image"
	"image/png"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// The limits of a bitmap.
const (
	longestSide = 4000
	mostWork    = 2_000_000_000 // pixels that are painted, and crossings of outlines
)

// PNG paints a picture of a size on white paper that is so many pixels wide.
func PNG(width, height vector.Unit, pixels int, paint func(pdffile.Surface)) ([]byte, error) {
	pixels = max(min(pixels, longestSide, int(longestSide*width/height)), 1)
	paper := image.NewRGBA(image.Rect(0, 0, pixels, min(max(pixels*int(height)/int(width), 1), longestSide)))
	for i := range paper.Pix {
		paper.Pix[i] = 255
	}
	scale := int64(pixels) * subpixels * one / int64(width)
	s := &surface{pixels: paper, matrix: matrix{a: scale, d: scale}, clip: clip{bounds: paper.Rect}, scanner: newScanner(paper.Rect.Size())}
	if paint(s); s.isSpent() {
		return nil, errors.New("the picture has too much in it to make a bitmap of; save it as PNG instead")
	}
	return encode(paper)
}

func encode(pixels image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels)
	return file.Bytes(), err
}

// Portable returns a bitmap's file in a form that every word processor shows alike, with its ending and its size.
func Portable(data []byte) (file []byte, ending string, size image.Point, err error) {
	decoded, err := pdffile.DecodeImage(data)
	if err != nil {
		return nil, "", size, err
	}
	size = image.Pt(decoded.Width, decoded.Height)
	if _, format, _ := image.DecodeConfig(bytes.NewReader(data)); format != "webp" && decoded.IsUpright() {
		return data, "." + format, size, nil
	}
	file, err = encode(decoded.Pixels())
	return file, ".png", size, err
}

// Draw paints a chart. A character that no font has shows as a stand-in, since the vectors have it as text.
func Draw(surface pdffile.Surface, drawing vector.Drawing, set fonts.Set) {
	for _, shape := range drawing.Shapes {
		switch shape := shape.(type) {
		case vector.Path:
			surface.Path(shape, pdffile.Pen{Join: pdffile.RoundJoin})
		case vector.Dots:
			surface.Dots(shape)
		case vector.Text:
			glyphs, _ := set.Shape(shape.Content, fonts.Style{Family: fonts.Sans, Bold: shape.Bold})
			start := vector.Point{X: -fonts.Width(glyphs, shape.Size) * vector.Unit(shape.Anchor) / vector.Unit(vector.End)}
			surface.Transformed(pdffile.Turned(shape.Degrees, shape.At), func() { surface.Text(glyphs, start, shape.Size, shape.Color) })
		}
	}
}
