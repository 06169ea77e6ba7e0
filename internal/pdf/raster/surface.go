package raster

import (
	"image"
	"image/color"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// surface is a bitmap that pictures are painted on.
type surface struct {
	*scanner
	pixels *image.RGBA
	matrix matrix
	clip   clip
	images map[*pdffile.Image]*image.NRGBA
}

// clip is where paint shows: within bounds, and there as far as a mask is opaque, if there is one.
type clip struct {
	bounds image.Rectangle
	mask   *image.Alpha
}

func (c clip) through(x, y int, amount uint32) uint32 {
	if c.mask == nil {
		return amount
	}
	return amount * uint32(c.mask.Pix[c.mask.PixOffset(x, y)]) / 255
}

// lay puts a colour over a pixel, of which it covers an amount up to 255.
func (s *surface) lay(x, y int, c color.NRGBA, amount uint32) {
	alpha := s.clip.through(x, y, amount) * uint32(c.A) / 255
	pixel := s.pixels.Pix[s.pixels.PixOffset(x, y):][:4]
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
	}
}

// paint lays a colour on what trace gives the scanner.
func (s *surface) paint(c color.NRGBA, evenOdd bool, trace func()) {
	if s.bounds = s.clip.bounds; c.A > 0 && !s.bounds.Empty() {
		trace()
		s.sweep(evenOdd, func(x, y int, amount uint32) { s.lay(x, y, c, amount) })
	}
}

func (s *surface) trace(lines []line) {
	for _, l := range lines {
		s.polygon(l.points...)
	}
}

// everywhere lays a colour of its own on each pixel that the clip leaves open.
func (s *surface) everywhere(at func(x, y int) color.NRGBA) {
	area := s.clip.bounds
	s.work += 8 * area.Dx() * area.Dy()
	for y := area.Min.Y; y < area.Max.Y && !s.isSpent(); y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.lay(x, y, at(x, y), 255)
		}
	}
}

func (s *surface) Transformed(m pdffile.Matrix, draw func()) {
	outer := s.matrix
	s.matrix = outer.after(m)
	draw()
	s.matrix = outer
}

func (s *surface) Clipped(outline []vector.Segment, evenOdd bool, draw func()) {
	outer, lines := s.clip, s.matrix.flatten(outline)
	inner := clip{outer.bounds.Intersect(boundsOf(lines)), outer.mask}
	if inner.bounds.Empty() || s.isSpent() {
		return
	}
	if !isUprightBox(lines) {
		inner.mask, s.bounds = image.NewAlpha(inner.bounds), inner.bounds
		s.work += len(inner.mask.Pix)
		s.trace(lines)
		s.sweep(evenOdd, func(x, y int, amount uint32) {
			inner.mask.SetAlpha(x, y, color.Alpha{uint8(outer.through(x, y, amount))})
		})
	}
	s.clip = inner
	draw()
	s.clip = outer
}

func (s *surface) Path(path vector.Path, pen pdffile.Pen) { s.PathAt(path, pen, vector.Point{}) }

func (s *surface) PathAt(path vector.Path, pen pdffile.Pen, at vector.Point) {
	moved := s.matrix
	moved.offset = moved.apply(at)
	lines := moved.flatten(path.Segments)
	s.paint(path.Fill, pen.EvenOdd, func() { s.trace(lines) })
	if path.Width <= 0 {
		return
	}
	pattern := make([]int64, len(path.Dashes))
	for i, length := range path.Dashes {
		pattern[i] = max(moved.length(length), 0)
	}
	s.paint(path.Stroke, false, func() {
		for _, l := range lines {
			stroker{s.scanner, pen, min(moved.length(path.Width)/2, longestSide*subpixels)}.dashed(l, pattern, moved.length(pen.DashPhase))
		}
	})
}

func (s *surface) Fill(area pdffile.Rect, fill color.NRGBA) {
	s.Path(vector.Path{Segments: rectangle(area), Fill: fill}, pdffile.Pen{})
}

func (s *surface) Dots(dots vector.Dots) {
	radius := s.matrix.length(dots.Radius)
	for _, middle := range dots.Centers {
		s.paint(dots.Fill, false, func() { s.disc(s.matrix.apply(middle), radius) })
	}
}

func (s *surface) Text(glyphs []fonts.Glyph, at vector.Point, size vector.Unit, fill color.NRGBA) {
	var advance vector.Unit
	for _, glyph := range glyphs {
		origin := vector.Point{X: at.X + advance*size/fonts.Em, Y: at.Y}
		s.Path(vector.Path{Segments: glyph.Outline(origin, size), Fill: fill}, pdffile.Pen{})
		advance += vector.Unit(glyph.Advance) + vector.Unit(glyph.Kern)
	}
}

func (s *surface) Image(m *pdffile.Image, area pdffile.Rect, alpha uint8) {
	if s.images == nil {
		s.images = map[*pdffile.Image]*image.NRGBA{}
	}
	if s.images[m] == nil {
		s.images[m] = m.Pixels()
	}
	pixels := s.images[m]
	nearest := func(at int64, start, length vector.Unit, count int) int {
		return min(max(int(at-int64(start))*count/max(int(length), 1), 0), count-1)
	}
	s.Clipped(rectangle(area), false, func() {
		s.everywhere(func(x, y int) color.NRGBA {
			p := s.matrix.source(x, y)
			c := pixels.NRGBAAt(nearest(p.x, area.X, area.Width, m.Width), nearest(p.y, area.Y, area.Height, m.Height))
			c.A = uint8(int(c.A) * int(alpha) / 255)
			return c
		})
	})
}

// sheet paints a group on a clear bitmap that is as large as the clip.
func (s *surface) sheet(group *pdffile.Group) *image.RGBA {
	apart := *s
	apart.pixels, apart.clip.mask = image.NewRGBA(s.clip.bounds), nil
	_, draw := group.Content()
	draw(&apart)
	return apart.pixels
}

// Group lays a group on top, whatever its blend.
func (s *surface) Group(group *pdffile.Group, layer pdffile.Layer) {
	bounds, _ := group.Content()
	s.Clipped(rectangle(bounds), false, func() {
		sheet := s.sheet(group)
		var mask *image.RGBA
		if layer.Mask.Group != nil {
			mask = s.sheet(layer.Mask.Group)
		}
		s.everywhere(func(x, y int) color.NRGBA {
			c, alpha := sheet.RGBAAt(x, y), uint32(layer.Alpha)
			if mask != nil {
				alpha = alpha * openness(mask.RGBAAt(x, y), layer.Mask.ByLightness) / 255
			}
			pure := func(channel uint8) uint8 { return uint8(min(uint32(channel)*255/max(uint32(c.A), 1), 255)) }
			return color.NRGBA{pure(c.R), pure(c.G), pure(c.B), uint8(uint32(c.A) * alpha / 255)}
		})
	})
}

func openness(mask color.RGBA, byLightness bool) uint32 {
	if byLightness {
		return (30*uint32(mask.R) + 59*uint32(mask.G) + 11*uint32(mask.B)) / 100
	}
	return uint32(mask.A)
}

// Shade takes the circles of a round shading to have one middle.
func (s *surface) Shade(shading *pdffile.Shading) {
	from, to := point{int64(shading.From.X), int64(shading.From.Y)}, point{int64(shading.To.X), int64(shading.To.Y)}
	way, inner, outer := to.minus(from), int64(shading.FromRadius), int64(shading.ToRadius)
	length := max(way.length(), 1)
	s.everywhere(func(x, y int) color.NRGBA {
		p := s.matrix.source(x, y)
		if inner == outer {
			return colorAt(shading.Stops, p.minus(from).dot(way)/length*pdffile.ShadingEnd/length)
		}
		return colorAt(shading.Stops, (p.minus(to).length()-inner)*pdffile.ShadingEnd/(outer-inner))
	})
}

func colorAt(stops []pdffile.Stop, offset int64) color.NRGBA {
	offset = max(offset, 0)
	for i, to := range stops[1:] {
		if from := stops[i]; offset < to.Offset && from.Offset < to.Offset {
			mix := func(a, b uint8) uint8 {
				return uint8(int64(a) + (int64(b)-int64(a))*(offset-from.Offset)/(to.Offset-from.Offset))
			}
			return color.NRGBA{mix(from.Color.R, to.Color.R), mix(from.Color.G, to.Color.G), mix(from.Color.B, to.Color.B), 255}
		}
	}
	last := stops[len(stops)-1].Color
	return color.NRGBA{last.R, last.G, last.B, 255}
}
