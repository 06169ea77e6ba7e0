package pdffile

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmmath"

	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const side = 100 * vector.PerPoint

func picture(t *testing.T, draw func(*Canvas)) image.Image {
	t.Helper()
	file := File{Width: side, Height: side}
	draw(&file.AddPage().Front)
	return pdftest.Picture(t, file.Bytes())
}

func isDark(picture image.Image, x, y int) bool {
	return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 128
}

func TestEmbeddedGlyphsMatchTheirOutlines(t *testing.T) {
	var set fonts.Set
	if err := set.Add(lmmath.TTF); err != nil {
		t.Fatal(err)
	}
	at, size, black := vector.Point{X: 500, Y: 8000}, vector.Unit(8000), color.NRGBA{A: 255}
	for _, r := range "gÅ𝟙𝓑" { // simple, composite, from the fallback, and with cubic curves
		glyph, _ := set.Glyph(r, fonts.Style{})
		text := picture(t, func(c *Canvas) { c.Text([]fonts.Glyph{glyph}, at, size, black) })
		path := picture(t, func(c *Canvas) { c.Path(vector.Path{Segments: glyph.Outline(at, size), Fill: black}, Pen{}) })
		var dark, different int
		for i := range 100 * 100 {
			if isDark(path, i%100, i/100) {
				dark++
			}
			if isDark(path, i%100, i/100) != isDark(text, i%100, i/100) {
				different++
			}
		}
		if dark < 300 || different > dark/5 {
			t.Errorf("%c: %d pixels differ, of %d", r, different, dark)
		}
	}
}

func TestImagesAreUpright(t *testing.T) {
	// Dark at the top left alone. The transparent pixels are black, to show a lost mask.
	opaque, masked := image.NewGray(image.Rect(0, 0, 32, 16)), image.NewNRGBA(image.Rect(0, 0, 32, 16))
	for i := range opaque.Pix {
		if i%32 < 16 && i/32 < 8 {
			masked.Pix[4*i+3] = 255
		} else {
			opaque.Pix[i] = 255
		}
	}
	encoded := func(encode func(io.Writer) error) []byte {
		var data bytes.Buffer
		if err := encode(&data); err != nil {
			t.Fatal(err)
		}
		return data.Bytes()
	}
	photo := encoded(func(w io.Writer) error { return jpeg.Encode(w, opaque, nil) })
	held := func(orientation byte) []byte {
		exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
		return slices.Concat(photo[:2], []byte(exif), []byte{orientation, 0, 0}, photo[2:])
	}
	for name, c := range map[string]struct {
		data  []byte
		dark  image.Point
		width int
	}{
		"PNG":            {encoded(func(w io.Writer) error { return png.Encode(w, masked) }), image.Pt(25, 25), 32},
		"GIF":            {encoded(func(w io.Writer) error { return gif.Encode(w, opaque, nil) }), image.Pt(25, 25), 32},
		"JPEG":           {photo, image.Pt(25, 25), 32},
		"upside down":    {held(3), image.Pt(75, 75), 32},
		"turned right":   {held(6), image.Pt(75, 25), 16},
		"turned to left": {held(8), image.Pt(25, 75), 16},
	} {
		bitmap, err := DecodeImage(c.data)
		if err != nil || bitmap.Width != c.width {
			t.Fatalf("%s: got %+v, %v", name, bitmap, err)
		}
		drawn := picture(t, func(canvas *Canvas) { canvas.Image(bitmap, Rect{Width: side, Height: side}, 255) })
		for _, p := range []image.Point{{25, 25}, {75, 25}, {25, 75}, {75, 75}} {
			if isDark(drawn, p.X, p.Y) != (p == c.dark) {
				t.Errorf("%s: the quarter at %v is wrong", name, p)
			}
		}
	}
}

func TestAHugeImageIsRefusedByItsHeader(t *testing.T) {
	const header = "GIF89a\xff\xff\xff\xff\x00\x00\x00" // of 65,535 by 65,535 pixels
	if _, err := DecodeImage([]byte(header)); err == nil || !strings.Contains(err.Error(), "100 million") {
		t.Errorf("got %v", err)
	}
}

func TestDecimals(t *testing.T) {
	for units, want := range map[vector.Unit]string{0: "0", 5: "0.05", -50: "-0.5", 1200: "12", -1234: "-12.34"} {
		if got := string(length(units)); got != want {
			t.Errorf("%d is written %s, want %s", units, got, want)
		}
	}
}
