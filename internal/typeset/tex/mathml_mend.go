package tex

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// This file makes up for what Chromium's layout lacks.

// leastSlant is the smallest correction worth its markup.
const leastSlant length = 40

// letterOf returns the glyph of a body that is one letter, perhaps in braces or under accents, or else nil.
func letterOf(body node) *glyph {
	switch body := body.(type) {
	case symbol:
		if char, size := utf8.DecodeRuneInString(body.shown); body.role == identifier && size == len(body.shown) {
			if font := latinModern(); font.index(char) != 0 {
				return font.character(char, textLevel)
			}
		}
	case accent:
		return letterOf(body.body)
	case row:
		if only, ok := body.only(); ok {
			return letterOf(only.body)
		}
	case reference, bar, largeOperator, delimiter, space, strut, styled, colored, fraction, radical, arrow, ruled, phantom, table:
	}
	return nil
}

// slant returns the italic correction of a body, without which V^2 collides.
func slant(body node) length {
	if g := letterOf(body); g != nil && length(g.italic) >= leastSlant {
		return length(g.italic)
	}
	return 0
}

// skew returns how far right of its middle a body takes an accent.
func skew(body node) length {
	if g := letterOf(body); g != nil {
		return length(g.attachment - g.advance/2)
	}
	return 0
}

// isFlat says whether plain brackets cover a node. Chromium makes a stretchy bracket as wide as its largest form.
func isFlat(body node, scripts bool) bool {
	switch body := body.(type) {
	case nil, symbol, space:
		return true
	case delimiter:
		return body.height == 0
	case accent:
		return !body.wide && isFlat(body.body, false)
	case row:
		return !slices.ContainsFunc(body, func(a atom) bool {
			if a.hasScripts() && (!scripts || a.placement != beside) {
				return true
			}
			return !isFlat(a.body, scripts) || !isFlat(a.sub, false) || !isFlat(a.sup, false)
		})
	case reference, bar, largeOperator, strut, styled, colored, fraction, radical, arrow, ruled, phantom, table:
	}
	return false
}

// widestScale is how far a tilde may be widened before it looks drawn out.
const widestScale = 5

// markStyle places and sizes an accent's mark.
func (a accent) markStyle() string {
	switch shift := skew(a.body); {
	case a.spacing == '→' || a.spacing == '…': // stand-ins for marks that have no spacing form
		return "font-size:60%;translate:" + (shift * 100 / 60).css()
	case shift != 0 && !a.under:
		return "translate:" + shift.css()
	case a.wide && a.spacing != a.combining: // Chromium cannot stretch these
		return "scale:" + strconv.Itoa(min(len(a.body)+1, widestScale)) + " 1"
	}
	return ""
}
