package series

import (
	"fmt"
	"time"
)

// Day is the seconds of a day in UTC.
const Day = 24 * 60 * 60

// Date is a midnight in UTC, in Unix seconds.
type Date int64

// DateOf returns the midnight that starts the day of a Unix time.
func DateOf(unix int64) Date { return Date(time.Unix(unix, 0).Truncate(Day * time.Second).Unix()) }

// Time returns the midnight.
func (d Date) Time() time.Time { return time.Unix(int64(d), 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) error {
	day, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a date such as 2022-01-31", text)
	}
	*d = Date(day.Unix())
	return nil
}

// Clock is a time of day, in minutes after midnight.
type Clock int

func (c Clock) String() string { return fmt.Sprintf("%02d:%02d", c/60, c%60) }

// MarshalText implements encoding.TextMarshaler.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Clock) UnmarshalText(text []byte) error {
	at, err := time.Parse("15:04", string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time of day such as 09:30", text)
	}
	*c = ClockOf(at)
	return nil
}

// ClockOf returns the time of day in the time's own zone.
func ClockOf(t time.Time) Clock {
	hour, minute, _ := t.Clock()
	return Clock(60*hour + minute)
}
