package svg

import (
	"cmp"
	"encoding/base64"
	"math"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// outline returns the geometry of a basic shape or a path.
func (r *reader) outline(e *element, c context) outline {
	radii := r.point(e, "rx", "ry", c)
	radii = point{cmp.Or(radii.x, radii.y), cmp.Or(radii.y, radii.x)}
	switch e.name {
	case "path":
		return r.path(e.attributes["d"])
	case "rect":
		return rectangle(r.point(e, "x", "y", c), r.point(e, "width", "height", c), radii)
	case "circle":
		radius := r.length(e.attributes["r"], c.viewport.x, c)
		radii = point{radius, radius}
		fallthrough
	case "ellipse":
		return rectangle(r.point(e, "cx", "cy", c).minus(radii), radii.times(2), radii)
	case "line":
		return outline{}.straight(vector.Move, r.point(e, "x1", "y1", c)).straight(vector.Line, r.point(e, "x2", "y2", c))
	case "polyline", "polygon":
		if e.attributes["points"] == "" {
			return nil
		}
		o := r.path("M" + e.attributes["points"])
		if e.name == "polygon" && len(o) > 0 {
			o = o.straight(vector.Close, o[0].to)
		}
		return o
	}
	r.unsupported("<" + e.name + ">")
	return nil
}

// rectangle has corners rounded with the given radii.
func rectangle(at, size, radii point) outline {
	if size.x <= 0 || size.y <= 0 {
		return nil
	}
	radii = point{min(radii.x, size.x/2), min(radii.y, size.y/2)}
	across, down, far := point{x: radii.x}, point{y: radii.y}, at.plus(size)
	o := outline{}.straight(vector.Move, at.plus(across))
	for _, turn := range []struct{ corner, in, out point }{
		{point{far.x, at.y}, across, down},
		{far, down, across.times(-1)},
		{point{at.x, far.y}, across.times(-1), down.times(-1)},
		{at, down.times(-1), across},
	} {
		o = o.straight(vector.Line, turn.corner.minus(turn.in))
		if radii != (point{}) {
			o = o.arc(radii, 0, false, true, turn.corner.plus(turn.out))
		}
	}
	return o.straight(vector.Close, o[0].to)
}

func (r *reader) shape(o outline, c context) scene {
	const bytesPerStep = 20 // a step that is tersely written costs as much to draw as any
	r.spend(len(o) * bytesPerStep)
	width, scale := r.length(c.strokeWidth, c.viewport.x, c), c.matrix.scale()
	path := vector.Path{
		Segments: o.segments(c.matrix),
		Fill:     r.paint(c.fill, c.fillOpacity, c),
		Stroke:   r.paint(c.stroke, c.strokeOpacity, c),
		Width:    toUnits(width * scale),
	}
	if c.dashes != "none" {
		for dash := range strings.FieldsSeq(strings.ReplaceAll(c.dashes, ",", " ")) {
			path.Dashes = append(path.Dashes, toUnits(math.Abs(r.length(dash, c.viewport.x, c))*scale))
		}
	}
	if len(path.Dashes) > 0 && slices.Max(path.Dashes) == 0 {
		path.Dashes = nil
	}
	pen := c.pen()
	return append(scene{func(canvas *pdffile.Canvas) { canvas.Path(path, pen) }}, r.markers(o, width, c)...)
}

// markers draws arrowheads and the like at the vertices of an outline.
func (r *reader) markers(o outline, strokeWidth float64, c context) (s scene) {
	for i, step := range o {
		reference, heading := c.markerMid, cmp.Or(step.to.minus(step.control2), step.to.minus(step.control1))
		if i == 0 && len(o) > 1 {
			reference, heading = c.markerStart, cmp.Or(o[1].control1.minus(step.to), o[1].control2.minus(step.to))
		} else if i == len(o)-1 {
			reference = c.markerEnd
		}
		marker := r.referent(reference)
		if marker == nil {
			continue
		}
		angle := heading.angle()
		if orient := marker.attributes["orient"]; orient == "auto-start-reverse" && i == 0 {
			angle += math.Pi
		} else if !strings.HasPrefix(orient, "auto") {
			angle = radians(r.length(strings.TrimSuffix(orient, "deg"), 0, c))
		}
		inner := context{style: initialStyle, matrix: c.matrix.times(translation(step.to)).times(rotation(angle)), viewport: c.viewport, depth: c.depth}
		inner.opacity = c.opacity
		s = append(s, r.marker(marker, strokeWidth, inner)...)
	}
	return s
}

// marker draws a marker with its reference point at the origin.
func (r *reader) marker(marker *element, strokeWidth float64, c context) scene {
	const defaultSize = 3
	c, _ = r.enter(marker, c)
	if marker.attributes["markerUnits"] != "userSpaceOnUse" {
		c.matrix = c.matrix.times(scaling(strokeWidth, strokeWidth))
	}
	size := r.point(marker, "markerWidth", "markerHeight", c)
	size = point{cmp.Or(size.x, defaultSize), cmp.Or(size.y, defaultSize)}
	inside, _ := r.viewBox(marker, size)
	c.matrix = c.matrix.times(translation(inside.apply(r.point(marker, "refX", "refY", c)).times(-1)))
	return r.viewport(marker, size, c)
}

// image draws a bitmap that the file holds as a data URL, as plotting libraries write heat maps.
func (r *reader) image(e *element, c context) scene {
	bitmap := r.bitmap(e)
	if bitmap == nil {
		return nil
	}
	pixels, size := point{float64(bitmap.Width), float64(bitmap.Height)}, r.point(e, "width", "height", c)
	size = point{cmp.Or(size.x, pixels.x), cmp.Or(size.y, pixels.y)}
	m := c.matrix.times(fit(pixels, size, e.attributes["preserveAspectRatio"]))
	area := pdffile.Rect{Width: toUnits(pixels.x * m.scale()), Height: toUnits(pixels.y * m.scale())}
	if area.Width == 0 || area.Height == 0 {
		return nil
	}
	return scene{func(canvas *pdffile.Canvas) {
		canvas.Transformed(m.frame(point{}), func() { canvas.Image(bitmap, area, channel(c.opacity)) })
	}}.clipped(rectangle(point{}, size, point{}).segments(c.matrix), false)
}

// bitmap decodes an image once, however often it is used. It returns nil after a failure.
func (r *reader) bitmap(e *element) *pdffile.Image {
	if known := r.bitmaps[e]; known != nil {
		return known
	}
	_, encoded, isEmbedded := strings.Cut(e.attributes["href"], ";base64,")
	if !isEmbedded {
		r.unsupported("an image in another file")
		return nil
	}
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	var bitmap *pdffile.Image
	if err == nil {
		bitmap, err = pdffile.DecodeImage(data)
	}
	if err != nil {
		r.failf("an image within it is broken: %v", err)
		return nil
	}
	if r.pixels += bitmap.Width * bitmap.Height; r.pixels > pdffile.MostMegapixels*1e6 {
		r.failf("the images within it have over %d million pixels", pdffile.MostMegapixels)
	}
	r.bitmaps[e] = bitmap
	return bitmap
}
