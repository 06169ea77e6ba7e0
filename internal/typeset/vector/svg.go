package vector

import (
	"fmt"
	"html"
	"image/color"
	"strconv"
)

// The style applies only when the SVG is a file of its own. Inside a page, ink inherits the page's colour.
const svgOpening = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[2]d" width="%[3]gpt" height="%[4]gpt" fill="none" stroke-linejoin="round" font-family="Liberation Sans,Arial,Helvetica,sans-serif">
<style>svg:root{color:#000}@media (prefers-color-scheme:dark){svg:root{color:#fff}}</style>
`

// SVG returns the drawing as a file, which may also stand inside a page: it has no ids, and no background.
// Each point of a path has a line to itself, so that a small change is a small diff.
func SVG(d Drawing) []byte {
	out := fmt.Appendf(make([]byte, 0, 8<<10), svgOpening, d.Width, d.Height, d.Width.Points(), d.Height.Points())
	for _, shape := range d.Shapes {
		out = shape.appendSVG(out)
	}
	return append(out, "</svg>\n"...)
}

func (p Path) appendSVG(out []byte) []byte {
	out = append(out, "<path"...)
	out = appendPaint(out, "fill", p.Fill)
	if p.Stroke.A != 0 {
		out = appendPaint(out, "stroke", p.Stroke)
		out = appendAttribute(out, "stroke-width", p.Width)
		if len(p.Dashes) > 0 {
			out = appendAttribute(out, "stroke-dasharray", p.Dashes...)
		}
	}
	out = append(out, ` d="`...)
	const rectangle = 5 // segments; so short a path stays on one line
	for i, s := range p.Segments {
		if i > 0 && len(p.Segments) > rectangle {
			out = append(out, '\n')
		}
		switch s.Verb {
		case Move:
			out = appendUnits(append(out, 'M'), s.To.X, s.To.Y)
		case Line:
			out = appendUnits(append(out, 'L'), s.To.X, s.To.Y)
		case Curve:
			out = appendUnits(append(out, 'C'), s.Control1.X, s.Control1.Y, s.Control2.X, s.Control2.Y, s.To.X, s.To.Y)
		case Close:
			out = append(out, 'Z')
		}
	}
	return append(out, "\"/>\n"...)
}

func (d Dots) appendSVG(out []byte) []byte {
	out = append(appendPaint(append(out, "<g"...), "fill", d.Fill), ">\n"...)
	for _, center := range d.Centers {
		out = appendAttribute(append(out, "<circle"...), "cx", center.X)
		out = appendAttribute(out, "cy", center.Y)
		out = append(appendAttribute(out, "r", d.Radius), "/>\n"...)
	}
	return append(out, "</g>\n"...)
}

var anchorAttributes = map[Anchor]string{Start: "", Middle: ` text-anchor="middle"`, End: ` text-anchor="end"`}

func (t Text) appendSVG(out []byte) []byte {
	out = appendAttribute(append(out, "<text"...), "x", t.At.X)
	out = appendAttribute(out, "y", t.At.Y)
	out = appendAttribute(out, "font-size", t.Size)
	out = appendPaint(out, "fill", t.Color)
	out = append(out, anchorAttributes[t.Anchor]...)
	if t.Bold {
		out = append(out, ` font-weight="bold"`...)
	}
	if t.Degrees != 0 {
		out = fmt.Appendf(out, ` transform="rotate(%d %d %d)"`, -t.Degrees, t.At.X, t.At.Y)
	}
	out = append(append(out, '>'), html.EscapeString(t.Content)...)
	return append(out, "</text>\n"...)
}

func appendPaint(out []byte, property string, c color.NRGBA) []byte {
	if c.A == 0 {
		return out
	}
	paint := "currentColor"
	if c.R|c.G|c.B != 0 {
		paint = Hex(c)
	}
	out = append(out, " "+property+`="`+paint+`"`...)
	if c.A != 255 {
		out = append(out, " "+property+`-opacity="`+strconv.FormatFloat(float64(c.A)/255, 'f', 2, 64)+`"`...)
	}
	return out
}

func appendAttribute(out []byte, name string, values ...Unit) []byte {
	return append(appendUnits(append(out, " "+name+`="`...), values...), '"')
}

func appendUnits(out []byte, values ...Unit) []byte {
	for i, value := range values {
		if i > 0 {
			out = append(out, ' ')
		}
		out = strconv.AppendInt(out, int64(value), 10)
	}
	return out
}
