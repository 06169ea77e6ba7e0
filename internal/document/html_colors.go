package document

import (
	"cmp"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
	"golang.org/x/net/html"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// cssColor reads a name, a code after # or rgb(). Anything else is transparent.
func cssColor(value string) color.NRGBA {
	if named, found := colornames.Map[value]; found {
		return color.NRGBA(named)
	}
	if c, ok := vector.ParseHex(value); ok {
		return c
	}
	parts := strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune("(), /", c) })
	if len(parts) < 4 || !strings.HasPrefix(parts[0], "rgb") {
		return color.NRGBA{}
	}
	channel := func(written string, scale float64) uint8 {
		level, _ := strconv.ParseFloat(written, 64)
		if level > 0 {
			return uint8(min(level*scale, 255))
		}
		return 0
	}
	return color.NRGBA{R: channel(parts[1], 1), G: channel(parts[2], 1), B: channel(parts[3], 1), A: channel(append(parts, "1")[4], 255)}
}

// tintOf returns an element's background, so faint that the text of either theme can be read on it. White is none.
func tintOf(node *html.Node) color.NRGBA {
	c := cssColor(cmp.Or(styleOf(node, "background-color"), styleOf(node, "background"), strings.ToLower(attr(node, "bgcolor"))))
	if c.A /= 3; c.A == 0 || min(c.R, c.G, c.B) == 255 {
		return color.NRGBA{}
	}
	return c
}

// noteColor tells of text in a colour, as that may have a meaning.
func (h *htmlReader) noteColor(node *html.Node) {
	c := cssColor(cmp.Or(styleOf(node, "color"), strings.ToLower(attr(node, "color"))))
	if isGrey := c.R == c.G && c.G == c.B; !isGrey && tintOf(node).A == 0 {
		h.r.faults.Notef(h.r.page.Pos, "text that HTML gives a colour is shown in that of the page")
	}
}
