package tex

import (
	"slices"
	"strings"
)

// alphabet gives where a style of letters starts among Unicode's mathematical letters; 0 leaves them upright.
type alphabet struct{ latin, capitalGreek, smallGreek, digits rune }

var (
	upright      = alphabet{}
	usual        = alphabet{latin: 0x1D434, smallGreek: 0x1D6E2}
	italic       = alphabet{0x1D434, 0x1D6E2, 0x1D6E2, 0}
	bold         = alphabet{0x1D400, 0x1D6A8, 0x1D6A8, 0x1D7CE}
	boldUsual    = alphabet{0x1D468, 0x1D6A8, 0x1D71C, 0x1D7CE}
	calligraphic = alphabet{latin: 0x1D49C, smallGreek: usual.smallGreek}
	fraktur      = alphabet{latin: 0x1D504, smallGreek: usual.smallGreek}
	blackboard   = alphabet{latin: 0x1D538, smallGreek: usual.smallGreek, digits: 0x1D7D8}
	sansSerif    = alphabet{latin: 0x1D5A0, smallGreek: usual.smallGreek, digits: 0x1D7E2}
	sansItalic   = alphabet{latin: 0x1D608, smallGreek: usual.smallGreek, digits: 0x1D7E2}
	typewriter   = alphabet{latin: 0x1D670, smallGreek: usual.smallGreek, digits: 0x1D7F6}
)

// greek is in the order of the mathematical alphabets.
var greek = []rune("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ")

const capitalGreekCount = 26

// letterlike fills the holes in the alphabets: letters that Unicode had encoded before.
var letterlike = map[rune]rune{
	0x1D455: 'ℎ', 0x1D49D: 'ℬ', 0x1D4A0: 'ℰ', 0x1D4A1: 'ℱ', 0x1D4A3: 'ℋ', 0x1D4A4: 'ℐ', 0x1D4A7: 'ℒ', 0x1D4A8: 'ℳ',
	0x1D4AD: 'ℛ', 0x1D4BA: 'ℯ', 0x1D4BC: 'ℊ', 0x1D4C4: 'ℴ', 0x1D506: 'ℭ', 0x1D50B: 'ℌ', 0x1D50C: 'ℑ', 0x1D515: 'ℜ',
	0x1D51D: 'ℨ', 0x1D53A: 'ℂ', 0x1D53F: 'ℍ', 0x1D545: 'ℕ', 0x1D547: 'ℙ', 0x1D548: 'ℚ', 0x1D549: 'ℝ', 0x1D551: 'ℤ',
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }
func isLatin(char rune) bool { return 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' }

// letter returns char in this alphabet, or as it is if the alphabet has no such letter.
func (a alphabet) letter(char rune) rune {
	var start, index rune
	switch {
	case isDigit(char):
		start, index = a.digits, char-'0'
	case isLatin(char) && char >= 'a':
		start, index = a.latin, char-'a'+26
	case isLatin(char):
		start, index = a.latin, char-'A'
	case char >= greek[0]:
		if index = rune(slices.Index(greek, char)); index >= capitalGreekCount {
			start = a.smallGreek
		} else if index >= 0 {
			start = a.capitalGreek
		}
	}
	if start == 0 {
		return char
	}
	if older, ok := letterlike[start+index]; ok {
		return older
	}
	return start + index
}

func (a alphabet) symbol(r role, plain string) symbol {
	shown := strings.Map(a.letter, plain)
	if a == blackboard { // ℝ read as R would mislead
		plain = shown
	}
	return symbol{r, plain, shown}
}

// within returns the alphabet as it shows inside another: \boldsymbol{\mathcal{X}} is both.
func (a alphabet) within(outer alphabet) alphabet {
	switch {
	case outer == boldUsual && a == upright:
		return bold
	case outer == boldUsual && a == calligraphic:
		a.latin = 0x1D4D0
	}
	return a
}
