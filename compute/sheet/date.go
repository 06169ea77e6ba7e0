package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// dateOrder is a set of ways to read 03/04/05. The empty set leaves all of them open.
type dateOrder uint8

const (
	dayFirst dateOrder = 1 << iota
	monthFirst
	yearFirst
	dotsDayFirst // nothing speaks against the custom that 04.03.20 starts with its day

	unknownOrder dateOrder = 0
	anyOrder               = dayFirst | monthFirst | yearFirst | dotsDayFirst
)

var dateOrders = map[string]dateOrder{
	"": unknownOrder, "dmy": dayFirst, "day-first": dayFirst, "mdy": monthFirst, "month-first": monthFirst, "ymd": yearFirst,
}

// Spreadsheets put a year of two digits in the 1900s from 30 on, and C's library from 69 on. Those between are in doubt.
const (
	firstDoubtfulYear = 30
	lastDoubtfulYear  = 68
)

type notTime string

func (cell notTime) Error() string { return fmt.Sprintf("%.40q is not a date or time", string(cell)) }

// cutDate cuts a cell where its time of day starts, and leaves what parts the two with the date.
func cutDate(cell string) (day, clock string) {
	const compact = len("20060102")
	at := strings.IndexByte(cell, ':')
	switch {
	case len(cell) > compact && allDigits(cell[:compact]):
		at = len(cell) - len(strings.TrimLeft(cell[compact:], dateClockMarks))
	case at < 0 && len(cell) > 2 && startsMeridiem([]byte(cell[len(cell)-2:])): // an hour alone, as in 01-PM
		at = len(strings.TrimRight(strings.TrimRight(cell[:len(cell)-2], meridiemMarks), "0123456789"))
	case at < 0:
		at = len(cell)
	default:
		at = len(strings.TrimRight(cell[:at], "0123456789"))
	}
	return cell[:at], cell[at:]
}

const dateClockMarks = " T,_-\u00a0"

// dateReading is a day that a text may mean, with the value of the setting that says so.
type dateReading struct {
	setting   string
	start     time.Time
	shortYear bool
}

// parseDate returns the start of a day in Unix seconds. A year of two digits lies in the hundred from firstYear, if that is set.
func parseDate(text string, order dateOrder, firstYear int) (int64, error) {
	text = strings.TrimRight(text, dateClockMarks)
	readings := dateReadings(text, order, firstYear)
	if len(readings) == 0 {
		return 0, notTime(text)
	}
	if len(readings) > 1 {
		layout := "2 January"
		if readings[len(readings)-1].setting == "ymd" {
			layout += " 2006"
		}
		doubt := ambiguity{cell: text, setting: "dates"}
		for _, reading := range readings {
			doubt.choices = append(doubt.choices, choice{reading.setting, reading.start.Format(layout)})
		}
		return 0, doubt
	}
	only := readings[0]
	if year := only.start.Year() % 100; only.shortYear && firstYear == 0 && firstDoubtfulYear <= year && year <= lastDoubtfulYear {
		return 0, ambiguity{cell: text, setting: "first_year", choices: []choice{
			{strconv.Itoa(1900 + firstDoubtfulYear), fmt.Sprint("the year ", 1900+year)},
			{strconv.Itoa(1901 + lastDoubtfulYear), fmt.Sprint(2000 + year)},
		}}
	}
	return only.start.Unix(), nil
}

// dateReadings returns the different days that a text may mean.
func dateReadings(text string, order dateOrder, firstYear int) (readings []dateReading) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,./-\u00a0年月日", r) })
	if len(text) == 8 && allDigits(text) {
		fields = []string{text[:4], text[4:6], text[6:]}
	} else if len(fields) == 4 && isWeekday(fields[0]) {
		fields = fields[1:]
	}
	if len(fields) != 3 {
		return nil
	}
	read := func(setting, year, month, day string) {
		start, ok := civil(fullYear(year, firstYear), month, day)
		if ok && !slices.ContainsFunc(readings, func(known dateReading) bool { return known.start.Equal(start) }) {
			readings = append(readings, dateReading{setting, start, len(year) == 2})
		}
	}
	a, b, c := fields[0], fields[1], fields[2]
	switch {
	case len(a) == 4 && allDigits(a), order == yearFirst && len(a) == 2 && len(c) <= 2 && !isDigit(b[0]):
		read("ymd", a, b, c)
	case !isDigit(a[0]):
		read("mdy", c, a, b)
	case !isDigit(b[0]):
		read("dmy", c, b, a)
	case len(c) <= 2 && !strings.Contains(text, "/") && len(text) != len("02.01.06"), !strings.ContainsAny(text, "./-"):
		// A version such as 1.2.10, or a list.
	default:
		order = cmp.Or(order, anyOrder)
		if order&dayFirst != 0 {
			read("dmy", c, b, a)
		}
		dotted := order&dayFirst != 0 && strings.Contains(text, ".")
		if order&monthFirst != 0 && !dotted { // no country puts the month first with dots
			read("mdy", c, a, b)
		}
		if order&yearFirst != 0 && (!dotted || order&dotsDayFirst == 0) && len(a) == 2 && (len(c) == 2 || len(c) == 1 && order == yearFirst) {
			read("ymd", a, b, c)
		}
	}
	return readings
}

func fullYear(year string, firstYear int) string {
	if len(year) != 2 || !allDigits(year) {
		return year
	}
	short, _ := strconv.Atoi(year)
	firstYear = cmp.Or(firstYear, 1901+lastDoubtfulYear)
	return strconv.Itoa(firstYear + (short+100-firstYear%100)%100)
}

func isWeekday(name string) bool {
	for day := range time.Weekday(7) {
		if abbreviates(name, day.String()) {
			return true
		}
	}
	return false
}

func abbreviates(short, full string) bool {
	return len(short) >= 3 && len(short) <= len(full) && strings.EqualFold(short, full[:len(short)])
}

func civil(year, month, day string) (time.Time, bool) {
	for _, ordinal := range []string{"st", "nd", "rd", "th"} {
		day = strings.TrimSuffix(day, ordinal)
	}
	for named := time.January; named <= time.December; named++ {
		if abbreviates(month, named.String()) {
			month = strconv.Itoa(int(named))
		}
	}
	start, err := time.Parse("2006 1 2", year+" "+month+" "+day)
	return start, err == nil
}
