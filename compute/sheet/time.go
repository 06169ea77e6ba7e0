package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Time is a date, a time of day or both, as a cell writes them.
type Time struct {
	Seconds int64 // from 1970, or from midnight, on the cell's own clock
	Nanos   int32
	Offset  int32 // of that clock, in seconds east of UTC
	Zone    Zone
}

// UnixNano returns the nanoseconds from 1970, in UTC if the time has an offset. It is not ok outside the years 1700 to 2240.
func (t Time) UnixNano() (nanos int64, ok bool) {
	const farthest = 270 * 365 * secondsPerDay
	return (t.Seconds-int64(t.Offset))*1e9 + int64(t.Nanos), -farthest <= t.Seconds && t.Seconds < farthest
}

// Zone says what a cell tells of its clock.
type Zone uint8

// A name such as EST or IST is used too loosely to give an offset.
const (
	NoZone Zone = iota
	NamedZone
	OffsetZone
	UnixZone // the cell counts from 1970, in UTC if its writer kept to the rule
)

// TimeParser reads the dates and times of one column. It remembers the last date, as the next is likely the same.
type TimeParser struct {
	order     dateOrder
	firstYear int
	date      string
	alone     bool // date was a whole cell, and not the start of one with a time of day
	midnight  int64
}

// Parse reads a date, with or without a time of day.
func (p *TimeParser) Parse(cell []byte) (Time, error) {
	if p.alone && string(cell) == p.date {
		return Time{Seconds: p.midnight}, nil
	} else if n := len(p.date); !p.alone && n > 0 && len(cell) > n && string(cell[:n]) == p.date {
		if t, ok := parseClock(cell[n:]); ok {
			t.Seconds += p.midnight
			return t, nil
		}
	}
	text := trim(string(cell))
	day, clock := cutDate(text)
	t, ok := parseClock([]byte(clock))
	if !ok && clock != "" {
		return Time{}, notTime(text)
	}
	midnight, err := parseDate(day, p.order, p.firstYear)
	if err != nil {
		return Time{}, err
	}
	p.date, p.alone, p.midnight = day, clock == "", midnight
	t.Seconds += midnight
	return t, nil
}

// Instant is Parse for a column that is known to hold times, where a number is a time too:
// Unix seconds to nanoseconds, told apart by their size, or a spreadsheet's count of days.
func (p *TimeParser) Instant(cell []byte) (Time, error) {
	if len(cell) > 4 && isDigit(cell[4]) {
		if t, ok := parseCount(cell); ok {
			return t, nil
		}
	}
	t, err := p.Parse(cell)
	if err == nil {
		return t, nil
	}
	text := trim(string(cell))
	if plain, err := Decimal(0).plain(text); err == nil {
		text = plain
	}
	if t, ok := parseCount([]byte(text)); ok {
		return t, nil
	} else if strings.ContainsAny(text, "eE") && spellsNumber(text) {
		err = fmt.Errorf("the time %q has been rounded, as spreadsheets do to long numbers: export the file again", text)
	}
	return Time{}, err
}

// SameDay is the fast way through the commonest times. It reads a column from a row on, as UnixNano
// gives them, while they have the last date and a clock such as 15:04:05 or 15:04:05.250. It returns how many it read.
func (p *TimeParser) SameDay(dst []int64, b *Block, from, column int) int {
	n := len(p.date)
	midnight, ok := Time{Seconds: p.midnight}.UnixNano()
	if !ok || p.alone || n < 8 || n > 16 {
		return 0
	}
	dateStart, dateEnd := wordAt([]byte(p.date), 0), wordAt([]byte(p.date), n-8)
	text, starts := b.text, b.starts
	for i, r := range b.rows[from:][:len(dst)] {
		if column >= int(r.cells) {
			return i
		}
		k := int(r.first) + column
		cell := text[starts[k] : starts[k+1]-1]
		digits := len(cell) - n - len("15:04:05.")
		if digits != -1 && (digits < 1 || digits > 8 || cell[n+8] != '.') || wordAt(cell, 0) != dateStart || wordAt(cell, n-8) != dateEnd {
			return i
		}
		seconds, ok := wholeSeconds(wordAt(cell, n))
		fraction := (wordAt(cell, len(cell)-8) ^ '0'*eachByte) >> uint(64-8*digits) // which pads with zeros
		if !ok || !onlyDigits(fraction) {
			return i
		}
		dst[i] = midnight + seconds*1e9 + 10*eightDigits(fraction)
	}
	return len(dst)
}

const secondsPerDay = 24 * 60 * 60

func parseCount(cell []byte) (Time, bool) {
	count, digits := leadingNumber(cell, 19)
	rest := cell[digits:]
	var nanos int32
	if len(rest) > 0 && (rest[0] == '.' || rest[0] == ',') {
		nanos, rest = parseFraction(rest[1:])
	}
	if len(rest) > 0 || count < 0 {
		return Time{}, false
	}
	var perSecond int64
	switch digits {
	case 5:
		return parseDays(string(cell))
	case 9, 10:
		perSecond = 1
	case 12, 13:
		if digits == 12 && count < 2100e8 {
			return Time{}, false // yyyymmddhhmm
		}
		perSecond = 1e3
	case 15, 16:
		perSecond = 1e6
	case 18, 19:
		perSecond = 1e9
	default:
		return Time{}, false
	}
	return Time{Seconds: count / perSecond, Nanos: int32(count%perSecond*(1e9/perSecond) + int64(nanos)/perSecond), Zone: UnixZone}, true
}

// parseDays reads a spreadsheet's serial date, to the second or, if it has the digits, the millisecond.
func parseDays(cell string) (Time, bool) {
	const unixEpoch = 25569
	days, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	millis := math.Round((days - unixEpoch) * secondsPerDay * 1e3)
	if len(cell) < len("45000.12345678") {
		millis = math.Round(millis/1e3) * 1e3
	}
	t := time.UnixMilli(int64(millis))
	return Time{Seconds: t.Unix(), Nanos: int32(t.Nanosecond())}, err == nil
}
