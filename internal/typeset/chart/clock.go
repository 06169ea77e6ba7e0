package chart

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"time"
)

// Lengths of time, in the milliseconds that places on a time scale count.
const (
	nanosecond  = 1e-6
	microsecond = 1e-3
	millisecond = 1.0
	second      = 1000.0
	minute      = 60 * second
	hour        = 60 * minute
	day         = 24 * hour
	month       = 30.44 * day
	year        = 12 * month
)

// clock turns times into places on a scale, and places into what a clock on the wall showed where the data was written.
// assets/chart-ticks.js reads it too.
type clock struct {
	Origin   float64 `json:"origin"`          // the Unix millisecond of place 0
	Grain    float64 `json:"grain"`           // the longest unit in which all times are whole
	Zones    []zone  `json:"zones,omitempty"` // in order; none if no time has an offset
	converts bool    // some times are shown at another offset than their own
}

// zone is an offset from UTC that holds from a place on. The first holds before its place too.
type zone struct {
	From   float64 `json:"from"`
	Offset float64 `json:"offset"`
	Name   string  `json:"name"`
}

func newClock(stamps []stamp, origin float64) clock {
	c := clock{Origin: origin, Grain: day}
	c.findZones(stamps)
	for _, t := range stamps {
		wall := c.wall(c.place(t), millisecond)
		for _, finer := range []float64{minute, second, millisecond, microsecond, nanosecond} {
			if finer < c.Grain && !isWhole(wall, t.Nanosecond(), c.Grain) {
				c.Grain = finer
			}
		}
	}
	return c
}

// isWhole takes the nanoseconds apart from the time, because a place may have lost the last of them.
func isWhole(wall time.Time, nanoseconds int, unit float64) bool {
	if unit <= second {
		return time.Duration(nanoseconds)%duration(unit) == 0
	}
	return nanoseconds == 0 && wall.UnixMilli()%int64(unit) == 0
}

func duration(length float64) time.Duration { return time.Duration(math.Round(length / nanosecond)) }

// findZones follows the offsets of one place through daylight saving. Times from several places are all shown
// at the greatest offset, which keeps every midnight on its day.
func (c *clock) findZones(stamps []stamp) {
	zoned := slices.DeleteFunc(slices.Clone(stamps), func(t stamp) bool { return !t.zoned })
	if len(zoned) == 0 {
		return
	}
	slices.SortStableFunc(zoned, func(a, b stamp) int { return a.Compare(b.Time) })
	var zones []zone
	onePlace := len(zoned) == len(stamps)
	var changes []float64
	for i, t := range zoned {
		last := len(zones) - 1
		if last >= 0 && zones[last].Offset == t.offset() {
			continue
		}
		next := zone{From: c.sinceOrigin(t.Time), Offset: t.offset(), Name: "UTC"}
		if next.Offset != 0 {
			next.Name += t.Format("-07:00")
		}
		if last >= 0 {
			tooSoon := next.From == zones[last].From || last > 0 && next.From-zones[last].From < 7*day
			onePlace = onePlace && !tooSoon && math.Abs(next.Offset-zones[0].Offset) <= hour
			changes = append(changes, c.sinceOrigin(clockChange(zoned[i-1], t)))
		}
		zones = append(zones, next)
	}
	for i, place := range changes {
		zones[i+1].From = place
	}
	c.Zones = zones
	if !onePlace {
		c.Zones = []zone{slices.MaxFunc(zones, byOffset)}
		c.converts = len(zones) > 1
	}
}

// clockChange returns when clocks most likely changed between two times, whose offsets do not say.
// By custom that is on a Sunday: at 01:00 UTC in Europe, at 02:00 in America, and at 02:00 standard time in Oceania.
func clockChange(before, after stamp) time.Time {
	standard := min(before.offset(), after.offset())
	sinceMidnight := hour // in UTC
	if standard < -2*hour {
		sinceMidnight = 2*hour - before.offset()
	} else if standard > 2*hour {
		sinceMidnight = 2*hour - standard
	}
	midnight := after.UTC().Add(-duration(sinceMidnight)).Truncate(24 * time.Hour)
	customary := midnight.AddDate(0, 0, -int(midnight.Weekday())).Add(duration(sinceMidnight))
	wholeHour := after.Add(duration(after.offset())).Truncate(time.Hour).Add(-duration(after.offset()))
	for _, change := range []time.Time{customary, wholeHour} {
		if change.After(before.Time) {
			return change
		}
	}
	return after.Time
}

func byOffset(a, b zone) int { return cmp.Compare(a.Offset, b.Offset) }

// zoneNames returns such as "UTC-05:00", or "UTC+01:00/+02:00" with daylight saving.
func (c *clock) zoneNames() string {
	var names []string
	for _, z := range slices.SortedFunc(slices.Values(c.Zones), byOffset) {
		names = append(names, z.Name)
	}
	return strings.NewReplacer("/UTC+", "/+", "/UTC-", "/-").Replace(strings.Join(slices.Compact(names), "/"))
}

func (c *clock) zoneAt(place float64) zone {
	if len(c.Zones) == 0 {
		return zone{}
	}
	after := sort.Search(len(c.Zones), func(i int) bool { return c.Zones[i].From > place })
	return c.Zones[max(after-1, 0)]
}

func (c *clock) sinceOrigin(t time.Time) float64 {
	return float64(t.UnixMilli()) - c.Origin + float64(t.Nanosecond()%int(time.Millisecond))/1e6
}

// place takes a time as written unless both it and the clock have an offset.
func (c *clock) place(t stamp) float64 {
	place := c.sinceOrigin(t.Time)
	switch {
	case len(c.Zones) == 0:
		return place + t.offset()
	case t.zoned:
		return place
	}
	return place - c.zoneAt(place).Offset
}

// wall returns the time at a place, to some unit of a millisecond or less. Its fields in UTC are those on the wall.
func (c *clock) wall(place, unit float64) time.Time {
	whole := math.Floor(place)
	fraction := time.Duration(math.Round((place-whole)/unit)) * duration(unit)
	return time.UnixMilli(int64(c.Origin + whole + c.zoneAt(place).Offset)).Add(fraction).UTC()
}

var timeOfDayLayouts = map[float64]string{
	minute:      "15:04",
	second:      "15:04:05",
	millisecond: "15:04:05.000",
	microsecond: "15:04:05.000000",
	nanosecond:  "15:04:05.000000000",
}

// nanosecondReach is how far from the origin a place still holds every nanosecond.
const nanosecondReach = 1 << 32

// spell returns the time at a place in full.
func (c *clock) spell(place float64) string {
	unit := c.Grain
	if math.Abs(place) > nanosecondReach {
		unit = max(unit, microsecond)
	}
	wall := c.wall(place, min(unit, millisecond))
	switch unit {
	case month:
		return wall.Format(monthLayout)
	case day:
		return wall.Format(time.DateOnly)
	}
	return wall.Format(time.DateOnly+" "+timeOfDayLayouts[unit]) + c.zoneSuffix(place)
}

// zoneSuffix names the zone of a place if the axis has several.
func (c *clock) zoneSuffix(place float64) string {
	if len(c.Zones) < 2 {
		return ""
	}
	return " " + c.zoneAt(place).Name
}
