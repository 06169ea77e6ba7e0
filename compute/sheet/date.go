package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// dateOrder says how to read 03/04/2020.
type dateOrder uint8

const (
	unknownOrder dateOrder = iota
	dayFirst
	monthFirst
)

var dateOrders = map[string]dateOrder{"": unknownOrder, "dmy": dayFirst, "day-first": dayFirst, "mdy": monthFirst, "month-first": monthFirst}

type notTime string

func (cell notTime) Error() string { return fmt.Sprintf("%.40q is not a date or time", string(cell)) }

// cutDate cuts a cell where its time of day starts, and leaves what parts the two with the date.
func cutDate(cell string) (day, clock string) {
	const compact = len("20060102")
	at := strings.IndexByte(cell, ':')
	switch {
	case len(cell) > compact && allDigits(cell[:compact]):
		at = len(cell) - len(strings.TrimLeft(cell[compact:], dateClockMarks))
	case at < 0:
		at = len(cell)
	default:
		at = len(strings.TrimRight(cell[:at], "0123456789"))
	}
	return cell[:at], cell[at:]
}

const dateClockMarks = " T,_-\u00a0"

// parseDate returns the start of a day in Unix seconds.
func parseDate(text string, order dateOrder) (int64, error) {
	text = strings.TrimRight(text, dateClockMarks)
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,./-\u00a0年月日", r) })
	if len(text) == 8 && allDigits(text) {
		fields = []string{text[:4], text[4:6], text[6:]}
	} else if len(fields) == 4 && isWeekday(fields[0]) {
		fields = fields[1:]
	}
	if len(fields) != 3 {
		return 0, notTime(text)
	}
	a, b, c := fields[0], fields[1], fields[2]
	dotted := strings.Contains(text, ".")
	var readings []int64
	read := func(year, month, day string) {
		if start, ok := civil(year, month, day); ok && !slices.Contains(readings, start) {
			readings = append(readings, start)
		}
	}
	switch {
	case len(a) == 4 && allDigits(a):
		read(a, b, c)
	case !isDigit(a[0]):
		read(c, a, b)
	case !isDigit(b[0]):
		read(c, b, a)
	case len(c) == 2 && !strings.Contains(text, "/") && len(text) != len("02.01.06"), !strings.ContainsAny(text, "./-"):
		// A version such as 1.2.10, or a list.
	case order == monthFirst:
		read(c, a, b)
	case order == dayFirst || dotted: // no country puts the month first with dots
		read(c, b, a)
	default:
		read(c, b, a)
		read(c, a, b)
	}
	switch len(readings) {
	case 0:
		return 0, notTime(text)
	case 1:
		return readings[0], nil
	}
	spell := func(start int64) string { return time.Unix(start, 0).UTC().Format("2 January") }
	return 0, ambiguity{cell: text, setting: "dates", values: [2]string{"dmy", "mdy"}, readings: [2]string{spell(readings[0]), spell(readings[1])}}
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

func civil(year, month, day string) (int64, bool) {
	for _, ordinal := range []string{"st", "nd", "rd", "th"} {
		day = strings.TrimSuffix(day, ordinal)
	}
	for named := time.January; named <= time.December; named++ {
		if abbreviates(month, named.String()) {
			month = strconv.Itoa(int(named))
		}
	}
	layout := "2006 1 2"
	if len(year) == 2 {
		layout = "06 1 2"
	}
	start, err := time.Parse(layout, year+" "+month+" "+day)
	return start.Unix(), err == nil
}
