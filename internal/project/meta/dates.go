package meta

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// dateLayouts are tried in Quarto's order, in which the month comes before the day.
var dateLayouts = []string{
	"2006-1-2", time.RFC3339, "2006-01-02T15:04:05", "2006-01-02 15:04:05", "2006-01-02 15:04", "2006/1/2",
	"1/2/2006", "1-2-2006", "1/2/06", "1-2-06", "2 1 2006", "1 2, 2006",
	"January 2, 2006", "Jan 2, 2006", "January 2 2006", "2 January 2006", "2 Jan 2006", "January 2006",
}

// ParseDate reads a date as authors write one. It returns the zero time for anything else.
func ParseDate(text string) time.Time {
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, strings.TrimSpace(text)); err == nil {
			return date
		}
	}
	return time.Time{}
}

var (
	dateStyles = map[string]string{"full": "dddd, MMMM D, YYYY", "long": "MMMM D, YYYY", "medium": "MMM D, YYYY", "short": "M/D/YY", "iso": "YYYY-MM-DD"}
	dateParts  = map[string]string{
		"YYYY": "2006", "YY": "06", "MMMM": "January", "MMM": "Jan", "MM": "01", "M": "1", "DD": "02", "D": "2", "dddd": "Monday", "ddd": "Mon",
		"HH": "15", "H": "15", "hh": "03", "h": "3", "mm": "04", "m": "4", "ss": "05", "s": "5", "A": "PM", "a": "pm", "Z": "-07:00", "ZZ": "-0700",
	}
	datePart = lazy.Pattern(`\[[^\]]*\]|YYYY|YY|M{1,4}|Do|DD?|d{3,4}|HH?|hh?|mm?|ss?|ZZ?|[AaQ]`)
)

// FormatDate spells a date, in English, by one of Quarto's styles or patterns.
func FormatDate(date time.Time, format string) string {
	return datePart().ReplaceAllStringFunc(cmp.Or(dateStyles[format], format), func(part string) string {
		switch {
		case part[0] == '[':
			return part[1 : len(part)-1]
		case part == "Q":
			return strconv.Itoa(int(date.Month()+2) / 3)
		case part == "Do":
			endings := map[int]string{1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
			return date.Format("2") + cmp.Or(endings[date.Day()], "th")
		}
		return date.Format(dateParts[part])
	})
}
