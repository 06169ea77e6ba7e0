package csl

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Date is a day, a month or a year, a range of them, or a Literal such as "in press".
type Date struct {
	From, To    Day
	IsOpen      bool // a range with no end
	IsUncertain bool
	Literal     string
}

// Day is 0 in the parts that are not known.
type Day struct {
	Year, Month, Day int
	Season           string // "1" to "4", or its name
}

func (d Date) isEmpty() bool { return d.From == Day{} && d.Literal == "" }

// NewDay takes the months from 13 to 24 for seasons.
func NewDay(year, month, day int) Day {
	switch {
	case month > 12 && month <= 24: // ISO 8601 counts the seasons from 21, and CSL from 13
		return Day{Year: year, Season: string(rune('1' + (month-13)%4))}
	case month < 1 || month > 12:
		return Day{Year: year}
	}
	return Day{Year: year, Month: month, Day: max(day, 0)}
}

func readDate(node *meta.Node) Date {
	date := ParseDate(cmp.Or(node.Text(), node.Get("raw").Text()))
	ends := node.Get("date-parts").Items()
	if ends == nil && (node.IsList() || node.Get("year") != nil) {
		ends = node.Items()
	} else if len(ends) > 0 && !ends[0].IsList() {
		ends = []*meta.Node{node.Get("date-parts")}
	}
	if len(ends) > 0 && readDay(ends[0]) != (Day{}) {
		date = Date{From: readDay(ends[0])}
		if len(ends) > 1 {
			date.To = readDay(ends[1])
			date.IsOpen = date.To == Day{}
		}
	} else if len(ends) > 0 && date.isEmpty() {
		date.Literal = strings.Join(ends[0].Texts(), " ")
	}
	if date.From.Month == 0 {
		date.From.Season = cmp.Or(node.Get("season").Text(), date.From.Season)
	}
	circa := node.Get("circa")
	date.IsUncertain = date.IsUncertain || circa.Text() != "" && !circa.IsFalse() && circa.Text() != "0"
	date.Literal = cmp.Or(node.Get("literal").Text(), date.Literal)
	return date
}

func readDay(node *meta.Node) Day {
	part := func(place, name string) int { return wholeNumber(cmp.Or(node.Find(place), node.Get(name)).Text()) }
	return NewDay(part("1", "year"), part("2", "month"), part("3", "day"))
}

var isoDay = lazy.Pattern(`^(-?\d{1,4})(?:-(\d\d?)(?:-(\d\d?)(?:[T ][\d:.+Z-]+)?)?)?$`)

// ParseDate reads a date or a range of ISO 8601, such as 2001-03/2002 or 1850~, or a day in English. Any other text is a Literal.
func ParseDate(text string) Date {
	text = strings.TrimSpace(text)
	if text == "" {
		return Date{}
	}
	certain := strings.TrimRight(text, "~?%")
	from, to, isRange := strings.Cut(certain, "/")
	date := Date{From: parseDay(from), To: parseDay(to), IsUncertain: certain != text}
	date.IsOpen = isRange && (to == "" || to == "..")
	if date.From == (Day{}) || isRange && !date.IsOpen && date.To.Year < date.From.Year {
		return Date{Literal: text}
	}
	return date
}

func parseDay(text string) Day {
	if match := isoDay().FindStringSubmatch(text); match != nil {
		return NewDay(wholeNumber(match[1]), wholeNumber(match[2]), wholeNumber(match[3]))
	}
	var year, month, day int
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		switch n := wholeNumber(word); {
		case n > 31 && year == 0:
			year = n
		case n > 0 && day == 0:
			day = n
		case MonthNumber(word) > 0 && month == 0:
			month = MonthNumber(word)
		default:
			return Day{}
		}
	}
	if year == 0 {
		return Day{}
	}
	return NewDay(year, month, day)
}

// MonthNumber returns the number of a month's English name or its start, 21 to 24 for a season, or 0.
func MonthNumber(name string) int {
	name = strings.ToLower(strings.TrimSuffix(name, "."))
	for month := time.January; month <= time.December && len(name) >= 3; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), name) {
			return int(month)
		}
	}
	if season := slices.Index([]string{"spring", "summer", "autumn", "winter"}, strings.Replace(name, "fall", "autumn", 1)); season >= 0 {
		return 21 + season
	}
	return 0
}
