package chart

import (
	"image/color"
	"math"
	"strings"

	stdfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// recorder is the canvas and the text handler of gonum/plot, and keeps what it is given as a vector.Drawing.
// Its own coordinates are gonum's: points, right and up from the bottom left corner.
type recorder struct {
	vg.Canvas // nil: with this text handler, axes and polygons need no transforms, fonts or images
	drawing   vector.Drawing
	color     color.NRGBA
	width     vector.Unit
	dashes    []vector.Unit
}

func units(length vg.Length) vector.Unit { return vector.Points(float64(length)) }

func (r *recorder) point(p vg.Point) vector.Point {
	return vector.Point{X: units(p.X), Y: r.drawing.Height - units(p.Y)}
}

func (r *recorder) add(shape vector.Shape) { r.drawing.Shapes = append(r.drawing.Shapes, shape) }

func nrgba(c color.Color) color.NRGBA { return color.NRGBAModel.Convert(c).(color.NRGBA) }

func (r *recorder) SetColor(c color.Color)       { r.color = nrgba(c) }
func (r *recorder) SetLineWidth(width vg.Length) { r.width = units(width) }

func (r *recorder) SetLineDash(pattern []vg.Length, _ vg.Length) {
	r.dashes = nil
	for _, length := range pattern {
		r.dashes = append(r.dashes, units(length))
	}
}

func (r *recorder) Stroke(path vg.Path) {
	if r.width > 0 {
		r.add(vector.Path{Segments: r.segments(path), Stroke: r.color, Width: r.width, Dashes: r.dashes})
	}
}

func (r *recorder) Fill(path vg.Path) { r.add(vector.Path{Segments: r.segments(path), Fill: r.color}) }

func (r *recorder) segments(path vg.Path) []vector.Segment {
	segments := make([]vector.Segment, len(path))
	for i, step := range path {
		switch step.Type {
		case vg.MoveComp:
			segments[i] = vector.Segment{Verb: vector.Move, To: r.point(step.Pos)}
		case vg.LineComp:
			segments[i] = vector.Segment{Verb: vector.Line, To: r.point(step.Pos)}
		case vg.CloseComp:
			segments[i] = vector.Segment{Verb: vector.Close}
		default:
			panic("chart: the recorder takes only straight lines")
		}
	}
	return segments
}

// A line of text is a box of leading sizes, with its baseline this far up. To gonum, nothing hangs below the box.
const leading, baseline = 1.25, 0.25

func (r *recorder) style(size vg.Length, c color.NRGBA) text.Style {
	return text.Style{Color: c, Font: font.Font{Size: size}, Handler: r}
}

func isBold(f font.Font) bool { return f.Weight == stdfont.WeightBold }

func textWidth(line string, f font.Font) vector.Unit {
	return fonts.Set{}.Width(line, fonts.Style{Family: fonts.Sans, Bold: isBold(f)}, units(f.Size))
}

func (*recorder) Cache() *font.Cache         { return nil }
func (*recorder) Lines(text string) []string { return strings.Split(text, "\n") }

func (*recorder) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: leading * f.Size, Height: leading * f.Size}
}

func (*recorder) Box(line string, f font.Font) (width, height, depth vg.Length) {
	return vg.Length(textWidth(line, f).Points()), leading * f.Size, 0
}

func (r *recorder) Draw(_ vg.Canvas, content string, style text.Style, at vg.Point) {
	anchor := map[text.XAlignment]vector.Anchor{text.XLeft: vector.Start, text.XCenter: vector.Middle, text.XRight: vector.End}[style.XAlign]
	sin, cos := math.Sincos(style.Rotation)
	lines := r.Lines(content)
	for i, line := range lines {
		rise := style.Font.Size * vg.Length(leading*(float64(len(lines))*(1+float64(style.YAlign))-float64(i+1))+baseline)
		if line = oneLine(line); line != "" {
			r.add(vector.Text{
				Content: line, At: r.point(at.Add(vg.Point{X: -rise * vg.Length(sin), Y: rise * vg.Length(cos)})),
				Anchor: anchor, Size: units(style.Font.Size), Bold: isBold(style.Font),
				Degrees: int(math.Round(style.Rotation * 180 / math.Pi)), Color: nrgba(style.Color),
			})
		}
	}
}
