package svg

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// file returns an SVG file in which a unit is a point.
func file(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="100pt" viewBox="0 0 100 100">` + body + `</svg>`)
}

func draw(t *testing.T, body string) []byte {
	t.Helper()
	picture, err := Parse(file(body), fonts.Set{})
	if err != nil {
		t.Fatal(err)
	}
	out := pdffile.File{Width: picture.Width, Height: picture.Height}
	picture.Paint(&out.AddPage().Front, vector.Point{})
	return out.Bytes()
}

// Each picture is red at (30, 30) and blank at (70, 70).
func TestShapes(t *testing.T) {
	pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, color.NRGBA{R: 255, A: 255})
	var bitmap bytes.Buffer
	if err := png.Encode(&bitmap, pixel); err != nil {
		t.Fatal(err)
	}
	for name, body := range map[string]string{
		"rounded":   `<rect width="72" height="72%" rx="30" fill="#f00"/>`,
		"circle":    `<circle cx="30" cy="30" r="5" fill="rgb(100%, 0%, 0%)"/>`,
		"stroke":    `<g color="red"><polyline points="0,0 99,99" fill="none" stroke="currentColor" stroke-width="8" stroke-dasharray="60"/></g>`,
		"arc":       `<path d="M20 80a42 42 0 0160-60z" fill="red"/>`,
		"large arc": `<path d="M80 50A30 30 0 1 0 50 80z" fill="red"/>`,
		"curves":    `<path d="m0 50q25-80 50 0t50 0" transform="scale(1 .8) translate(0-10)" fill="red"/>`,
		"even-odd":  `<path d="M0 0H99V99H0zM60 60h20v20h-20z" fill="red" fill-rule="evenodd"/>`,
		"turned":    `<rect x="60" y="60" width="20" height="20" transform="rotate(180 50 50)" fill="red"/>`,
		"sheet":     `<style>.a rect{fill:red} rect{fill:blue} @media x{.a rect{fill:tan}}</style><g class="b a"><rect width="50" height="50"/></g>`,
		"symbol":    `<symbol id="s" viewBox="0 0 1 1"><rect width="9" height="9"/></symbol><use xlink:href="#s" x="20" y="20" width="20" height="20" style="fill: red"/>`,
		"clip":      `<clipPath id="c"><rect width="50" height="50"/></clipPath><rect width="99" height="99" fill="red" clip-path="url(#c)"/>`,
		"hidden":    `<rect width="99" height="99" display="none"/><rect width="99" height="99" opacity="0"/><rect width="50" height="50" fill="red"/>`,
		"marker":    `<marker id="m" orient="auto" markerWidth="20" markerHeight="8" refY="4"><rect width="20" height="8" fill="red"/></marker><path d="M70 70L38 38" fill="none" marker-end="url(#m)"/>`,
		"bitmap":    `<image width="50" height="50" href="data:image/png;base64,` + base64.StdEncoding.EncodeToString(bitmap.Bytes()) + `"/>`,
	} {
		picture := pdftest.Picture(t, draw(t, body))
		if in, out := picture.At(30, 30), picture.At(70, 70); in != (color.RGBA{R: 255, A: 255}) || out != (color.RGBA{255, 255, 255, 255}) {
			t.Errorf("%s: got %v inside and %v outside", name, in, out)
		}
	}
}

func TestTextIsAnchoredAndSearchable(t *testing.T) {
	line := pdftest.Read(t, draw(t, `<text x="50" y="40" style="font: 10px 'DejaVu Sans'; text-anchor: middle">
		One <tspan font-weight="bold">two</tspan>
	</text>`)).Line("One two")
	if math.Abs(line.Left+line.Right-100) > 0.2 || line.Top > 33 || line.Bottom < 40 {
		t.Errorf("got %+v", line)
	}
}

func TestFaults(t *testing.T) {
	long := strings.Repeat(" ", 1<<20)
	for body, want := range map[string]string{
		`<path id="a" d="M0` + long + `0"/>` + strings.Repeat(`<use href="#a"/>`, 257): "over 256 MB",
		`<style>` + strings.Repeat("a{}", 257) + `</style><g class="a` + long + `b"/>`: "over 256 MB",
		strings.Repeat("<g>", 201): "nest over 200 deep",

		`<rect width="9" height="9" fill="url(#g)"/>`: "a gradient",
		`<filter id="f"/><g filter="url(#f)"/>`:       "a filter",
		`<g id="g"><use href="#g"/></g>`:              "within itself",
		`<use href="other.svg#g"/>`:                   "not in the file",
		`<image href="https://example.org/a.png"/>`:   "another file",
		`<path d="M0 0z 5"/>`:                         "malformed",
		`<text>東</text>`:                              "U+6771",
		`<g>`:                                         "XML syntax error",
	} {
		if _, err := Parse(file(body), fonts.Set{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: want %q, got %v", body, want, err)
		}
	}
}
