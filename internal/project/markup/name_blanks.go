package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/base/value"
)

var nameBlank = lazy.Pattern(`\[[^\[\]/]+\]`)

// blanksOf returns region and year for [region]/[year].md.
func blanksOf(name string) (columns []string) {
	for _, blank := range nameBlank().FindAllString(name, -1) {
		if column := blank[1 : len(blank)-1]; !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// FillName puts the keys of a row in the blanks of a name. A blank for which it has none stays.
func FillName(name string, row value.Object) string {
	if !strings.Contains(name, "[") {
		return name
	}
	return nameBlank().ReplaceAllStringFunc(name, func(blank string) string {
		key, _, _ := row.Member(blank[1 : len(blank)-1])
		if text, _ := KeyText(key); text != "" {
			return NamePart(text)
		}
		return blank
	})
}

// fillingsOf matches a name with anything in its blanks.
func fillingsOf(name string) *regexp.Regexp {
	parts := nameBlank().Split(strings.ToValidUTF8(name, "\ufffd"), -1)
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(part)
	}
	return regexp.MustCompile("^" + strings.Join(parts, "[^/]+") + "$")
}
