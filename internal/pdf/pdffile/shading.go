package pdffile

import (
	"fmt"
	"image/color"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// ShadingEnd is the offset of the end of a Shading.
const ShadingEnd = 1_000_000

// Shading is a run of opaque colours from one point to another, or from one circle to another.
// Its first and last colours go on beyond its ends.
type Shading struct {
	From, To             vector.Point
	FromRadius, ToRadius vector.Unit // both 0 if it is straight
	Stops                []Stop      // in order, the first at 0 and the last at ShadingEnd
}

// Stop is the colour at one place of a Shading.
type Stop struct {
	Offset int64
	Color  color.NRGBA
}

// Shade paints all that the present clip leaves open.
func (c *Canvas) Shade(shading *Shading) {
	c.setOpacity(opacity{255, 255})
	c.content = fmt.Appendf(c.content, "/S%d sh\n", c.resources.shadings.numberOf(shading))
}

func (s *Shading) write(w *writer) ref {
	rgb := func(c color.NRGBA) string {
		return fmt.Sprintf("[%s %s %s]", appendFraction(nil, c.R), appendFraction(nil, c.G), appendFraction(nil, c.B))
	}
	var ramps, bounds, ranges []byte
	for i, to := range s.Stops[1:] {
		from := s.Stops[i]
		if from.Offset == to.Offset {
			continue
		}
		if ramps != nil {
			bounds = append(appendDecimal(bounds, from.Offset, ShadingEnd), ' ')
		}
		ramps = fmt.Appendf(ramps, "<</FunctionType 2/Domain[0 1]/N 1/C0%s/C1%s>>", rgb(from.Color), rgb(to.Color))
		ranges = append(ranges, "0 1 "...)
	}
	kind, places := 2, lengths(s.From.X, s.From.Y, s.To.X, s.To.Y)
	if s.FromRadius != 0 || s.ToRadius != 0 {
		kind, places = 3, lengths(s.From.X, s.From.Y, s.FromRadius, s.To.X, s.To.Y, s.ToRadius)
	}
	return w.add("<</ShadingType %d/ColorSpace/DeviceRGB/Coords[%s]/Extend[true true]"+
		"/Function<</FunctionType 3/Domain[0 1]/Functions[%s]/Bounds[%s]/Encode[%s]>>>>", kind, places, ramps, bounds, ranges)
}
