package project

import (
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Color is one of the author's own, as #rrggbb.
type Color string

// UnmarshalText reads a name of CSS, or three or six hexadecimal digits. The # may be left out, since YAML takes it for a comment.
func (c *Color) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	digits := strings.TrimPrefix(name, "#")
	if named, isNamed := colornames.Map[name]; isNamed {
		digits = hex.EncodeToString([]byte{named.R, named.G, named.B})
	} else if name == "rebeccapurple" { // the one that CSS has added to SVG's
		digits = "663399"
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if _, err := hex.DecodeString(digits); err != nil || len(digits) != 6 {
		return fmt.Errorf(`expected a colour such as "#17609c", in quotes, or a name of CSS such as navy, not %q%s`, text, diag.Suggest(name, colornames.Names))
	}
	*c = Color("#" + digits)
	return nil
}

// ChartColors returns the project's colours as 0xRRGGBB.
func (p *Project) ChartColors() []uint32 {
	codes := make([]uint32, len(p.Colors))
	for i, color := range p.Colors {
		_, _ = fmt.Sscanf(string(color), "#%x", &codes[i]) // it was checked when read
	}
	return codes
}
