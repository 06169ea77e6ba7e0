package csl

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var numberVariables = strings.Fields(`chapter-number citation-number collection-number edition first-reference-note-number issue
	number number-of-pages number-of-volumes page page-first part-number printing-number supplement-number volume`)

var (
	numeric       = lazy.Pattern(`^\s*\pL*\d+\pL*(?:\s*[-–,&]\s*\pL*\d+\pL*)*\s*$`)
	numberOrMark  = lazy.Pattern(`[\pL\d]+|\s*[-–,&]\s*`)
	numberRange   = lazy.Pattern(`([\pL\d]+)\s*(?:--?|–)\s*([\pL\d]+)`)
	pageNumber    = lazy.Pattern(`^(.*?)(\d+)$`)
	romanNumeral  = lazy.Pattern(`^(?i)[ivxlcdm]+$`)
	severalPlaces = lazy.Pattern(`(?i)(?:\d\pL*|\b[ivxlcdm]+)\s*(?:--?|[–,&]+|,? and )\s*(?:\pL*\d|[ivxlcdm]+\b)`)
)

func isNumeric(value string) bool { return numeric().MatchString(value) }

func (r *renderer) isPlural(variable, value string) bool {
	if strings.HasPrefix(variable, "number-of-") && wholeNumber(value) > 0 {
		return wholeNumber(value) > 1
	}
	return severalPlaces().MatchString(strings.ReplaceAll(value, " "+r.word("and")+" ", ","))
}

func (r *renderer) number(e *element) *Span {
	variable := e.get("variable")
	value := r.value(variable)
	switch {
	case !r.use(variable, value != ""):
		return nil
	case r.key != nil:
		return plain(sortableNumber(value))
	case (variable == "page" || variable == "locator") && cmp.Or(e.get("form"), "numeric") == "numeric":
		return Markup(r.ranges(variable, value))
	case !isNumeric(value):
		return Markup(strings.ReplaceAll(value, `\-`, "-"))
	}
	gender := r.genderOf(variable)
	return plain(numberOrMark().ReplaceAllStringFunc(strings.TrimSpace(value), func(piece string) string {
		switch strings.TrimSpace(piece) {
		case "-", "–":
			return "–"
		case ",":
			return ", "
		case "&":
			return " & "
		}
		return r.spellNumber(piece, e.get("form"), gender)
	}))
}

func (l *locale) spellNumber(digits, form, gender string) string {
	switch n := wholeNumber(digits); {
	case n == 0:
	case form == "ordinal":
		return l.ordinal(n, gender)
	case form == "long-ordinal":
		return l.longOrdinal(n, gender)
	case form == "roman" && n < 4000:
		return roman(n)
	}
	return digits
}

func roman(n int) string {
	var numeral strings.Builder
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	for i, letters := range strings.Fields("m cm d cd c xc l xl x ix v iv i") {
		numeral.WriteString(strings.Repeat(letters, n/values[i]))
		n %= values[i]
	}
	return numeral.String()
}

func sortableNumber(value string) string {
	if n := wholeNumber(value[:len(value)-len(strings.TrimLeft(value, "0123456789"))]); n > 0 {
		return fmt.Sprintf("%012d", n)
	}
	return value
}

// ranges gives each range in a value its dash, and those of pages the style's format.
func (r *renderer) ranges(variable, value string) string {
	if !strings.ContainsAny(value, "-–&") {
		return value
	}
	dash, format := "–", ""
	if variable == "page" || variable == "locator" && r.cite.label() == "page" {
		dash, format = cmp.Or(r.word("page-range-delimiter"), dash), r.root.get("page-range-format")
	}
	value = numberRange().ReplaceAllStringFunc(value, func(text string) string {
		ends := numberRange().FindStringSubmatch(text)
		return formatRange(ends[1], ends[2], dash, format)
	})
	return strings.NewReplacer(`\-`, "-", "&", cmp.Or(r.terms[termKey{"and", "symbol", ""}].single, "&")).Replace(value)
}

func formatRange(from, to, dash, format string) string {
	first, last := pageNumber().FindStringSubmatch(from), pageNumber().FindStringSubmatch(to)
	switch {
	case romanNumeral().MatchString(from) && romanNumeral().MatchString(to):
		return from + dash + to
	case first == nil || last == nil:
		if isNumeric(from) && isNumeric(to) {
			return from + dash + to
		}
		return from + "-" + to
	case first[1] != last[1]:
		return from + "-" + to
	case format == "":
		return from + dash + to
	}
	start, end := first[2], last[2]
	if len(end) < len(start) {
		end = start[:len(start)-len(end)] + end
	}
	if short := shortenedEnd(start, end, format); short != end {
		return from + dash + short
	}
	return from + dash + last[1] + end
}

func shortenedEnd(start, end, format string) string {
	if len(start) != len(end) || format == "expanded" {
		return end
	}
	same := 0
	for same < len(end)-1 && start[same] == end[same] {
		same++
	}
	minimal, two := end[same:], end[max(min(same, len(end)-2), 0):]
	switch n := wholeNumber(start); {
	case format == "minimal":
		return minimal
	case format == "minimal-two":
		return two
	case n < 100 || n%100 == 0, format != "chicago-16" && len(start) == 4 && len(minimal) >= 3:
		return end
	case n%100 < 10:
		return minimal
	}
	return two
}
