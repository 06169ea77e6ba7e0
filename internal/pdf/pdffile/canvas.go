package pdffile

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Canvas is a layer of a page.
type Canvas struct {
	file      *File
	resources *resources
	content   []byte
	state     state
}

// state is what the content has set so far, so that it need not be said again.
type state struct {
	fill, stroke [3]uint8
	opacity      opacity
	width        vector.Unit
	dashes       []vector.Unit
	pen          Pen
}

type opacity struct{ fill, stroke uint8 }

// Pen says how a path is painted, beyond what a vector.Path holds.
type Pen struct {
	Cap     Cap
	Join    Join
	EvenOdd bool

	MiterLimit vector.Unit // as a length for each point of the stroke's width; 0 is ten points
	DashPhase  vector.Unit
}

// Cap is the shape of a stroke's ends.
type Cap uint8

// The caps, numbered as in the file.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a stroke's corners.
type Join uint8

// The joins, numbered as in the file.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// Matrix takes (x, y) to (A x + C y, B x + D y) and then moves it by Offset.
type Matrix struct {
	A, B, C, D float64
	Offset     vector.Point
}

// Scaled returns the matrix that scales about the origin and then moves it to at.
func Scaled(scale float64, at vector.Point) Matrix { return Matrix{A: scale, D: scale, Offset: at} }

// Turned returns the matrix that turns anticlockwise about the origin and then moves it to at.
func Turned(degrees int, at vector.Point) Matrix {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return Matrix{A: cos, B: -sin, C: sin, D: cos, Offset: at}
}

func newCanvas(file *File, resources *resources) Canvas {
	return Canvas{file: file, resources: resources, state: state{opacity: opacity{255, 255}, width: vector.PerPoint}}
}

// Transformed draws in coordinates that the matrix takes to the present ones.
func (c *Canvas) Transformed(m Matrix, draw func()) {
	c.saved(func() {
		for _, entry := range []float64{m.A, m.B, m.C, m.D} {
			// vector.Points hides the bits that differ between processors.
			const finer = 1000
			c.content = append(appendDecimal(c.content, int64(vector.Points(entry*finer)), finer*vector.PerPoint), ' ')
		}
		c.op("cm", m.Offset.X, m.Offset.Y)
		draw()
	})
}

// Clipped draws within an outline only.
func (c *Canvas) Clipped(outline []vector.Segment, evenOdd bool, draw func()) {
	c.saved(func() {
		c.trace(outline)
		c.op(byRule("W", evenOdd) + " n")
		draw()
	})
}

func (c *Canvas) saved(draw func()) {
	state := c.state
	c.op("q")
	draw()
	c.op("Q")
	c.state = state
}

// Path fills and strokes a path.
func (c *Canvas) Path(path vector.Path, pen Pen) { c.PathAt(path, pen, vector.Point{}) }

// PathAt moves a path and paints it. The same path at many places takes little room in the file.
func (c *Canvas) PathAt(path vector.Path, pen Pen, at vector.Point) {
	filled, stroked := path.Fill.A > 0, path.Stroke.A > 0 && path.Width > 0
	if len(path.Segments) == 0 || !filled && !stroked {
		return
	}
	paint := "S"
	if filled {
		c.setFill(path.Fill)
		paint = byRule("f", pen.EvenOdd)
	}
	if stroked {
		c.setStroke(path, pen)
	}
	if filled && stroked {
		paint = byRule("B", pen.EvenOdd)
	}
	if at != (vector.Point{}) {
		c.content = append(c.content, "q 1 0 0 1 "...)
		c.op("cm", at.X, at.Y)
		paint += " Q"
	}
	c.trace(path.Segments)
	c.op(paint)
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area Rect, fill color.NRGBA) {
	c.setFill(fill)
	c.op("re f", area.X, area.Y, area.Width, area.Height)
}

// Dots paints each dot as the shortest stroke with round ends, which takes far less room than a circle.
// Chromium would draw a stroke of no length at all as an oval.
func (c *Canvas) Dots(dots vector.Dots) {
	c.setStroke(vector.Path{Stroke: dots.Fill, Width: 2 * dots.Radius}, Pen{Cap: RoundCap})
	for _, at := range dots.Centers {
		c.op("m", at.X, at.Y)
		c.op("l S", at.X+1, at.Y)
	}
}

func byRule(operator string, evenOdd bool) string {
	if evenOdd {
		return operator + "*"
	}
	return operator
}

func (c *Canvas) trace(segments []vector.Segment) {
	for _, s := range segments {
		switch s.Verb {
		case vector.Move:
			c.op("m", s.To.X, s.To.Y)
		case vector.Line:
			c.op("l", s.To.X, s.To.Y)
		case vector.Curve:
			c.op("c", s.Control1.X, s.Control1.Y, s.Control2.X, s.Control2.Y, s.To.X, s.To.Y)
		case vector.Close:
			c.op("h")
		}
	}
}

func (c *Canvas) op(operator string, operands ...vector.Unit) {
	for _, operand := range operands {
		c.content = append(appendLength(c.content, operand), ' ')
	}
	c.content = append(append(c.content, operator...), '\n')
}

func (c *Canvas) setFill(fill color.NRGBA) {
	c.setColor(&c.state.fill, fill, "rg")
	c.setOpacity(opacity{fill.A, c.state.opacity.stroke})
}

func (c *Canvas) setStroke(path vector.Path, pen Pen) {
	c.setColor(&c.state.stroke, path.Stroke, "RG")
	c.setOpacity(opacity{c.state.opacity.fill, path.Stroke.A})
	if c.state.width != path.Width {
		c.op("w", path.Width)
	}
	if c.state.pen.Cap != pen.Cap || c.state.pen.Join != pen.Join {
		c.content = fmt.Appendf(c.content, "%d J %d j\n", pen.Cap, pen.Join)
	}
	if c.state.pen.MiterLimit != pen.MiterLimit {
		c.op("M", cmp.Or(pen.MiterLimit, 10*vector.PerPoint))
	}
	if !slices.Equal(c.state.dashes, path.Dashes) || c.state.pen.DashPhase != pen.DashPhase {
		c.content = fmt.Appendf(c.content, "[%s] %sd\n", lengths(path.Dashes...), lengths(pen.DashPhase))
	}
	c.state.width, c.state.pen, c.state.dashes = path.Width, pen, path.Dashes
}

func (c *Canvas) setColor(current *[3]uint8, to color.NRGBA, operator string) {
	if rgb := [3]uint8{to.R, to.G, to.B}; *current != rgb {
		for _, channel := range rgb {
			c.content = append(appendFraction(c.content, channel), ' ')
		}
		c.op(operator)
		*current = rgb
	}
}

func (c *Canvas) setOpacity(to opacity) {
	if c.state.opacity != to {
		c.content = fmt.Appendf(c.content, "/A%d gs\n", indexOf(&c.resources.alphas, to))
		c.state.opacity = to
	}
}
