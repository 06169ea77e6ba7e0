package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const side = 100 * vector.PerPoint

var black = color.NRGBA{A: 255}

// inked returns how many square points a picture of 100 by 100 covers.
func inked(t *testing.T, paint func(pdffile.Surface)) (area float64) {
	t.Helper()
	file, err := PNG(side, side, 100, paint)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for pixels, i := decoded.(*image.RGBA).Pix, 0; i < len(pixels); i += 4 {
		area += 1 - float64(pixels[i])/255
	}
	return area
}

func through(points ...vector.Point) (segments []vector.Segment) {
	for _, p := range points {
		segments = append(segments, vector.Segment{Verb: vector.Line, To: p})
	}
	segments[0].Verb = vector.Move
	return segments
}

func TestATriangleCoversItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	corner := func() vector.Point {
		return vector.Point{X: vector.Unit(random.IntN(side)), Y: vector.Unit(random.IntN(side))}
	}
	for range 50 {
		a, b, c := corner(), corner(), corner()
		want := math.Abs(float64((b.X-a.X)*(c.Y-a.Y)-(b.Y-a.Y)*(c.X-a.X))) / 2e4
		got := inked(t, func(s pdffile.Surface) { s.Path(vector.Path{Segments: through(a, b, c), Fill: black}, pdffile.Pen{}) })
		if math.Abs(got-want) > 4 {
			t.Errorf("%v %v %v covers %.1f, want %.1f", a, b, c, got, want)
		}
	}
}

func TestStrokesClipsAndGroupsCoverTheirAreas(t *testing.T) {
	box, all := pdffile.Rect{X: 2000, Y: 2000, Width: 5000, Height: 5000}, pdffile.Rect{Width: side, Height: side}
	level := through(vector.Point{X: -side, Y: 5000}, vector.Point{X: 2 * side, Y: 5000})
	for want, paint := range map[float64]func(pdffile.Surface){
		54*54 - 46*46: func(s pdffile.Surface) {
			s.Path(vector.Path{Segments: rectangle(box), Stroke: black, Width: 400}, pdffile.Pen{})
		},
		200: func(s pdffile.Surface) {
			s.Path(vector.Path{Segments: level, Stroke: black, Width: 400, Dashes: []vector.Unit{500}}, pdffile.Pen{})
		},
		314: func(s pdffile.Surface) {
			s.Dots(vector.Dots{Centers: []vector.Point{{X: 5000, Y: 5000}}, Radius: 1000, Fill: black})
		},
		5000: func(s pdffile.Surface) {
			s.Clipped(through(vector.Point{}, vector.Point{X: side}, vector.Point{Y: side}), false, func() { s.Fill(all, black) })
		},
		7500: func(s pdffile.Surface) {
			s.Path(vector.Path{Segments: append(rectangle(all), rectangle(box)...), Fill: black}, pdffile.Pen{EvenOdd: true})
		},
		500: func(s pdffile.Surface) {
			s.Group(pdffile.NewGroup(all, func(s pdffile.Surface) { s.Fill(box, black); s.Fill(box, black) }), pdffile.Layer{Alpha: 51})
		},
	} {
		if got := inked(t, paint); math.Abs(got-want) > want/50 {
			t.Errorf("covers %.1f, want %.0f", got, want)
		}
	}
}
