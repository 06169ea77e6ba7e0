package csl

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var locatorTerms = strings.Fields(`page act appendix article-locator book canon chapter column elocation equation figure folio issue line
	note opus paragraph part rule scene section sub-verbo supplement table timestamp title-locator verse volume`)

// locatorLabel is a way to write a locator's term, such as "pp." for page.
type locatorLabel struct{ text, term string }

// locatorLabels returns those of the language and of English, the longest first.
func (f *Formatter) locatorLabels() (labels []locatorLabel) {
	locales := []*locale{f.locale}
	if f.locale.language != "en" {
		locales = append(locales, newLocale(&Style{root: absent}, "en-US"))
	}
	for _, l := range locales {
		for _, name := range locatorTerms {
			for _, form := range []string{"long", "short", "symbol"} {
				t := l.terms[termKey{name, form, ""}]
				labels = append(labels, locatorLabel{t.single, name}, locatorLabel{t.multiple, name})
			}
		}
	}
	labels = append(labels, locatorLabel{"ch.", "chapter"}, locatorLabel{"pp", "page"}, locatorLabel{"p", "page"})
	labels = slices.DeleteFunc(labels, func(label locatorLabel) bool { return label.text == "" })
	slices.SortStableFunc(labels, func(a, b locatorLabel) int { return cmp.Compare(len(b.text), len(a.text)) })
	return labels
}

func (f *Formatter) cutLabel(text string) (term, rest string) {
	for _, label := range f.labels {
		if n := len(label.text); len(text) > n && strings.EqualFold(text[:n], label.text) {
			if !unicode.IsLetter(lastRune(label.text)) || !unicode.IsLetter(firstRune(text[n:])) {
				return label.term, strings.TrimLeftFunc(text[n:], unicode.IsSpace)
			}
		}
	}
	return "", text
}

func (f *Formatter) startsWithLabel(locator string) bool {
	term, _ := f.cutLabel(locator)
	return term != ""
}

const (
	arabicPlace = `(?:[\pL.:]*\d(?:[\pL\d.:]*[\pL\d])?(?:\([\pL\d]+\))*)`
	anyPlace    = `(?:` + arabicPlace + `|[ivxlcdm]+\b|[IVXLCDM]+\b)`
	morePlaces  = `(?:\s*(?:--?|–|&)\s*` + anyPlace + `|,\s*` + arabicPlace + `|,\s*[ivxlc]+\b)*`
)

var (
	places       = lazy.Pattern(`^` + anyPlace + morePlaces)
	barePlaces   = lazy.Pattern(`^(?:` + arabicPlace + `|[ivxlc]+\b)` + morePlaces)
	bracedPlaces = lazy.Pattern(`^\{([^{}]*)\}`)
)

// unmistakable gives bare pages their label where they would read as the numbers of further works.
func (f *Formatter) unmistakable(label, place string) string {
	if label != "" || place == "" || !f.isNumeric() || !unicode.IsDigit(firstRune(place)) {
		return place
	}
	return f.term("page", "short", strings.ContainsAny(place, "-–,&")) + " " + place
}

// CutLocator splits what follows a key, such as ", pp. 3-4 and passim", by Pandoc's rules. Braces mark a locator's ends.
// If the style has no place for a locator, it stays in the rest.
func (f *Formatter) CutLocator(suffix string) (label, locator, rest string) {
	text := strings.TrimLeft(suffix, ", \u00a0")
	if braced := bracedPlaces().FindStringSubmatch(text); braced != nil {
		if rest = text[len(braced[0]):]; !f.ShowsLocator() && braced[1] != "" {
			return "", "", ", " + braced[1] + rest
		}
		label, locator = f.cutLabel(braced[1])
		return label, locator, rest
	}
	label, text = f.cutLabel(text)
	if locator = barePlaces().FindString(text); label != "" {
		locator = places().FindString(text)
	}
	dashed, rest := strings.ReplaceAll(locator, "--", "–"), text[len(locator):]
	if locator == "" || !f.ShowsLocator() {
		return "", "", strings.TrimSuffix(suffix, text) + f.unmistakable(label, dashed) + rest
	}
	return label, dashed, rest
}
