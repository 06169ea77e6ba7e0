// Package vector holds a static drawing, as charts and formulas make it and as SVG and the PDF show it.
package vector

import (
	"image/color"
	"math"
)

// Unit is a length in hundredths of a point. Whole numbers make a drawing the same on every processor.
type Unit int

// PerPoint is the number of Units in a point.
const PerPoint = 100

// Points converts a length in points. Snapping first hides the last bits, which fused multiply-add changes.
func Points(length float64) Unit {
	const grid = 1 << 16
	return Unit(math.Round(math.Round(length*grid) * PerPoint / grid))
}

// Points returns the length in points.
func (u Unit) Points() float64 { return float64(u) / PerPoint }

// Point is a place in a drawing: right and down from its top left corner.
type Point struct{ X, Y Unit }

// Drawing is a list of shapes, painted in order.
type Drawing struct {
	Width, Height Unit
	Shapes        []Shape
}

// Shape is a Path, Dots or a Text. Pure black, at any opacity, is ink: on a page it takes the colour of the text.
//
//sumtype:decl
type Shape interface{ appendSVG(out []byte) []byte }

// Verb is the kind of a Segment.
type Verb uint8

// Move and Line use To; Curve is a cubic through Control1 and Control2; Close uses no point.
const (
	Move Verb = iota
	Line
	Curve
	Close
)

// Segment is one step of a Path.
type Segment struct {
	Verb                   Verb
	Control1, Control2, To Point
}

// Path is filled by the non-zero rule, then stroked with round joins and butt ends. A transparent colour paints nothing.
type Path struct {
	Segments     []Segment
	Fill, Stroke color.NRGBA
	Width        Unit
	Dashes       []Unit
}

// Dots are filled circles, painted one by one, so that translucent ones darken where they overlap.
type Dots struct {
	Centers []Point
	Radius  Unit
	Fill    color.NRGBA
}

// Anchor says which part of a Text lies at its point.
type Anchor uint8

// The anchors, along the baseline.
const (
	Start Anchor = iota
	Middle
	End
)

// Text is one line in the sans-serif face.
type Text struct {
	Content string
	At      Point // on the baseline
	Anchor  Anchor
	Size    Unit
	Bold    bool
	Degrees int // anticlockwise about At
	Color   color.NRGBA
}
