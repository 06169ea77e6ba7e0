// Package svg draws an SVG file in a PDF, as vectors and searchable text. It covers what plotting libraries and
// diagram tools write: shapes, text, gradients, patterns, clips, masks, markers, reused parts, embedded bitmaps
// and style sheets. What it cannot draw, such as a blur, is an error.
package svg

import (
	"cmp"
	"errors"
	"fmt"
	"math"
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

const pointsPerPixel = 0.75

// Paint draws the picture with its top left corner at a point.
func (p *Picture) Paint(canvas pdffile.Surface, at vector.Point) {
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
	r := &reader{fonts: fonts, byID: map[string]*element{}, bitmaps: map[embedded]*pdffile.Image{}, figures: map[reuse]figure{}}
	r.index(root)
	slices.SortStableFunc(r.rules, func(a, b rule) int { return cmp.Compare(a.specificity, b.specificity) })
	r.applyStyles(root)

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
	r.frame = boxAt(point{}, size.times(pointsPerPixel))
	c = r.styled(root, c)
	s := append(r.background(root, size, c), r.affected(r.viewport(root, size, c), root, c)...)
	return &Picture{Width: corner.X, Height: corner.Y, scene: s}, r.err
}

// reader turns elements into scenes. It keeps the first error, and draws nothing after it.
type reader struct {
	fonts   fonts.Set
	byID    map[string]*element
	rules   []rule
	visited int
	work    int
	frame   box // of the whole picture, in points
	figures map[reuse]figure
	bitmaps map[embedded]*pdffile.Image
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

	reused    bool // it is drawn by <use>
	clipping  bool // only its silhouette counts
	measuring bool // only its geometry counts

	rise, spanOpacity float64 // within a text
}

// diagonal is what a percentage refers to that is neither across nor down.
func (c context) diagonal() float64 { return c.viewport.length() / math.Sqrt2 }

func (r *reader) children(e *element, c context) (s scene) {
	for _, child := range e.children {
		s = append(s, r.element(child, c)...)
	}
	return s
}

// visit counts an element against the limits.
func (r *reader) visit(e *element, c context) {
	r.spend(e.size)
	if r.visited++; r.visited > mostElements || c.depth > deepest {
		r.failf("it draws over %d elements, or an element within itself", mostElements)
	}
}

// enter returns the context within an element, or false if nothing of it is drawn.
func (r *reader) enter(e *element, c context) (context, bool) {
	if r.visit(e, c); r.err != nil || e.attributes["display"] == "none" {
		return c, false
	}
	c = r.styled(e, c)
	c.depth++
	if list := e.attributes["transform"]; list != "" {
		origin := r.origin(e, c)
		c.matrix = c.matrix.times(translation(origin)).times(r.transform(list)).times(translation(origin.times(-1)))
	}
	return c, true
}

var originKeywords = map[string]string{"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}

// origin returns the point about which an element is transformed.
func (r *reader) origin(e *element, c context) point {
	reference, given := boxAt(point{}, c.viewport), e.attributes["transform-origin"]
	if kind := e.attributes["transform-box"]; kind != "" && kind != "view-box" {
		reference = r.objectBox(e, c)
	}
	if given == "" {
		return reference.min
	}
	parts := append(strings.Fields(given), "center")
	x, y := parts[0], parts[1]
	if x == "top" || x == "bottom" || y == "left" || y == "right" {
		x, y = y, x
	}
	size := reference.size()
	return reference.min.plus(point{r.length(cmp.Or(originKeywords[x], x), size.x, c), r.length(cmp.Or(originKeywords[y], y), size.y, c)})
}

func (r *reader) element(e *element, c context) scene {
	switch e.name {
	case "", "defs", "symbol", "clipPath", "marker", "style", "script", "title", "desc", "metadata",
		"linearGradient", "radialGradient", "pattern", "filter", "mask", "view":
		return nil // drawn only where something refers to it, if at all
	}
	c, drawn := r.enter(e, c)
	if !drawn {
		return nil
	}
	if t, isMesh := r.meshTriangle(e, c); isMesh {
		return r.shaded(t, 0)
	}
	return r.affected(r.content(e, c), e, c)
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
	return r.shape(r.figure(e, c), e, c)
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
	c.reused, c.contextFill, c.contextStroke = true, c.fill, c.stroke
	if target.name != "symbol" && target.name != "svg" {
		return r.element(target, c)
	}
	inner, drawn := r.enter(target, c)
	if !drawn {
		return nil
	}
	own, given := r.size(target, c), r.point(e, "width", "height", c)
	return r.affected(r.viewport(target, point{cmp.Or(given.x, own.x), cmp.Or(given.y, own.y)}, r.moved(target, inner)), target, inner)
}

// referent returns the element that "#id" or "url(#id)" names, or nil.
func (r *reader) referent(reference string) *element {
	if id, isLocal := localID(reference); isLocal {
		return r.byID[id]
	}
	return nil
}

func localID(reference string) (id string, isLocal bool) {
	before, id, found := strings.Cut(reference, "#")
	return strings.TrimRight(id, "'\") "), found && strings.Trim(strings.TrimPrefix(before, "url("), "'\" ") == ""
}

// viewport draws an element's children in a box of the given size at the origin.
func (r *reader) viewport(e *element, size point, c context) scene {
	outer := c.matrix
	inside, extent := r.viewBox(e, size)
	c.matrix, c.viewport = c.matrix.times(inside), extent
	if overflow := e.attributes["overflow"]; (overflow == "visible" || overflow == "auto") && e.parent != nil {
		return r.children(e, c)
	}
	return r.children(e, c).clipped(boxAt(point{}, size).outline(), outer, false)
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
