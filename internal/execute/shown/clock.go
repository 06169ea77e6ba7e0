package shown

import (
	"regexp"
	"strings"
	"time"
)

// stampLayouts are the ways in which tables of models say when they were printed: those of statsmodels and of R's table packages.
var stampLayouts = []string{"Mon, 02 Jan 2006", "2006-01-02", "Mon, Jan 02, 2006", "Mon, Jan 02 2006", "Mon Jan _2"}

const (
	between   = `(?:\s|&|</?t[dh][^>]*>|\})+` // a label and its value, in text, HTML or TeX
	timeOfDay = `\d\d:\d\d(?::\d\d)?`
)

// signs tell such a table from data that happens to hold today's date.
var signs = regexp.MustCompile(`Model:|Dep\. Variable:|(?i:table) (?:generated|created)`)

// stamps finds where a table tells the time of this very run.
type stamps struct{ date, time *regexp.Regexp }

func newStamps(now time.Time) stamps {
	var days []string
	for _, layout := range stampLayouts {
		for _, day := range []time.Time{now.UTC(), now.UTC().AddDate(0, 0, 1)} { // the run may pass midnight
			days = append(days, regexp.QuoteMeta(day.Format(layout)))
		}
	}
	return stamps{
		date: regexp.MustCompile(`(\bDate:` + between + `|Date and time: |(?:<!--|%) )((?:` + strings.Join(days, "|") + `)(?: (?:- )?` + timeOfDay + `(?: \d{4})?)?)`),
		time: regexp.MustCompile(`(\bTime:` + between + `)(` + timeOfDay + `)`),
	}
}

// without puts a dash for each stamp, and keeps the columns where they were.
func (s stamps) without(text string) string {
	if !signs.MatchString(text) || !s.date.MatchString(text) {
		return text
	}
	for _, pattern := range []*regexp.Regexp{s.date, s.time} {
		text = pattern.ReplaceAllStringFunc(text, func(found string) string {
			match := pattern.FindStringSubmatch(found)
			return match[1] + strings.Repeat(" ", len(match[2])-1) + "-"
		})
	}
	return text
}
