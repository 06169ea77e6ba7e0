package svg

import (
	"cmp"
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
)

// style is the properties that children inherit, as the file spells them, and those that build on the parent's.
type style struct {
	fill, fillOpacity, fillRule, color string
	stroke, strokeOpacity, strokeWidth string
	lineCap, lineJoin, dashes          string
	markerStart, markerMid, markerEnd  string
	family, weight, slant              string
	anchor, baseline, visibility       string

	fontSize, opacity float64
}

var initialStyle = style{fill: "black", color: "black", stroke: "none", strokeWidth: "1", family: "serif", fontSize: 16, opacity: 1}

func (r *reader) styled(e *element, c context) context {
	for name, property := range map[string]*string{
		"fill": &c.fill, "fill-opacity": &c.fillOpacity, "fill-rule": &c.fillRule, "color": &c.color,
		"stroke": &c.stroke, "stroke-opacity": &c.strokeOpacity, "stroke-width": &c.strokeWidth,
		"stroke-linecap": &c.lineCap, "stroke-linejoin": &c.lineJoin, "stroke-dasharray": &c.dashes,
		"marker-start": &c.markerStart, "marker-mid": &c.markerMid, "marker-end": &c.markerEnd,
		"font-family": &c.family, "font-weight": &c.weight, "font-style": &c.slant,
		"text-anchor": &c.anchor, "dominant-baseline": &c.baseline, "visibility": &c.visibility,
	} {
		if value := e.attributes[name]; value != "" && value != "inherit" {
			*property = value
		}
	}
	if size := e.attributes["font-size"]; size != "" && size != "inherit" {
		c.fontSize = r.length(size, c.fontSize, c)
	}
	c.opacity *= r.fraction(e.attributes["opacity"], 1)
	return c
}

func (s style) pen() pdffile.Pen {
	caps := map[string]pdffile.Cap{"round": pdffile.RoundCap, "square": pdffile.SquareCap}
	joins := map[string]pdffile.Join{"round": pdffile.RoundJoin, "bevel": pdffile.BevelJoin}
	return pdffile.Pen{Cap: caps[s.lineCap], Join: joins[s.lineJoin], EvenOdd: s.fillRule == "evenodd"}
}

var (
	monoFamily  = regexp.MustCompile(`(?i)mono|courier|consolas|menlo`)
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
	} else if serifFamily.MatchString(s.family) && !sansFamily.MatchString(s.family) {
		font.Family = fonts.Serif
	}
	return font
}

// paint returns the colour of a fill or a stroke.
func (r *reader) paint(value, opacity string, c context) color.NRGBA {
	if c.visibility == "hidden" {
		return color.NRGBA{}
	}
	if value = strings.ToLower(value); value == "currentcolor" {
		value = strings.ToLower(c.color)
	}
	paint := r.color(value)
	paint.A = channel(float64(paint.A) / 255 * r.fraction(opacity, 1) * c.opacity)
	return paint
}

func (r *reader) color(value string) color.NRGBA {
	if named, ok := colornames.Map[value]; ok {
		return color.NRGBA(named)
	}
	function, arguments, _ := strings.Cut(strings.TrimSuffix(value, ")"), "(")
	parts := strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == ' ' || r == '/' })
	switch {
	case value == "none" || value == "transparent":
	case function == "url":
		r.unsupported("a gradient or a pattern")
	case (function == "rgb" || function == "rgba") && len(parts) >= 3:
		part := func(i int) uint8 { return channel(r.fraction(parts[i], 255)) }
		return color.NRGBA{R: part(0), G: part(1), B: part(2), A: channel(r.fraction(append(parts, "1")[3], 1))}
	default:
		return r.hexColor(value)
	}
	return color.NRGBA{}
}

func (r *reader) hexColor(value string) color.NRGBA {
	digits, isHex := strings.CutPrefix(value, "#")
	if len(digits) <= 4 {
		var doubled []rune
		for _, digit := range digits {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if !isHex || len(digits) != 8 || err != nil {
		r.unsupported("the colour " + strconv.Quote(value))
	}
	return color.NRGBA{R: uint8(n >> 24), G: uint8(n >> 16), B: uint8(n >> 8), A: uint8(n)}
}

func channel(fraction float64) uint8 { return uint8(math.Round(255 * fraction)) }

// fraction reads a percentage, or a number out of whole. It is 1 if there is neither.
func (r *reader) fraction(value string, whole float64) float64 {
	return min(max(r.length(cmp.Or(value, "100%"), whole, context{})/whole, 0), 1)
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
	case err == nil && known:
		return n * scale
	}
	r.unsupported("the length " + strconv.Quote(value))
	return 0
}

// point reads two attributes as lengths across and down.
func (r *reader) point(e *element, x, y string, c context) point {
	return point{r.length(e.attributes[x], c.viewport.x, c), r.length(e.attributes[y], c.viewport.y, c)}
}
