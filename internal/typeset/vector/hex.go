package vector

import (
	"image/color"
	"strconv"
	"strings"
)

// ParseHex reads a colour of CSS that starts with #.
func ParseHex(value string) (color.NRGBA, bool) {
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
	return color.NRGBA{R: uint8(n >> 24), G: uint8(n >> 16), B: uint8(n >> 8), A: uint8(n)}, isHex && len(digits) == 8 && err == nil
}
