package chart

import (
	"math"
	"slices"
	"time"
)

// calendarStep is a distance between ticks.
type calendarStep struct{ unit, count float64 }

func (s calendarStep) length() float64 { return s.unit * s.count }

var calendarSteps = func() (steps []calendarStep) {
	add := func(unit float64, counts ...float64) {
		for _, count := range counts {
			steps = append(steps, calendarStep{unit, count})
		}
	}
	for _, unit := range []float64{nanosecond, microsecond, millisecond} {
		add(unit, 1, 2, 5, 10, 20, 50, 100, 200, 500)
	}
	add(second, 1, 2, 5, 10, 15, 30)
	add(minute, 1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)
	add(day, 1, 2, 4, 7, 14)
	add(month, 1, 2, 3, 6)
	add(year, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
	return steps
}()

// ticks returns at most about count ticks, and two if it can. Dates get no ticks at noon, nor months in their middle.
func (c *clock) ticks(lo, hi float64, count int) []tick {
	least := c.Grain
	if hi-lo < 0.9*least {
		least = min(least, millisecond)
	}
	steps := slices.DeleteFunc(slices.Clone(calendarSteps), func(s calendarStep) bool { return s.unit < least })
	i := 0
	for i < len(steps)-1 && steps[i].length()*float64(count) < hi-lo {
		i++
	}
	for i > 0 && len(c.tickPlaces(steps[i], lo, hi)) < min(count, 2) {
		i--
	}
	return c.labelled(c.tickPlaces(steps[i], lo, hi), steps[i].unit)
}

// tickPlaces returns the places at which the wall clock shows a round time.
func (c *clock) tickPlaces(step calendarStep, lo, hi float64) (places []float64) {
	zones := c.Zones
	if len(zones) == 0 {
		zones = []zone{{}}
	}
	for i, z := range zones {
		from, until := math.Inf(-1), math.Inf(1)
		if i > 0 {
			from = z.From
		}
		if i+1 < len(zones) {
			until = zones[i+1].From
		}
		from = max(from, lo)
		for n := step.before(from+z.Offset, c.Origin); ; n++ {
			place := step.nth(n, c.Origin) - z.Offset
			if place > hi || place >= until {
				break
			}
			// A clock that is put back shows a time twice.
			if last := len(places) - 1; place >= from && (last < 0 || place-places[last] > step.length()/2) {
				places = append(places, place)
			}
		}
	}
	return places
}

// before returns the number of the last step that is not after a time, which is counted from the origin.
func (s calendarStep) before(at, origin float64) float64 {
	if s.unit < month {
		return math.Floor(at / s.length())
	}
	t := time.UnixMilli(int64(origin + at)).UTC()
	return math.Floor(float64(t.Year()*12+int(t.Month())-1) / s.months())
}

func (s calendarStep) nth(n, origin float64) float64 {
	switch {
	case s.unit < millisecond:
		return n * s.count / math.Round(1/s.unit)
	case s.unit < month:
		return float64(n * s.length())
	}
	return float64(time.Date(0, time.Month(int(n*s.months())+1), 1, 0, 0, 0, 0, time.UTC).UnixMilli()) - origin
}

func (s calendarStep) months() float64 { return math.Round(s.length() / month) }

// labelled gives a second line, with the day or the year, to the ticks at which that changes, or to all if two read alike.
func (c *clock) labelled(places []float64, unit float64) []tick {
	labels, contexts := make([]string, len(places)), make([]string, len(places))
	for i, place := range places {
		wall := c.wall(place, min(unit, millisecond))
		switch unit {
		case year:
			labels[i] = wall.Format("2006")
		case month:
			labels[i], contexts[i] = wall.Format("Jan"), wall.Format("\n2006")
		case day:
			labels[i], contexts[i] = wall.Format("Jan 2"), wall.Format("\n2006")
		default:
			labels[i], contexts[i] = wall.Format(timeOfDayLayouts[unit]), wall.Format("\nJan 2, 2006")+c.zoneSuffix(place)
		}
	}
	repeats := !allDiffer(labels)
	ticks := make([]tick, len(places))
	for i, place := range places {
		ticks[i] = tick{Value: place, Label: labels[i]}
		if i == 0 || repeats || contexts[i] != contexts[i-1] {
			ticks[i].Label += contexts[i]
		}
	}
	return ticks
}
