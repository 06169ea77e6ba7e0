package svg

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

var blends = map[string]pdffile.Blend{
	"multiply": "Multiply", "screen": "Screen", "overlay": "Overlay", "darken": "Darken", "lighten": "Lighten",
	"color-dodge": "ColorDodge", "color-burn": "ColorBurn", "hard-light": "HardLight", "soft-light": "SoftLight",
	"difference": "Difference", "exclusion": "Exclusion", "hue": "Hue", "saturation": "Saturation", "color": "Color",
	"luminosity": "Luminosity",
}

// affected applies an element's filter, clip, mask, opacity and blending to what it paints, in that order.
func (r *reader) affected(s scene, e *element, c context) scene {
	if c.measuring {
		return s
	}
	object := func() box { return r.objectBox(e, c) }
	if filter := r.effect(e, "filter"); filter != nil {
		s = r.filter(s, filter, c)
	}
	if len(s) == 0 {
		return nil
	}
	if clip := r.effect(e, "clip-path"); clip != nil {
		s = r.clip(s, clip, object, c)
	}
	if mask := r.effect(e, "mask"); mask != nil {
		s = r.mask(s, mask, object, c)
	}
	s = s.faded(r.fraction(e.attributes["opacity"], 1))
	if mode := e.attributes["mix-blend-mode"]; mode != "" && mode != "normal" {
		if blends[mode] == "" {
			r.unsupported("the blend mode " + mode)
		}
		s = s.layered(pdffile.Layer{Alpha: opaque, Blend: blends[mode]})
	}
	return s
}

// effect returns the element that a property names. As in browsers, a name that is not in the file has no effect.
func (r *reader) effect(e *element, property string) *element {
	value := e.attributes[property]
	if value == "" || value == "none" {
		return nil
	}
	if _, isLocal := localID(value); !isLocal {
		r.unsupported("the " + property + " " + quoted(value))
	}
	return r.referent(value)
}

// objectBox returns the bounds of an element's geometry, in its own coordinates.
func (r *reader) objectBox(e *element, c context) box {
	c.matrix, c.measuring = identity, true
	return r.content(e, c).whole(nil).geometry
}

// aside returns the context within an element that is drawn by reference, but inherits from where it stands.
func (r *reader) aside(e *element, c context) context {
	c.style = r.inherited(e, c)
	r.visit(e, c)
	c.depth++
	return c
}

func (r *reader) inherited(e *element, c context) style {
	if e == nil {
		return initialStyle
	}
	if e.inherited == nil {
		c.style = r.inherited(e.parent, c)
		e.inherited = new(r.styled(e, c).style)
	}
	return *e.inherited
}

var white = color.NRGBA{R: 255, G: 255, B: 255, A: opaque}

func (r *reader) clip(s scene, clip *element, object func() box, c context) scene {
	inner := r.aside(clip, c)
	inner.matrix = inner.matrix.times(r.transform(clip.attributes["transform"]))
	if clip.attributes["clipPathUnits"] == "objectBoundingBox" {
		inner.matrix = inner.matrix.times(object().unit())
	}
	if outer := r.effect(clip, "clip-path"); outer != nil && r.err == nil {
		c.depth++
		s = r.clip(s, outer, object, c)
	}
	if part := clip.only(); part != nil {
		within, drawn := r.enter(part, inner)
		if target := r.referent(part.attributes["href"]); drawn && target != nil && part.attributes["clip-path"] == "" {
			within, drawn = r.enter(target, r.moved(part, within))
			part = target
		}
		if drawn && slices.Contains(shapeNames, part.name) && part.attributes["clip-path"] == "" {
			return s.clipped(r.outline(part, within), within.matrix, within.clipRule == "evenodd")
		}
	}
	// A PDF clips to one outline, in which overlapping parts might cancel.
	inner.clipping = true
	return s.masked(r.children(clip, inner), false)
}

func (r *reader) mask(s scene, mask *element, object func() box, c context) scene {
	inner := r.aside(mask, c)
	inner.clipping = false
	if mask.attributes["maskContentUnits"] == "objectBoundingBox" {
		inner.matrix = inner.matrix.times(object().unit())
	}
	region, space := r.region(mask.attributes, "-10%", "120%", mask.attributes["maskUnits"] != "userSpaceOnUse", c), c.matrix
	if mask.attributes["maskUnits"] != "userSpaceOnUse" {
		space = space.times(object().unit())
	}
	var content scene
	byLightness := mask.attributes["mask-type"] != "alpha"
	if part := mask.only(); part != nil && len(part.attributes) == 1 && r.isWhitening(r.effect(part, "filter"), 1, 0) {
		content, byLightness = r.children(part, inner), false // not every viewer draws a mask within a mask
	} else {
		content = r.children(mask, inner)
	}
	return s.masked(content, byLightness).clipped(region.outline(), space, false)
}

// region reads x, y, width and height, as lengths or as fractions of an object.
func (r *reader) region(attributes map[string]string, start, size string, ofObject bool, c context) box {
	if ofObject {
		c.viewport = point{1, 1}
	}
	read := func(x, y, fallback string) point {
		return point{r.length(cmp.Or(attributes[x], fallback), c.viewport.x, c), r.length(cmp.Or(attributes[y], fallback), c.viewport.y, c)}
	}
	return boxAt(read("x", "y", start), read("width", "height", size))
}

// background paints the colour that CSS gives the root.
func (r *reader) background(root *element, size point, c context) scene {
	value := cmp.Or(root.attributes["background-color"], root.attributes["background"], "none")
	area := boxAt(point{}, size).outline()
	path := vector.Path{Segments: area.segments(c.matrix), Fill: r.paint(value, "", c)}
	if path.Fill.A == 0 {
		return nil
	}
	return scene{{paint: func(canvas pdffile.Surface) { canvas.Path(path, pdffile.Pen{}) }}}
}
