// Package svg draws an SVG file in a PDF, as vectors and searchable text. It covers what plotting libraries and
// diagram tools write: shapes, text, clips, markers, reused parts, embedded bitmaps and simple style sheets.
// What it cannot draw, such as a gradient or a filter, is an error.
package svg

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// Picture is a parsed SVG file.
type Picture struct {
	Width, Height vector.Unit
	scene         scene
}

// scene is what an element paints, in order.
type scene []func(*pdffile.Canvas)

func (s scene) paint(canvas *pdffile.Canvas) {
	for _, paint := range s {
		paint(canvas)
	}
}

func (s scene) clipped(outline []vector.Segment, evenOdd bool) scene {
	if len(outline) == 0 {
		return nil
	}
	return scene{func(canvas *pdffile.Canvas) { canvas.Clipped(outline, evenOdd, func() { s.paint(canvas) }) }}
}

// Paint draws the picture with its top left corner at a point.
func (p *Picture) Paint(canvas *pdffile.Canvas, at vector.Point) {
	canvas.Transformed(pdffile.Scaled(1, at), func() { p.scene.paint(canvas) })
}

// Parse reads an SVG file. Its text is set in the given fonts, by the kind of face that it asks for.
func Parse(data []byte, fonts fonts.Set) (*Picture, error) {
	root, err := parseXML(data)
	if err != nil {
		return nil, err
	}
	if root.name != "svg" {
		return nil, errors.New("it is not an SVG file")
	}
	r := &reader{fonts: fonts, byID: map[string]*element{}, bitmaps: map[*element]*pdffile.Image{}}
	r.index(root)
	slices.SortStableFunc(r.rules, func(a, b rule) int { return cmp.Compare(a.specificity, b.specificity) })
	r.applyStyles(root)

	const pointsPerPixel = 0.75
	c := context{style: initialStyle, matrix: scaling(pointsPerPixel, pointsPerPixel)}
	_, c.viewport = r.viewBox(root, point{300, 150})
	size := point{r.length(root.attributes["width"], c.viewport.x, c), r.length(root.attributes["height"], c.viewport.y, c)}
	size.x = cmp.Or(size.x, size.y*c.viewport.x/c.viewport.y, c.viewport.x)
	size.y = cmp.Or(size.y, size.x*c.viewport.y/c.viewport.x)
	const largest = 1e6
	if isSound := size.x >= 1 && size.y >= 1 && size.x <= largest && size.y <= largest; !isSound {
		return nil, cmp.Or(r.err, fmt.Errorf("it is %g by %g pixels", size.x, size.y))
	}
	corner := c.matrix.place(size)
	picture := &Picture{Width: corner.X, Height: corner.Y, scene: r.viewport(root, size, r.styled(root, c))}
	return picture, r.err
}

// reader turns elements into scenes. It keeps the first error, and draws nothing after it.
type reader struct {
	fonts   fonts.Set
	byID    map[string]*element
	rules   []rule
	visited int
	work    int
	bitmaps map[*element]*pdffile.Image
	pixels  int
	err     error
}

func (r *reader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// Limits on a picture, in which a part that is reused counts each time.
const (
	mostElements = 2_000_000
	mostWork     = 256 << 20 // bytes of attributes and text that are drawn, and of style rules that are tried
)

func (r *reader) spend(bytes int) {
	if r.work += bytes; r.work > mostWork {
		r.failf("with its reused parts and its styles it is over %d MB; save it as PNG instead", mostWork>>20)
	}
}

func (r *reader) unsupported(what string) {
	r.failf("it uses %s, which is not supported; save it as PNG instead", what)
}

// context is what an element inherits.
type context struct {
	style
	matrix   matrix // to points
	viewport point  // what percentages refer to
	depth    int
}

func (r *reader) children(e *element, c context) (s scene) {
	for _, child := range e.children {
		s = append(s, r.element(child, c)...)
	}
	return s
}

// enter returns the context within an element, or false if nothing of it is drawn.
func (r *reader) enter(e *element, c context) (context, bool) {
	r.spend(e.size)
	if r.visited++; r.visited > mostElements || c.depth > deepest {
		r.failf("it draws over %d elements, or an element within itself", mostElements)
	}
	if r.err != nil || e.attributes["display"] == "none" {
		return c, false
	}
	c = r.styled(e, c)
	c.matrix, c.depth = c.matrix.times(r.transform(e.attributes["transform"])), c.depth+1
	return c, true
}

func (r *reader) element(e *element, c context) scene {
	switch e.name {
	case "", "defs", "symbol", "clipPath", "marker", "style", "script", "title", "desc", "metadata",
		"linearGradient", "radialGradient", "pattern", "filter", "mask":
		return nil // drawn only where something refers to it, if at all
	}
	c, drawn := r.enter(e, c)
	if !drawn {
		return nil
	}
	for _, effect := range []string{"filter", "mask"} {
		if r.referent(e.attributes[effect]) != nil {
			r.unsupported("a " + effect)
		}
	}
	s := r.content(e, c)
	if clip := r.referent(e.attributes["clip-path"]); clip != nil {
		return r.clip(s, clip, c)
	}
	return s
}

func (r *reader) content(e *element, c context) scene {
	switch e.name {
	case "g", "a":
		return r.children(e, c)
	case "switch":
		for _, child := range e.children {
			if child.name != "" && child.name != "foreignObject" {
				return r.element(child, c)
			}
		}
		r.unsupported("<foreignObject>")
		return nil
	case "svg":
		return r.viewport(e, r.size(e, c), r.moved(e, c))
	case "use":
		return r.use(e, r.moved(e, c))
	case "text":
		return r.text(e, c)
	case "image":
		return r.image(e, r.moved(e, c))
	}
	return r.shape(r.outline(e, c), c)
}

// moved returns the context with its origin at the element's x and y.
func (r *reader) moved(e *element, c context) context {
	c.matrix = c.matrix.times(translation(r.point(e, "x", "y", c)))
	return c
}

// size returns an element's width and height, which default to those of its viewport.
func (r *reader) size(e *element, c context) point {
	size := r.point(e, "width", "height", c)
	return point{cmp.Or(size.x, c.viewport.x), cmp.Or(size.y, c.viewport.y)}
}

func (r *reader) use(e *element, c context) scene {
	target := r.referent(e.attributes["href"])
	if target == nil {
		r.failf("<use> refers to %q, which is not in the file", e.attributes["href"])
		return nil
	}
	if target.name != "symbol" {
		return r.element(target, c)
	}
	inner, drawn := r.enter(target, c)
	if !drawn {
		return nil
	}
	return r.viewport(target, r.size(e, c), inner)
}

// referent returns the element that "#id" or "url(#id)" names, or nil.
func (r *reader) referent(reference string) *element {
	before, id, _ := strings.Cut(reference, "#")
	if strings.Trim(strings.TrimPrefix(before, "url("), "'\" ") != "" {
		return nil
	}
	return r.byID[strings.TrimRight(id, "'\") ")]
}

// viewport draws an element's children in a box of the given size at the origin.
func (r *reader) viewport(e *element, size point, c context) scene {
	frame := rectangle(point{}, size, point{}).segments(c.matrix)
	inside, extent := r.viewBox(e, size)
	c.matrix, c.viewport = c.matrix.times(inside), extent
	if e.attributes["overflow"] == "visible" && e.parent != nil {
		return r.children(e, c)
	}
	return r.children(e, c).clipped(frame, false)
}

// viewBox returns the matrix from an element's own coordinates to a box of the given size, and their extent.
func (r *reader) viewBox(e *element, size point) (matrix, point) {
	box := r.numbers(e.attributes["viewBox"])
	if len(box) != 4 || box[2] <= 0 || box[3] <= 0 {
		return scaling(1, 1), size
	}
	extent := point{box[2], box[3]}
	return fit(extent, size, e.attributes["preserveAspectRatio"]).times(translation(point{-box[0], -box[1]})), extent
}

// fit returns the matrix that places content of one size in a box of another, as preserveAspectRatio says.
func fit(content, box point, aspect string) matrix {
	x, y := box.x/content.x, box.y/content.y
	if strings.HasPrefix(aspect, "none") {
		return scaling(x, y)
	}
	scale := min(x, y)
	if strings.HasSuffix(aspect, "slice") {
		scale = max(x, y)
	}
	offset := func(axis string, slack float64) float64 {
		switch {
		case strings.Contains(aspect, axis+"Min"):
			return 0
		case strings.Contains(aspect, axis+"Max"):
			return slack
		}
		return slack / 2
	}
	return translation(point{offset("x", box.x-scale*content.x), offset("Y", box.y-scale*content.y)}).times(scaling(scale, scale))
}

func (r *reader) clip(s scene, clip *element, c context) scene {
	if clip.attributes["clipPathUnits"] == "objectBoundingBox" {
		r.unsupported("a clip in objectBoundingBox units")
	}
	c, _ = r.enter(clip, c)
	var outline []vector.Segment
	evenOdd := false
	for _, child := range clip.children {
		inner, drawn := r.enter(child, c)
		if target := r.referent(child.attributes["href"]); drawn && target != nil {
			inner, drawn = r.enter(target, r.moved(child, inner))
			child = target
		}
		if drawn && child.name != "" && child.name != "title" {
			outline = append(outline, r.outline(child, inner).segments(inner.matrix)...)
			evenOdd = child.attributes["clip-rule"] == "evenodd"
		}
	}
	return s.clipped(outline, evenOdd)
}
