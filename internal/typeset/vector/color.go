package vector

import (
	"fmt"
	"image/color"
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(code uint32) color.NRGBA {
	return color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 255}
}

// Hex spells a colour as #rrggbb, without its opacity.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
