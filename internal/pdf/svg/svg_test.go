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

// cairoReplacement has the form in which Cairo paints a bitmap, such as ggplot2's colour bar.
const cairoReplacement = `<defs>
	<filter id="rest"><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 -1 1"/></filter>
	<filter id="f"><feImage href="#a" result="source" x="0" y="0"/><feImage href="#b" result="destination" x="0" y="0"/>
	<feComposite in="source" in2="destination" operator="arithmetic" k1="0" k2="1" k3="1" k4="0"/></filter>
	<rect id="s" x="60" y="60" width="30" height="30" fill="#fff"/>
	<mask id="in"><use href="#s"/></mask><mask id="out"><use href="#s" filter="url(#rest)"/></mask>
	<g id="a" mask="url(#in)"><rect width="65" height="99" fill="blue"/></g>
	<g id="b" mask="url(#out)"><rect width="99" height="99" fill="red"/></g>
</defs><g filter="url(#f)"><rect width="99" height="99" fill-opacity="0"/></g>`

// Each picture is red at (30, 30) and blank at (70, 70).
func TestShapes(t *testing.T) {
	pixel := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, color.NRGBA{R: 255, A: 255})
	var bitmap bytes.Buffer
	if err := png.Encode(&bitmap, pixel); err != nil {
		t.Fatal(err)
	}
	for name, body := range map[string]string{
		"rounded":    `<rect width="72" height="72%" rx="30" fill="#f00"/>`,
		"circle":     `<circle cx="30" cy="30" r="5" fill="rgb(100%, 0%, 0%)"/>`,
		"stroke":     `<g color="red"><polyline points="0,0 99,99" fill="none" stroke="currentColor" stroke-width="8" stroke-dasharray="60"/></g>`,
		"arc":        `<path d="M20 80a42 42 0 0160-60z" fill="red"/>`,
		"large arc":  `<path d="M80 50A30 30 0 1 0 50 80z" fill="red"/>`,
		"curves":     `<path d="m0 50q25-80 50 0t50 0" transform="scale(1 .8) translate(0-10)" fill="red"/>`,
		"even-odd":   `<path d="M0 0H99V99H0zM60 60h20v20h-20z" fill="red" fill-rule="evenodd"/>`,
		"turned":     `<rect x="60" y="60" width="20" height="20" transform="rotate(180 50 50)" fill="red"/>`,
		"sheet":      `<style>.a rect{fill:red} rect{fill:blue} @media x{.a rect{fill:tan}}</style><g class="b a"><rect width="50" height="50"/></g>`,
		"symbol":     `<symbol id="s" viewBox="0 0 1 1"><rect width="9" height="9"/></symbol><use xlink:href="#s" x="20" y="20" width="20" height="20" style="fill: red"/>`,
		"clip":       `<clipPath id="c"><rect width="50" height="50"/></clipPath><rect width="99" height="99" fill="red" clip-path="url(#c)"/>`,
		"hidden":     `<rect width="99" height="99" display="none"/><rect width="99" height="99" opacity="0"/><rect width="50" height="50" fill="red"/>`,
		"marker":     `<marker id="m" orient="auto" markerWidth="20" markerHeight="8" refY="4"><rect width="20" height="8" fill="red"/></marker><path d="M70 70L38 38" fill="none" marker-end="url(#m)"/>`,
		"gradient":   `<linearGradient id="s"><stop offset=".5" stop-color="red"/><stop offset=".5" stop-opacity="0"/></linearGradient><linearGradient id="g" href="#s"/><rect width="99" height="99" fill="url(#g)"/>`,
		"radial":     `<radialGradient id="g" cx=".3" cy=".3"><stop offset=".4" stop-color="hsl(0,100%,50%)"/><stop offset=".6" stop-color="#fff"/></radialGradient><rect width="99" height="99" fill="url(#g)"/>`,
		"repeat":     `<linearGradient id="g" x2="16" gradientUnits="userSpaceOnUse" spreadMethod="repeat"><stop offset=".6" stop-color="#fff"/><stop offset=".6" stop-color="red"/></linearGradient><path d="M0 0L99 99" stroke-width="9" stroke="url(#g)"/>`,
		"pattern":    `<pattern id="p" width="25" height="25" patternUnits="userSpaceOnUse"><rect width="12" height="12" fill="red"/></pattern><rect width="99" height="99" fill="url(#p)"/>`,
		"mask":       `<mask id="m"><rect width="99" height="99"/><rect width="50" height="50" fill="#fff"/></mask><rect width="99" height="99" fill="red" mask="url(#m)"/>`,
		"two clips":  `<clipPath id="c"><path d="M0 0H50V50H0z"/><path d="M0 0V40H40V0z"/></clipPath><rect width="99" height="99" fill="red" clip-path="url(#c)"/>`,
		"group":      `<g opacity=".5"><rect x="60" width="30" height="99"/><rect x="60" width="30" height="99" fill="#fff"/></g><rect width="50" height="50" fill="red"/>`,
		"blend":      `<rect width="50" height="50" fill="#ff0"/><rect width="50" height="50" fill="#f0f" style="mix-blend-mode:multiply"/>`,
		"origin":     `<rect x="60" y="60" width="20" height="20" transform="rotate(180)" transform-origin="center" fill="red"/>`,
		"flat pen":   `<path d="M0 30H50" transform="scale(100 1)" stroke="red" stroke-width="10"/>`,
		"fixed pen":  `<path d="M0 1H9" transform="scale(30)" stroke="red" stroke-width="5" vector-effect="non-scaling-stroke"/>`,
		"dash phase": `<path d="M0 0L99 99" stroke="red" stroke-width="8" stroke-dasharray="30 50" stroke-dashoffset="-30"/>`,
		"child":      `<style>svg>rect{fill:red!important} svg>g>g rect{fill:blue}</style><g fill="none"><rect width="99" height="99"/></g><rect width="50" height="50" style="fill:tan"/>`,
		"no inside":  `<path d="M0 70.5H99V70.5z"/><rect width="50" height="50" fill="red"/>`,
		"cairo":      cairoReplacement,
		"bitmap":     `<image width="50" height="50" href="data:image/png;base64,` + base64.StdEncoding.EncodeToString(bitmap.Bytes()) + `"/>`,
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

func TestTextMeetsItsLength(t *testing.T) {
	word := pdftest.Read(t, draw(t, `<text x="90" y="40" text-anchor="end" textLength="60" lengthAdjust="spacingAndGlyphs">wide</text>`)).Word("wide")
	if math.Abs(word.Left-30) > 0.3 || math.Abs(word.Right-90) > 0.3 {
		t.Errorf("got %+v", word)
	}
}

func TestTextInDejaVuHasItsWidth(t *testing.T) {
	const digit = 6.36 // DejaVu Sans at 10 points, as fontTools reads it
	word := pdftest.Read(t, draw(t, `<text y="40" style="font: 10px 'DejaVu Sans', sans-serif">0000</text>`)).Word("0000")
	if math.Abs(word.Right-word.Left-4*digit) > 0.2 {
		t.Errorf("got %+v", word)
	}
}

func TestBracketsOfR(t *testing.T) {
	pdftest.Read(t, draw(t, "<text x='9' y='40'>\uf8eb\uf8fe</text>")).Word("⎛⎭")
}

func TestMeshRunsBetweenItsCorners(t *testing.T) {
	body := `<filter id="m"><feColorMatrix values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 1 1 1 1 0 0 0 0 0 1"/></filter>
		<linearGradient id="a" x1="0" y1="0"><stop offset="1" stop-color="#555"/><stop stop-color="#f00" stop-opacity="0"/></linearGradient>
		<linearGradient id="b" x1="99" y1="0"><stop offset="1" stop-color="#555"/><stop stop-color="#0f0" stop-opacity="0"/></linearGradient>
		<linearGradient id="c" x1="0" y1="99"><stop offset="1" stop-color="#555"/><stop stop-color="#00f" stop-opacity="0"/></linearGradient>
		<g filter="url(#m)"><path fill="url(#a)"/><path fill="url(#b)"/><path fill="url(#c)"/></g>`
	r, g, b, _ := pdftest.Picture(t, draw(t, body)).At(50, 20).RGBA()
	for got, want := range map[uint32]float64{r: 0.3, g: 0.5, b: 0.2} {
		if math.Abs(float64(got)/math.MaxUint16-want) > 0.06 {
			t.Errorf("the colour is %d, %d, %d", r, g, b)
		}
	}
}

func TestFaults(t *testing.T) {
	long := strings.Repeat(" ", 1<<20)
	for body, want := range map[string]string{
		`<path id="a" d="M0` + long + `0"/>` + strings.Repeat(`<use href="#a"/>`, 257): "over 256 MB",
		`<style>` + strings.Repeat("a{}", 257) + `</style><g class="a` + long + `b"/>`: "over 256 MB",
		strings.Repeat("<g>", 201): "nest over 200 deep",

		`<rect width="9" height="9" fill="url(a.svg#g)"/>`: "another file",
		`<g style="filter: blur(2px)"/>`:                   "the filter",
		`<style>g:nth-child(2){fill:red}</style><g/>`:      "the selector",
		`<text><textPath>a</textPath></text>`:              "<textPath>",
		`<mask id="m"><rect width="9" height="9" mask="url(#m)"/></mask><rect width="9" height="9" mask="url(#m)"/>`:                            "within itself",
		`<clipPath id="c" clip-path="url(#c)"/><rect width="9" height="9" clip-path="url(#c)"/>`:                                                "within itself",
		`<pattern id="p" width="1" height="1"><rect width="9" height="9" fill="url(#p)"/></pattern><rect width="9" height="9" fill="url(#p)"/>`: "within itself",
		`<pattern id="p" width=".0002" height=".0002"><rect width="9" height="9"/></pattern><rect width="99" height="99" fill="url(#p)"/>`:      "over 256 MB",
		`<filter id="f"/><g filter="url(#f)"/>`:     "a filter",
		`<g id="g"><use href="#g"/></g>`:            "within itself",
		`<use href="other.svg#g"/>`:                 "not in the file",
		`<image href="https://example.org/a.png"/>`: "another file",
		`<path d="M0 0z 5"/>`:                       "malformed",
		`<text>東</text>`:                            "U+6771",
		`<g>`:                                       "XML syntax error",
	} {
		if _, err := Parse(file(body), fonts.Set{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: want %q, got %v", body, want, err)
		}
	}
}
