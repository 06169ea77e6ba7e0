package market

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	secondsPerDay = 24 * 60 * 60
	second        = int64(time.Second)
	minute        = int64(time.Minute)
)

// zone is a clock: a place's, perhaps set ahead or behind.
type zone struct {
	name  string
	place *time.Location
	ahead int64 // seconds

	earlier *zone // the clock that was kept before since, if it was another
	since   int64
}

// histDataZone has changed with America's daylight saving until 2018, and with Europe's after.
func histDataZone(name string) *zone {
	return &zone{
		name: name, place: findPlace("Europe/London"), ahead: -5 * 60 * 60,
		earlier: &zone{place: findPlace("America/New_York")}, since: time.Date(2019, time.January, 1, 0, 0, 0, 0, time.UTC).Unix(),
	}
}

// at returns the clock that is kept at a Unix time.
func (z *zone) at(unix int64) *zone {
	if z.earlier != nil && unix < z.since {
		return z.earlier
	}
	return z
}

var zoneNicknames = map[string]string{
	"utc": "UTC", "gmt": "UTC", "z": "UTC", "": "UTC",
	"ny": "America/New_York", "nyc": "America/New_York", "newyork": "America/New_York", "et": "America/New_York",
}

// parseZone reads "Europe/London", "London", "UTC+2", "-05:00", "New York+7" or "HistData".
func parseZone(name string) (*zone, error) {
	spelled := strings.TrimSpace(strings.ReplaceAll(name, "−", "-"))
	if strings.EqualFold(spelled, histData) {
		return histDataZone(name), nil
	}
	if strings.Contains(spelled, "/") { // whole first, as Etc/GMT+2 is a name
		if place := findPlace(spelled); place != nil {
			return &zone{name: name, place: place}, nil
		}
	}
	z, ok := &zone{name: name}, true
	if at := strings.LastIndexAny(spelled, "+-"); at >= 0 {
		z.ahead, ok = parseOffset(spelled[at:])
		spelled = strings.TrimSpace(spelled[:at])
	}
	if z.place = findPlace(spelled); z.place == nil || !ok {
		return nil, fmt.Errorf("%q is no time zone: give one such as Europe/London, UTC, UTC+2 or \"New York+7\"", name)
	}
	return z, nil
}

func findPlace(name string) *time.Location {
	name = strings.ReplaceAll(name, " ", "_")
	if full, ok := zoneNicknames[strings.ToLower(strings.ReplaceAll(name, "_", ""))]; ok {
		name = full
	}
	for _, region := range []string{"", "America/", "Europe/", "Asia/", "Australia/"} {
		// The machine's own zone would make results differ between machines.
		if place, err := time.LoadLocation(region + name); err == nil && name != "Local" && name != "localtime" {
			return place
		}
	}
	return nil
}

// parseOffset reads +7, +7h, -0500 or +05:30 as seconds.
func parseOffset(text string) (int64, bool) {
	digits := strings.TrimSuffix(strings.TrimSpace(text[1:]), "h")
	if len(digits) <= 2 {
		digits += "00"
	}
	n, err := strconv.ParseUint(strings.Replace(digits, ":", "", 1), 10, 16)
	seconds := int64(n/100*3600 + n%100*60)
	if text[0] == '-' {
		seconds = -seconds
	}
	return seconds, err == nil && n/100 <= 24 && n%100 < 60
}

// offset returns how far the clock is ahead of UTC at a Unix time.
func (z *zone) offset(unix int64) int64 {
	z = z.at(unix)
	_, offset := time.Unix(unix, 0).In(z.place).Zone()
	return int64(offset) + z.ahead
}

// WallClock returns a function from Unix seconds to the seconds since 1970 that a zone's
// clocks show at that instant. The zone is spelled as for Options.TZ.
func WallClock(name string) (func(unix int64) int64, error) {
	z, err := parseZone(name)
	if err != nil {
		return nil, err
	}
	return func(unix int64) int64 { return unix + z.offset(unix) }, nil
}

// offsets returns those under which the clock shows wall: none in the hour that
// daylight saving skips, and two, of the earlier instant first, in the one that it repeats.
func (z *zone) offsets(wall int64) (offsets [2]int64, n int) {
	for _, around := range []int64{wall - z.ahead - secondsPerDay, wall - z.ahead + secondsPerDay} {
		if offset := z.offset(around); z.offset(wall-offset) == offset && (n == 0 || offset != offsets[0]) {
			offsets[n] = offset
			n++
		}
	}
	return offsets, n
}

// clock turns the times of one series, in the order in which they happened, into UTC.
type clock struct {
	zone *zone

	from, until int64 // a stretch of the clock's times that has just one offset
	offset      int64

	previous   int64 // the last time in a repeated hour
	secondPass bool
}

// toUTC converts nanoseconds on the clock. In a repeated hour the second pass starts where
// the times step back, or where one comes again with a new bar. A skipped time is not ok.
func (c *clock) toUTC(wall int64, newBar func() bool) (utc int64, ok bool) {
	if c.from <= wall && wall < c.until {
		return wall - c.offset, true
	}
	offsets, n := c.zone.offsets(wall / second)
	switch n {
	case 0:
		return 0, false
	case 1:
		c.settle(wall, offsets[0])
		return wall - c.offset, true
	}
	if step := wall - c.previous; step > secondsPerDay*second || step < -secondsPerDay*second {
		c.secondPass = false
	} else if step <= -minute || step == 0 && newBar() {
		c.secondPass = true
	}
	if c.previous = wall; c.secondPass {
		return wall - offsets[1]*second, true
	}
	return wall - offsets[0]*second, true
}

// settle remembers an offset for as long as no change of the clocks comes near.
func (c *clock) settle(wall, offset int64) {
	const near = 3 * time.Hour
	c.offset, c.from, c.until = offset*second, wall, wall+secondsPerDay*second
	if _, change := time.Unix(0, wall-c.offset).In(c.zone.at(wall / second).place).ZoneBounds(); !change.IsZero() {
		c.until = min(c.until, change.Add(-near).UnixNano()+c.offset)
	}
}
