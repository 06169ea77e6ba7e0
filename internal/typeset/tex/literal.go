package tex

import (
	"regexp"
	"strings"
)

var (
	plainNumber   = regexp.MustCompile(`^[-−+<>≤≥ ]*[\d.,]+%?$`)
	numberEscaper = strings.NewReplacer(",", "{,}", "%", `\%`)
	proseEscaper  = strings.NewReplacer(
		`\`, `$\backslash$`, "~", `$\sim$`, "--", "-{}-{}",
		"{", `\{`, "}", `\}`, "$", `\$`, "%", `\%`, "#", `\#`, "&", `\&`, "_", `\_`,
	)
)

// Quote returns TeX that shows text as it is: a number as maths, and anything else as words.
func Quote(text string) string {
	if plainNumber.MatchString(text) {
		return numberEscaper.Replace(text)
	}
	return `\text{` + proseEscaper.Replace(text) + "}"
}

var (
	endsInDigit   = regexp.MustCompile(`\d$`)
	endsInTerm    = regexp.MustCompile(`[^\s\\]$|\d $`)
	startsInWords = regexp.MustCompile(`^ *(?:%|\pL{2})`)
)

// startsComment reports whether the % at a byte of source does. TeX takes every one for that,
// but authors also write "20%", and would lose the rest of their line.
func startsComment(source string, at int, display bool) bool {
	before := source[strings.LastIndexByte(source[:at], '\n')+1 : at]
	rest, _, lineEnds := strings.Cut(source[at+1:], "\n")
	hasLines := lineEnds || len(before) < at
	near := before[max(len(before)-2, 0):]
	switch {
	case endsInDigit.MatchString(near):
		return false
	case hasLines && strings.TrimSpace(before) == "", lineEnds && rest == "":
		return true
	case !display, strings.Count(rest, "}") > strings.Count(rest, "{"):
		return false
	case endsInTerm.MatchString(near):
		return startsInWords.MatchString(rest)
	}
	return lineEnds || startsInWords.MatchString(rest)
}
