package svg

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
)

var sharpRenderings = []string{"pixelated", "crisp-edges", "optimizeSpeed"}

// image draws a bitmap that the file holds as a data URL, as plotting libraries write heat maps.
func (r *reader) image(e *element, c context) scene {
	bitmap := r.bitmap(embedded{e, !slices.Contains(sharpRenderings, c.imageRendering)})
	if bitmap == nil || c.isHidden() {
		return nil
	}
	pixels, size := point{float64(bitmap.Width), float64(bitmap.Height)}, r.point(e, "width", "height", c)
	size.x = cmp.Or(size.x, size.y*pixels.x/pixels.y, pixels.x)
	size.y = cmp.Or(size.y, size.x*pixels.y/pixels.x)
	aspect := e.attributes["preserveAspectRatio"]
	m := c.matrix.times(fit(pixels, size, aspect))
	area := pdffile.Rect{Width: toUnits(pixels.x * m.scale()), Height: toUnits(pixels.y * m.scale())}
	if area.Width == 0 || area.Height == 0 {
		return nil
	}
	frame := boxAt(point{}, size)
	var at func(opacity float64) mark
	at = func(opacity float64) mark {
		return mark{
			geometry: frame.through(c.matrix), ink: frame.through(c.matrix),
			fade: func(more float64) mark { return at(opacity * more) },
			paint: func(canvas pdffile.Surface) {
				canvas.Transformed(m.frame(point{}), func() { canvas.Image(bitmap, area, channel(opacity)) })
			},
		}
	}
	if strings.HasSuffix(aspect, "slice") {
		return scene{at(1)}.clipped(frame.outline(), c.matrix, false)
	}
	return scene{at(1)}
}

// embedded is a bitmap as an element wants it.
type embedded struct {
	element *element
	smooth  bool
}

// bitmap decodes an image once, however often it is used. It returns nil after a failure.
func (r *reader) bitmap(wanted embedded) *pdffile.Image {
	if known := r.bitmaps[wanted]; known != nil {
		return known
	}
	_, encoded, isEmbedded := strings.Cut(wanted.element.attributes["href"], ";base64,")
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
	bitmap.Smooth, r.bitmaps[wanted] = wanted.smooth, bitmap
	return bitmap
}
