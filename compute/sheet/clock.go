package sheet

import "bytes"

// ParseClock reads a time of day from a column of its own. One that is only
// digits is first padded with zeros to the given number of them, 4 or 6.
func ParseClock(cell []byte, digits int) (Time, error) {
	cell = bytes.TrimSpace(cell)
	if _, n := leadingNumber(cell, digits); n == len(cell) && n > 0 && n < digits {
		cell = append(bytes.Repeat([]byte{'0'}, digits-n), cell...)
	}
	if t, ok := parseClock(cell); ok {
		return t, nil
	}
	return Time{}, notTime(cell)
}

// parseClock reads 9:30, 09:30:15.25, 0930, 093015 or 093015250, then AM or PM, then a zone. With AM or PM, an hour will do.
func parseClock(cell []byte) (t Time, ok bool) {
	var hour, minute, second int64
	var rest []byte
	if len(cell) >= 8 && cell[2] == ':' && cell[5] == ':' {
		hour, minute, second, rest = twoDigits(cell), twoDigits(cell[3:]), twoDigits(cell[6:]), cell[8:]
	} else {
		switch first, digits := leadingNumber(cell, 6); {
		case digits == 6:
			hour, minute, second, rest = first/1e4, first/100%100, first%100, cell[6:]
			if len(rest) == 3 && isDigit(rest[0]) {
				t.Nanos, rest = parseFraction(rest)
			}
		case digits == 4:
			hour, minute, rest = first/100, first%100, cell[4:]
		case digits > 0 && digits <= 2 && len(cell) >= digits+3 && cell[digits] == ':':
			hour, minute, rest = first, twoDigits(cell[digits+1:]), cell[digits+3:]
			if len(rest) >= 3 && rest[0] == ':' {
				second, rest = twoDigits(rest[1:]), rest[3:]
			}
		case digits > 0 && digits <= 2 && first <= 12 && startsMeridiem(cell[digits:]):
			hour, rest = first, cell[digits:]
		default:
			return t, false
		}
	}
	if len(rest) > 1 && isDigit(rest[1]) && (rest[0] == '.' || rest[0] == ',' || rest[0] == ':' || rest[0] == ' ') {
		t.Nanos, rest = parseFraction(rest[1:])
	}
	if len(rest) > 0 {
		if hour, rest = parseMeridiem(hour, rest); !t.parseZone(rest) {
			return t, false
		}
	}
	t.Seconds = hour*3600 + minute*60 + second
	return t, minute < 60 && second < 60 && t.Seconds <= secondsPerDay
}

// wholeSeconds reads the commonest clock, 15:04:05, as one word.
func wholeSeconds(clock uint64) (int64, bool) {
	const zero, highest = 0x30303a30303a3030, 0x0905000905000902 // "00:00:00" and the most that each byte may add
	word := clock ^ zero
	pairs := word*10 + word>>8
	seconds := int64(pairs&0xff*3600 + pairs>>24&0xff*60 + pairs>>48&0xff)
	return seconds, (word+(lowBits-highest)|word)&highBits == 0 && seconds < secondsPerDay
}

// outOfRange stands for a part of a time that cannot be read.
const outOfRange = 99

func twoDigits(text []byte) int64 {
	if !isDigit(text[0]) || !isDigit(text[1]) {
		return outOfRange
	}
	return int64(text[0]-'0')*10 + int64(text[1]-'0')
}

func leadingNumber(text []byte, most int) (value int64, digits int) {
	for ; digits < min(len(text), most) && isDigit(text[digits]); digits++ {
		value = value*10 + int64(text[digits]-'0')
	}
	return value, digits
}

func parseFraction(text []byte) (nanos int32, rest []byte) {
	value, digits := leadingNumber(text, 9)
	rest = text[digits:]
	for len(rest) > 0 && isDigit(rest[0]) {
		rest = rest[1:]
	}
	return int32(value * int64(powersOfTen[9-digits])), rest
}

// meridiemMarks may stand before AM or PM.
const meridiemMarks = " -\u00a0\u202f"

func startsMeridiem(text []byte) bool {
	text = bytes.TrimLeft(text, meridiemMarks)
	return len(text) >= 2 && (text[0]|' ' == 'a' || text[0]|' ' == 'p') && text[1]|' ' == 'm' && (len(text) == 2 || text[2] == ' ')
}

func parseMeridiem(hour int64, text []byte) (int64, []byte) {
	if !startsMeridiem(text) {
		return hour, bytes.TrimSpace(text)
	}
	text = bytes.TrimLeft(text, meridiemMarks)
	switch half, rest := text[0]|' ', bytes.TrimSpace(text[2:]); {
	case hour > 12:
	case half == 'a':
		return hour % 12, rest
	case half == 'p':
		return hour%12 + 12, rest
	}
	return outOfRange, nil
}

// parseZone reads nothing, Z, UTC, +01, -05:00, GMT-0500 or a name.
func (t *Time) parseZone(text []byte) bool {
	if len(text) == 0 {
		return true
	}
	t.Zone = OffsetZone
	for _, utc := range [...]string{"UTC", "GMT", "Z"} {
		if len(text) >= len(utc) && string(text[:len(utc)]) == utc {
			if text = text[len(utc):]; len(text) == 0 {
				return true
			}
		}
	}
	if text[0] != '+' && text[0] != '-' {
		t.Zone = NamedZone
		return text[0] >= 'A' && text[0] <= 'Z' && !bytes.ContainsAny(text, " 0123456789")
	}
	hours, digits := leadingNumber(text[1:], 2)
	rest, minutes := bytes.TrimPrefix(text[1+digits:], []byte{':'}), int64(0)
	if len(rest) >= 2 && rest[0] != ' ' {
		minutes, rest = twoDigits(rest), rest[2:]
	}
	if t.Offset = int32(hours*3600 + minutes*60); text[0] == '-' {
		t.Offset = -t.Offset
	}
	return digits > 0 && hours <= 14 && minutes < 60 && (len(rest) == 0 || rest[0] == ' ')
}
