package pdffile

import (
	"fmt"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Group is a drawing that is painted as a whole: faded, masked, blended or repeated. A file holds it once.
type Group struct {
	bounds  Rect
	draw    func(Surface)
	content *Canvas // once it has been drawn
}

// NewGroup returns the group of what draw paints within bounds. It can be used in only one File.
func NewGroup(bounds Rect, draw func(Surface)) *Group { return &Group{bounds: bounds, draw: draw} }

// Blend names a way to mix a colour with what lies below, as the file format does: "Multiply", say.
type Blend string

// Mask lets things show where its group is opaque.
type Mask struct {
	Group       *Group
	ByLightness bool // and there only as far as it is light
}

// Layer says how a group is laid on the page.
type Layer struct {
	Alpha uint8
	Blend Blend // "" covers what lies below
	Mask  Mask  // the zero Mask hides nothing
}

type effect struct {
	blend Blend
	mask  Mask
}

// Group paints a group.
func (c *Canvas) Group(group *Group, layer Layer) {
	c.saved(func() {
		group.record(c.file)
		if layer.Mask.Group != nil {
			layer.Mask.Group.record(c.file)
		}
		if wanted := (effect{layer.Blend, layer.Mask}); wanted != (effect{}) {
			c.setOpacity(opacity{255, 255}) // some viewers would fade the mask too
			c.content = fmt.Appendf(c.content, "/E%d gs\n", c.resources.effects.numberOf(wanted))
		}
		c.setOpacity(opacity{layer.Alpha, layer.Alpha})
		c.content = fmt.Appendf(c.content, "/G%d Do\n", c.resources.groups.numberOf(group))
	})
}

// firstState sets the colours and the pen with which a page starts.
const firstState = "0 g 0 G 1 w 0 J 0 j 10 M [] 0 d"

func (g *Group) record(file *File) {
	if g.content == nil {
		canvas := newCanvas(file, new(resources))
		// A group inherits colours and the pen, so it starts by setting those that a new canvas assumes.
		canvas.op(firstState)
		g.draw(&canvas)
		g.content = &canvas
	}
}

func (g *Group) write(w *writer) ref {
	b := g.bounds
	entries := fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%s]/Group<</S/Transparency/I true/CS/DeviceRGB>>/Resources%s",
		lengths(b.X, b.Y, b.X+b.Width, b.Y+b.Height), g.content.resources.dictionary(w))
	const worthDeflating = 1000
	if len(g.content.content) < worthDeflating {
		return w.push(object{text: entries, stream: g.content.content})
	}
	return w.addDeflated(entries, g.content.content)
}

func (e effect) entries(w *writer) (entries string) {
	if e.blend != "" {
		entries = "/BM/" + string(e.blend)
	}
	if e.mask.Group == nil {
		return entries
	}
	kind := "Alpha"
	if e.mask.ByLightness {
		kind = "Luminosity"
	}
	return fmt.Sprintf("%s/SMask<</S/%s/G %v>>", entries, kind, w.once(e.mask.Group))
}

func lengths(units ...vector.Unit) (text []byte) {
	for _, unit := range units {
		text = append(appendLength(text, unit), ' ')
	}
	return text
}
