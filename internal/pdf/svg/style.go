package svg

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// style is the properties that children inherit, as the file spells them, and those that build on the parent's.
type style struct {
	fill, fillOpacity, fillRule, color string
	stroke, strokeOpacity, strokeWidth string
	lineCap, lineJoin, dashes          string
	markerStart, markerMid, markerEnd  string
	family, weight, slant              string
	anchor, baseline, visibility       string

	miterLimit, dashOffset, clipRule string
	paintOrder, imageRendering       string
	letterSpacing, wordSpacing       string
	space, whiteSpace, writingMode   string
	decoration, letterCase           string
	contextFill, contextStroke       string // of the shape that a marker is on

	fontSize float64
}

var initialStyle = style{
	fill: "black", color: "black", stroke: "none", strokeWidth: "1", miterLimit: "4", family: "serif", fontSize: 16,
	contextFill: "none", contextStroke: "none",
}

var inheritedProperties = map[string]func(*style) *string{
	"fill":              func(s *style) *string { return &s.fill },
	"fill-opacity":      func(s *style) *string { return &s.fillOpacity },
	"fill-rule":         func(s *style) *string { return &s.fillRule },
	"color":             func(s *style) *string { return &s.color },
	"stroke":            func(s *style) *string { return &s.stroke },
	"stroke-opacity":    func(s *style) *string { return &s.strokeOpacity },
	"stroke-width":      func(s *style) *string { return &s.strokeWidth },
	"stroke-linecap":    func(s *style) *string { return &s.lineCap },
	"stroke-linejoin":   func(s *style) *string { return &s.lineJoin },
	"stroke-miterlimit": func(s *style) *string { return &s.miterLimit },
	"stroke-dasharray":  func(s *style) *string { return &s.dashes },
	"stroke-dashoffset": func(s *style) *string { return &s.dashOffset },
	"marker-start":      func(s *style) *string { return &s.markerStart },
	"marker-mid":        func(s *style) *string { return &s.markerMid },
	"marker-end":        func(s *style) *string { return &s.markerEnd },
	"paint-order":       func(s *style) *string { return &s.paintOrder },
	"clip-rule":         func(s *style) *string { return &s.clipRule },
	"visibility":        func(s *style) *string { return &s.visibility },
	"image-rendering":   func(s *style) *string { return &s.imageRendering },
	"font-family":       func(s *style) *string { return &s.family },
	"font-weight":       func(s *style) *string { return &s.weight },
	"font-style":        func(s *style) *string { return &s.slant },
	"text-anchor":       func(s *style) *string { return &s.anchor },
	"dominant-baseline": func(s *style) *string { return &s.baseline },
	"letter-spacing":    func(s *style) *string { return &s.letterSpacing },
	"word-spacing":      func(s *style) *string { return &s.wordSpacing },
	"space":             func(s *style) *string { return &s.space },
	"white-space":       func(s *style) *string { return &s.whiteSpace },
	"writing-mode":      func(s *style) *string { return &s.writingMode },
	"text-decoration":   func(s *style) *string { return &s.decoration },
	"text-transform":    func(s *style) *string { return &s.letterCase },
}

var fontSizes = map[string]string{
	"xx-small": "9", "x-small": "10", "small": "13", "medium": "16", "large": "18", "x-large": "24", "xx-large": "32",
	"smaller": "83.3%", "larger": "120%",
}

func (r *reader) styled(e *element, c context) context {
	for name, value := range e.attributes {
		if property := inheritedProperties[name]; property != nil && value != "" && value != "inherit" {
			*property(&c.style) = value
		}
	}
	for _, paint := range []*string{&c.fill, &c.stroke} {
		switch *paint {
		case "context-fill":
			*paint = c.contextFill
		case "context-stroke":
			*paint = c.contextStroke
		}
	}
	if size := e.attributes["font-size"]; size != "" && size != "inherit" {
		c.fontSize = r.length(cmp.Or(fontSizes[size], size), c.fontSize, c)
	}
	return c
}

func (s style) isHidden() bool { return s.visibility == "hidden" || s.visibility == "collapse" }

var (
	monoFamily  = regexp.MustCompile(`(?i)mono|courier|consolas|menlo`)
	wideFamily  = regexp.MustCompile(`(?i)^\W*(dejavu sans|verdana)`)
	sansFamily  = regexp.MustCompile(`(?i)sans`)
	serifFamily = regexp.MustCompile(`(?i)serif|times|georgia|roman`)
	boldWeight  = regexp.MustCompile(`bold|[6-9]00`)
	italicSlant = regexp.MustCompile(`italic|oblique`)
)

// font returns the built-in face that is most like the one asked for.
func (s style) font() fonts.Style {
	font := fonts.Style{Family: fonts.Sans, Bold: boldWeight.MatchString(s.weight), Italic: italicSlant.MatchString(s.slant)}
	if monoFamily.MatchString(s.family) {
		font.Family = fonts.Mono
	} else if wideFamily.MatchString(s.family) {
		font.Family = fonts.WideSans
	} else if serifFamily.MatchString(s.family) && !sansFamily.MatchString(s.family) {
		font.Family = fonts.Serif
	}
	return font
}

// paint returns the colour of a fill or a stroke.
func (r *reader) paint(value, opacity string, c context) color.NRGBA {
	if value = strings.ToLower(value); value == "currentcolor" {
		value = strings.ToLower(c.color)
	}
	return fade(r.color(value), r.fraction(opacity, 1))
}

func (r *reader) color(value string) color.NRGBA {
	if named, ok := colornames.Map[value]; ok {
		return color.NRGBA(named)
	}
	function, arguments, _ := strings.Cut(strings.TrimSuffix(value, ")"), "(")
	parts := strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == ' ' || r == '/' })
	switch {
	case value == "none" || value == "transparent":
	case (function == "hsl" || function == "hsla") && len(parts) >= 3:
		hue, lightness := r.length(strings.TrimSuffix(parts[0], "deg"), 0, context{}), r.fraction(parts[2], 100)
		reach := r.fraction(parts[1], 100) * min(lightness, 1-lightness)
		part := func(n float64) uint8 { // as in section 7.1 of CSS Color 4
			k := math.Mod(n+12+math.Mod(hue, 360)/30, 12)
			return channel(lightness - reach*max(-1, min(k-3, 9-k, 1)))
		}
		return color.NRGBA{R: part(0), G: part(8), B: part(4), A: channel(r.fraction(append(parts, "1")[3], 1))}
	case (function == "rgb" || function == "rgba") && len(parts) >= 3:
		part := func(i int) uint8 { return channel(r.fraction(parts[i], 255)) }
		return color.NRGBA{R: part(0), G: part(1), B: part(2), A: channel(r.fraction(append(parts, "1")[3], 1))}
	default:
		return r.hexColor(value)
	}
	return color.NRGBA{}
}

func (r *reader) hexColor(value string) color.NRGBA {
	c, ok := vector.ParseHex(value)
	if !ok {
		r.unsupported("the colour " + quoted(value))
	}
	return c
}

const opaque = 255

// channel rounds by way of vector.Points, which hides the bits that differ between processors.
func channel(fraction float64) uint8 { return uint8(toUnits(opaque * fraction / vector.PerPoint)) }

func quoted(value string) string { return fmt.Sprintf("%.40q", value) }

// fraction reads a percentage, or a number out of whole. It is 1 if there is neither.
func (r *reader) fraction(value string, whole float64) float64 {
	if value == "" || value == "inherit" {
		return 1
	}
	return min(max(r.length(value, whole, context{})/whole, 0), 1)
}

var pixelsPer = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "rem": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

// length reads a length in user units, where a percentage is of whole. It is 0 if there is none.
func (r *reader) length(value string, whole float64, c context) float64 {
	if value == "" || value == "auto" {
		return 0
	}
	digits := strings.TrimRight(value, "%abcdefghijklmnopqrstuvwxyz")
	unit := value[len(digits):]
	n, err := strconv.ParseFloat(digits, 64)
	scale, known := pixelsPer[unit]
	switch {
	case err == nil && unit == "%":
		return n * whole / 100
	case err == nil && unit == "em":
		return n * c.fontSize
	case err == nil && unit == "ex":
		return n * c.fontSize / 2
	case err == nil && known:
		return n * scale
	}
	r.unsupported("the length " + quoted(value))
	return 0
}

// point reads two attributes as lengths across and down.
func (r *reader) point(e *element, x, y string, c context) point {
	return point{r.length(e.attributes[x], c.viewport.x, c), r.length(e.attributes[y], c.viewport.y, c)}
}
