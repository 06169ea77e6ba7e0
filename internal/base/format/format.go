package format

import (
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// MostDigits is the most digits that a format may ask for.
const MostDigits = 20

type style struct {
	spell  func(x float64, digits int) string
	digits int // when none are asked for
}

var styles = map[string]style{
	"fixed":       {Fixed, 2},
	"percent":     {Percent, 0},
	"thousands":   {Thousands, 0},
	"signed":      {Signed, 2},
	"scientific":  {Scientific, 1},
	"significant": {Significant, 3},
	"pvalue":      {PValue, 3},
}

// Names lists the formats, which are also functions in expressions.
func Names() []string { return slices.Sorted(maps.Keys(styles)) }

// Format is a way to spell numbers. The zero Format is Number.
type Format struct {
	Name   string
	Digits int
}

// Named returns the format with that name and its usual digits.
func Named(name string) Format { return Format{Name: name, Digits: styles[name].digits} }

// WithDigits returns the format with other digits.
func (f Format) WithDigits(digits int) (Format, error) {
	if digits < 0 || digits > MostDigits {
		return f, fmt.Errorf("%s takes 0 to %d digits, not %d", f.Name, MostDigits, digits)
	}
	return Format{Name: f.Name, Digits: digits}, nil
}

var specPattern = regexp.MustCompile(`^\s*(\w+)\s*(?:\(\s*(\d{0,4})\s*\))?\s*$`)

// Parse reads a format as tables and charts name it: "percent(1)", "thousands", or "" for Number.
func Parse(spec string) (Format, error) {
	if spec == "" {
		return Format{}, nil
	}
	match := specPattern.FindStringSubmatch(spec)
	if match == nil {
		return Format{}, fmt.Errorf("%q is no number format; write one such as fixed(2) or percent(1)", spec)
	}
	if _, known := styles[match[1]]; !known {
		return Format{}, fmt.Errorf("unknown number format %q%s", match[1], diag.Suggest(match[1], Names()))
	}
	if digits, err := strconv.Atoi(match[2]); err == nil {
		return Named(match[1]).WithDigits(digits)
	}
	return Named(match[1]), nil
}

// IsChosen reports whether an author asked for the format. Only such a one replaces a number's own spelling.
func (f Format) IsChosen() bool { return f.Name != "" && f.Name != briefName }

// Spell returns x in this format.
func (f Format) Spell(x float64) string {
	if style, ok := styles[f.Name]; ok {
		return style.spell(x, f.Digits)
	}
	if f.Name == briefName {
		return brief(x, f.Digits)
	}
	return Number(x)
}

// SpellWhole is Spell for a whole number with more digits than a float64 holds.
func (f Format) SpellWhole(digits string) string {
	exact, isNumber := new(big.Rat).SetString(digits)
	if !f.IsChosen() || !isNumber {
		return digits
	}
	return f.SpellExact(exact)
}

// SpellExact is Spell for a number of any length.
func (f Format) SpellExact(exact *big.Rat) string {
	fixed := exact.FloatString(f.Digits)
	switch {
	case strings.Trim(fixed, "-0.") == "": // what rounds to zero has no sign
	case f.Name == "thousands":
		return grouped(fixed)
	case f.Name == "signed" && exact.Sign() > 0:
		return "+" + fixed
	case f.Name == "signed", f.Name == "fixed":
		return fixed
	}
	x, _ := exact.Float64()
	return f.Spell(x)
}
