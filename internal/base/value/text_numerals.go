package value

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// respelling turns one way to write a number into one that quantity matches.
type respelling struct {
	pattern *regexp.Regexp
	plain   string
}

var respellings = sync.OnceValue(func() []respelling {
	const signed = `-?\p{Sc}?\d[\d.,]*`
	return []respelling{
		{regexp.MustCompile(`^–`), "-"},
		{regexp.MustCompile(`(\d)\p{Zs}?[×xX·⋅*]\p{Zs}?10\^[({]?([-+]?\d+)[)}^]?`), "${1}e$2"},
		{regexp.MustCompile(`^([-<>≤≥~≈ ]*)10\^[({]?([-+]?\d+)[)}^]?`), "${1}1e$2"},
		{regexp.MustCompile(`^(\p{Sc}) *[-–—]$`), "${1}0"},
		{regexp.MustCompile(`^(\p{Sc}?) ?\((\p{Sc}? ?\d[\d.,]* ?[\pL%\p{Sc}]*)\)(%?)$`), "-$1$2$3"},
		{regexp.MustCompile(`^[(\[](-?[\d.]+), ?(-?[\d.]+)[)\]]$`), "$1 ($2)"},
		// A range of counts, such as 5-9, is in order by its runs of digits.
		{regexp.MustCompile(`^((?:-\p{Sc}?|\p{Sc}|\d+[.,])\d[\d.,]*%?)(?: ?[-–] ?| to )(` + signed + `%?)$`), "$1 ($2)"},
	}
})

const raisedSigns = "⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹"

var (
	raisedPower = lazy.Pattern(`10[` + raisedSigns + `]+`)
	inBrackets  = lazy.Pattern(`^\(\d[\d.,]*%?\)$`)
)

func lowerPower(power string) string {
	return "10^" + strings.Map(func(r rune) rune {
		return rune("-+0123456789"[slices.Index([]rune(raisedSigns), r)])
	}, strings.TrimPrefix(power, "10"))
}

// plainNumeral respells powers of ten, an accountant's brackets and dash, and ranges.
func plainNumeral(text string) string {
	if isDate(text) || !strings.ContainsAny(text, "-–—−^([o"+raisedSigns) || !mayBeNumeric(text) && !strings.ContainsAny(text, "-–—") {
		return text
	}
	text = raisedPower().ReplaceAllStringFunc(strings.ReplaceAll(text, "−", "-"), lowerPower)
	for _, r := range respellings() {
		text = r.pattern.ReplaceAllString(text, r.plain)
	}
	return text
}

// allBracketed tells a column of standard errors from accounts, which bracket only a loss.
func allBracketed(texts []string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return mayBeNumeric(text) && !inBrackets().MatchString(text) })
}
