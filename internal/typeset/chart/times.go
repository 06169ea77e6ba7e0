package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/table"
)

// Times are held as Unix milliseconds. One without an offset is shown as written, and one with an offset in UTC.
const (
	second = 1000.0
	minute = 60 * second
	hour   = 60 * minute
	day    = 24 * hour

	monthLayout  = "2006-01"
	minuteLayout = "2006-01-02T15:04"
	secondLayout = "2006-01-02T15:04:05.999"
)

var timeLayouts = []string{time.RFC3339, time.DateOnly, minuteLayout, secondLayout, minuteLayout + "Z07:00", monthLayout}

// parseTime reads ISO 8601, and returns NaN for anything else.
func parseTime(cell string) float64 {
	if len(cell) > 4 && cell[4] == '-' {
		cell = strings.Replace(cell, " ", "T", 1)
		for _, layout := range timeLayouts {
			if t, err := time.Parse(layout, cell); err == nil {
				return float64(t.UnixMilli())
			}
		}
	}
	return math.NaN()
}

func timeAt(place float64) time.Time { return time.UnixMilli(int64(place)).UTC() }

func holdsTimes(column table.Column) bool {
	return column.Kind == table.Text &&
		!slices.ContainsFunc(column.Texts, func(cell string) bool { return cell != "" && !present(parseTime(cell)) })
}

func placeTimes(column table.Column) (places []float64, layout string, err error) {
	places = make([]float64, column.Len())
	for row := range places {
		if places[row] = parseTime(column.Cell(row)); !present(places[row]) && !column.Missing(row) {
			return nil, "", fmt.Errorf("column %q must hold times such as 2024-03-01 or 2024-03-01T09:30, but row %d has %q",
				column.Name, row+1, column.Cell(row))
		}
	}
	if !slices.ContainsFunc(column.Texts, func(cell string) bool { return len(cell) > len(monthLayout) }) {
		return places, monthLayout, nil
	}
	return places, exactLayout(places), nil
}

// exactLayout returns the shortest layout that loses nothing of the times.
func exactLayout(places []float64) string {
	layout := time.DateOnly
	for _, place := range places {
		if !present(place) {
			continue
		}
		if math.Mod(place, minute) != 0 {
			return secondLayout
		}
		if math.Mod(place, day) != 0 {
			layout = minuteLayout
		}
	}
	return layout
}

// spellTimes shortens the labels of sorted categories that are times of day; within one day, to the clock alone.
func spellTimes(groups []group) {
	places := make([]float64, len(groups))
	for i, g := range groups {
		places[i] = parseTime(g.cell)
	}
	layout := exactLayout(places)
	date, clock, hasClock := strings.Cut(layout, "T")
	if !hasClock {
		return
	}
	layout = date + " " + clock
	if math.Floor(places[0]/day) == math.Floor(places[len(places)-1]/day) {
		layout = clock
	}
	for i, place := range places {
		groups[i].label = timeAt(place).Format(layout)
	}
}

// calendarStep is a distance between ticks: a number of months, or else of milliseconds.
type calendarStep struct {
	months int
	length float64
	layout string
}

const month = 30.44 * day

var calendarSteps = func() (steps []calendarStep) {
	add := func(unit float64, layout string, counts ...int) {
		for _, count := range counts {
			step := calendarStep{length: unit * float64(count), layout: layout}
			if unit == month {
				step.months = count
			}
			steps = append(steps, step)
		}
	}
	add(1, "15:04:05.000", 1, 5, 20, 100, 500)
	add(second, time.TimeOnly, 1, 2, 5, 10, 15, 30)
	add(minute, "15:04", 1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720)
	add(day, "Jan 2", 1, 2, 4, 7, 14)
	add(month, "Jan", 1, 2, 3, 6)
	add(month, "2006", 12, 24, 60, 120, 240, 600, 1200, 6000, 24000)
	return steps
}()

// timeTicks returns at most about count ticks. A second line names the day or the year wherever that changes.
func timeTicks(lo, hi float64, count int) (ticks []tick) {
	step := calendarSteps[len(calendarSteps)-1]
	if i := slices.IndexFunc(calendarSteps, func(s calendarStep) bool { return s.length*float64(count) >= hi-lo }); i >= 0 {
		step = calendarSteps[i]
	}
	context := "2006"
	if step.length < day {
		context = "Jan 2, 2006"
	}
	previous := ""
	for place := step.floor(lo); place <= hi; place = step.next(place) {
		if place < lo {
			continue
		}
		label := timeAt(place).Format(step.layout)
		if wider := timeAt(place).Format(context); wider != previous && wider != label {
			label, previous = label+"\n"+wider, wider
		}
		ticks = append(ticks, tick{Value: place, Label: label})
	}
	return ticks
}

func (s calendarStep) floor(place float64) float64 {
	if s.months == 0 {
		return math.Floor(place/s.length) * s.length
	}
	t := timeAt(place)
	months := (t.Year()*12 + int(t.Month()) - 1) / s.months * s.months
	return float64(time.Date(months/12, time.Month(months%12+1), 1, 0, 0, 0, 0, time.UTC).UnixMilli())
}

func (s calendarStep) next(place float64) float64 {
	if s.months == 0 {
		return place + s.length
	}
	return float64(timeAt(place).AddDate(0, s.months, 0).UnixMilli())
}
