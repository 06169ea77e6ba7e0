package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document/csl"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// languageOf returns a page's, unless that is English, for which no locale need be read.
func (whole *resolver) languageOf(front *markup.FrontMatter) (_ csl.Language, isForeign bool) {
	tag := cmp.Or(front.Language, whole.project.Language, "en")
	if terms.Base(tag) == "en" {
		return csl.Language{}, false
	}
	return csl.LanguageOf(tag), true
}

// doubleQuotes returns what straight ones become.
func (r *pageResolver) doubleQuotes() [2]string {
	if r.front != nil {
		if language, isForeign := r.languageOf(r.front); isForeign {
			return language.Quotes()
		}
	}
	return [2]string{"“", "”"}
}

var monthOrWeekday = regexp.MustCompile(`\[[^\]]*\]|M{3,4}|d{3,4},? *|Do`)

// dateOf spells a page's date by its date-format. Only English has names for the days of the week.
func (whole *resolver) dateOf(front *markup.FrontMatter) string {
	if front.Day.IsZero() || front.DateFormat == "" {
		return front.Date
	}
	format := front.DateFormat
	language, isForeign := whole.languageOf(front)
	switch {
	case !isForeign:
		return meta.FormatDate(front.Day, format)
	case format == "short":
		format = "iso" // which no reader takes for another day
	case slices.Contains([]string{"full", "long", "medium"}, format):
		format = language.DatePattern()
	}
	return meta.FormatDate(front.Day, monthOrWeekday.ReplaceAllStringFunc(format, func(part string) string {
		switch {
		case part == "Do":
			return "D"
		case strings.HasPrefix(part, "M"):
			return "[" + language.Month(front.Day.Month(), part == "MMM") + "]"
		case strings.HasPrefix(part, "d"):
			return ""
		}
		return part
	}))
}
