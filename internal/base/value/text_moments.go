package value

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// moment is a text that names a date, a time or a length of time, but does not sort as it is spelled.
type moment struct {
	kind momentKind
	// places has its value in each of two readings, or NaN in one that it rules out:
	// 2:10 has hours or minutes first, Mar 24 ends in a day or a year, and 1/2 is a day or a fraction.
	places [2]float64
}

type momentKind int

const (
	noMoment momentKind = iota
	calendarDay
	monthAlone
	clockTime
	timeSpan
	slashedPair
)

func certain(kind momentKind, place float64) moment { return moment{kind, [2]float64{place, place}} }

type momentPatterns struct{ clock, span, spanPart, month, quarter, monthAndYear, pair *regexp.Regexp }

var momentPattern = sync.OnceValue(func() momentPatterns {
	const (
		spanPart = `(\d+(?:\.\d+)?) ?(ms|w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)`
		day      = `(\d\d?)(?:st|nd|rd|th)?`
	)
	return momentPatterns{
		clock:        regexp.MustCompile(`^([-+]?)(\d+)(?::(\d\d))?(?::(\d\d))?(\.\d+)?\p{Zs}?(?:([ap])\.?m\.?)?$`),
		span:         regexp.MustCompile(`^(?:` + spanPart + `,? ?)+$`),
		spanPart:     regexp.MustCompile(spanPart),
		month:        regexp.MustCompile(`^(?:(\d{4})[-/ ]|` + day + `[-/ ])?([a-z]{3,9})\.?(?:[-/ ]` + day + `|,?[-/ ]?(\d{4})|[- ]?['’](\d\d))?$`),
		quarter:      regexp.MustCompile(`^(?:(\d{4})[-/ ]?)?([qh])([1-4])(?:[-/ ](?:fy ?)?(\d{4}|['’]?\d\d))?$`),
		monthAndYear: regexp.MustCompile(`^(0?[1-9]|1[0-2])[-/]((?:19|20)\d\d)$`),
		pair:         regexp.MustCompile(`^(\d\d?)/([1-9]\d?)$`),
	}
})

// digitsValue reads what a pattern has matched, and gives 0 for a part that is absent.
func digitsValue(digits string) float64 {
	x, _ := strconv.ParseFloat(digits, 64)
	return x
}

func momentOf(text string) moment {
	const longest = len("Wednesday, September 30th, 2020 11:30:00.000 PM +01:00")
	if text == "" || len(text) > longest || isDate(text) {
		return moment{}
	}
	lower := strings.ToLower(text)
	return cmp.Or(clockOf(lower), spanOf(text), monthOf(lower), partOfYear(lower), namedDate(text))
}

func clockOf(text string) moment {
	match := momentPattern().clock.FindStringSubmatch(text)
	if match == nil || match[3]+match[6] == "" {
		return moment{}
	}
	first, second, third, fraction := digitsValue(match[2]), digitsValue(match[3]), digitsValue(match[4]), digitsValue(match[5])
	half := match[6]
	if half != "" && (first > 12 || match[3] == "" && fraction > 0) {
		return moment{}
	} else if half != "" {
		first = math.Mod(first, 12)
	}
	if half == "p" {
		first += 12
	}
	m := certain(clockTime, (first*60+second)*60+third+fraction)
	if half != "" {
		m.places[1] = math.NaN()
	} else if match[4] == "" {
		m.places[1] = first*60 + second + fraction
		if first > 24 || match[5] != "" {
			m.places[0] = math.NaN()
		}
	}
	if match[1] == "-" {
		m.places = [2]float64{-m.places[0], -m.places[1]}
	}
	return m
}

var secondsIn = map[byte]float64{'w': 7 * 86400, 'd': 86400, 'h': 3600, 'm': 60, 's': 1}

// spanOf reads such as 1h 5m.
func spanOf(text string) moment {
	if !momentPattern().span.MatchString(text) {
		return moment{}
	}
	total := 0.0
	for _, part := range momentPattern().spanPart.FindAllStringSubmatch(text, -1) {
		unit := secondsIn[part[2][0]]
		if part[2] == "ms" {
			unit = 1e-3
		}
		total += float64(digitsValue(part[1]) * unit)
	}
	return certain(timeSpan, total)
}

func isCompoundSpan(text string) bool {
	return momentPattern().span.MatchString(text) && len(momentPattern().spanPart.FindAllString(text, 2)) > 1
}

func monthNamed(name string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), name) {
			return month
		}
	}
	return 0
}

func dayStart(year string, month time.Month, day int) float64 {
	year = strings.TrimLeft(year, "'’")
	number := int(digitsValue(year))
	if short, err := time.Parse("06", year); err == nil {
		number = short.Year()
	}
	return float64(time.Date(number, month, day, 0, 0, 0, 0, time.UTC).Unix())
}

// monthOf reads a month's name, alone or with a year or a day.
func monthOf(text string) moment {
	match := momentPattern().month.FindStringSubmatch(text)
	if match == nil {
		return moment{}
	}
	month, year, day := monthNamed(match[3]), cmp.Or(match[1], match[5], match[6]), cmp.Or(match[2], match[4])
	dayNumber := int(digitsValue(day))
	switch {
	case month == 0:
		return moment{}
	case year != "":
		return certain(calendarDay, dayStart(year, month, max(dayNumber, 1)))
	case day == "":
		return certain(monthAlone, float64(month))
	}
	m := moment{calendarDay, [2]float64{dayStart("", month, dayNumber), dayStart(day, month, 1)}}
	if dayNumber < 1 || dayNumber > 31 {
		m.places[0] = math.NaN()
	} else if len(day) == 1 || !strings.HasSuffix(text, day) {
		m.places[1] = math.NaN()
	}
	return m
}

// partOfYear reads such as Q1 2024, 03/2024 and 3/14.
func partOfYear(text string) moment {
	if match := momentPattern().quarter.FindStringSubmatch(text); match != nil && match[1]+match[4] != "" {
		months := 3
		if match[2] == "h" {
			months = 6
		}
		first := time.Month(months*int(digitsValue(match[3])-1) + 1)
		return certain(calendarDay, dayStart(cmp.Or(match[1], match[4]), first, 1))
	}
	if match := momentPattern().monthAndYear.FindStringSubmatch(text); match != nil {
		return certain(calendarDay, dayStart(match[2], time.Month(digitsValue(match[1])), 1))
	}
	if match := momentPattern().pair.FindStringSubmatch(text); match != nil {
		above, below := digitsValue(match[1]), digitsValue(match[2])
		return moment{slashedPair, [2]float64{above*100 + below, above / below}}
	}
	return moment{}
}

// namedDate reads a whole date that starts with its month or its weekday.
func namedDate(text string) moment {
	if startsWithDigit(text) || !strings.ContainsAny(text, "0123456789") {
		return moment{}
	}
	t, err := new(sheet.TimeParser).Parse([]byte(text))
	if err != nil {
		return moment{}
	}
	return certain(calendarDay, float64(t.Seconds-int64(t.Offset))+float64(t.Nanos)/1e9)
}

func startsWithDigit(text string) bool { return text != "" && text[0]-'0' <= 9 }
