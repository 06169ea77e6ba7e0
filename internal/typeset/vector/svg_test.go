package vector

import (
	"image/color"
	"math"
	"strings"
	"testing"
)

func TestSVG(t *testing.T) {
	blue, ink := color.NRGBA{B: 255, A: 255}, color.NRGBA{A: 128}
	got := string(SVG(Drawing{Width: 1050, Height: 500, Shapes: []Shape{
		Path{Stroke: ink, Width: 50, Dashes: []Unit{3, 2}, Segments: []Segment{
			{Verb: Move, To: Point{1, 2}}, {Verb: Curve, Control1: Point{3, 4}, Control2: Point{5, 6}, To: Point{7, -8}}, {Verb: Close},
		}},
		Dots{Centers: []Point{{1, 2}}, Radius: 3, Fill: blue},
		Text{Content: "</svg> & σ", At: Point{10, 20}, Anchor: End, Size: 900, Bold: true, Degrees: 90, Color: blue},
	}}))
	want := `<path stroke="currentColor" stroke-opacity="0.50" stroke-width="50" stroke-dasharray="3 2" d="M1 2C3 4 5 6 7 -8Z"/>
<g fill="#0000ff">
<circle cx="1" cy="2" r="3"/>
</g>
<text x="10" y="20" font-size="900" fill="#0000ff" text-anchor="end" font-weight="bold" transform="rotate(-90 10 20)">&lt;/svg&gt; &amp; σ</text>
</svg>
`
	if !strings.Contains(got, `viewBox="0 0 1050 500" width="10.5pt" height="5pt"`) || !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s\nwant it to end in\n%s", got, want)
	}
}

func TestPointsHidesTheLastBit(t *testing.T) {
	const tie = 0.125 // lies halfway between two Units
	if below, above := Points(math.Nextafter(tie, 0)), Points(math.Nextafter(tie, 1)); below != above {
		t.Errorf("neighbours of %v give %d and %d", tie, below, above)
	}
}
