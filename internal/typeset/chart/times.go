package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/compute/table"
)

const (
	monthLayout  = "2006-01"
	minuteLayout = "2006-01-02T15:04"
	secondLayout = "2006-01-02T15:04:05"
)

var timeLayouts = []string{
	time.DateOnly, time.RFC3339, secondLayout, minuteLayout, monthLayout,
	minuteLayout + "Z07:00", secondLayout + "Z0700", secondLayout + "Z07",
}

// stamp is a time as a cell has it.
type stamp struct {
	time.Time
	zoned bool // it has an offset
}

// parseTime reads ISO 8601.
func parseTime(cell string) (stamp, bool) {
	if len(cell) > 4 && cell[4] == '-' {
		cell = strings.Replace(cell, " ", "T", 1)
		for _, layout := range timeLayouts {
			if t, err := time.Parse(layout, cell); err == nil {
				return stamp{t, strings.Contains(layout, "Z")}, true
			}
		}
	}
	return stamp{}, false
}

// offset is in milliseconds east of UTC.
func (s stamp) offset() float64 {
	_, seconds := s.Zone()
	return float64(seconds) * second
}

func isTime(cell string) bool {
	_, ok := parseTime(cell)
	return ok
}

func holdsTimes(column table.Column) bool {
	return column.Kind == table.Text &&
		!slices.ContainsFunc(column.Texts, func(cell string) bool { return cell != "" && !isTime(cell) })
}

// timeOrigin returns the Unix millisecond from which a chart counts its times. Counted from 1970, times closer than
// a millisecond would share a place, so a chart that has such times counts from the day of one of them.
func (b *builder) timeOrigin() float64 {
	for _, m := range b.mappings() {
		column, _ := b.tables[m.Data].Column(m.X)
		for _, cell := range column.Texts {
			if !strings.Contains(cell, ".") {
				continue
			}
			if t, ok := parseTime(cell); ok && t.Nanosecond()%int(time.Millisecond) != 0 {
				return float64(t.Truncate(24 * time.Hour).UnixMilli())
			}
		}
	}
	return 0
}

// placeTimes gives a scale the clock of its column, and returns the place of each row.
func (f *frame) placeTimes(s *scale) ([]float64, error) {
	stamps := make([]stamp, 0, s.column.Len())
	monthly := true
	for row := range s.column.Len() {
		if s.column.Missing(row) {
			continue
		}
		cell := s.column.Cell(row)
		t, ok := parseTime(cell)
		if !ok {
			return nil, fmt.Errorf("column %q must hold times such as 2024-03-01 or 2024-03-01T09:30, but row %d has %q",
				s.column.Name, row+1, cell)
		}
		stamps, monthly = append(stamps, t), monthly && len(cell) == len(monthLayout)
	}
	s.clock = newClock(stamps, f.origin)
	if monthly {
		s.clock.Grain = month
	}
	s.remark = s.clock.zoneNames()
	places := slices.Repeat([]float64{math.NaN()}, s.column.Len())
	for row := range places {
		if !s.column.Missing(row) {
			places[row], stamps = s.clock.place(stamps[0]), stamps[1:]
		}
	}
	return places, nil
}

// spellTimes labels sorted categories that are times. Within one day they show the time of day, and the axis the date.
func (f *frame) spellTimes(s *scale, groups []group) error {
	places, err := f.placeTimes(s)
	if err != nil || len(groups) == 0 {
		return err
	}
	labels := make([]string, len(groups))
	for i, g := range groups {
		labels[i] = s.clock.spell(places[g.rows[0]])
	}
	if s.clock.converts || !allDiffer(labels) { // the cells say it better, with their own offsets
		s.remark = ""
		return nil
	}
	date, _, hasClock := strings.Cut(labels[0], " ")
	oneDay := hasClock && strings.HasPrefix(labels[len(labels)-1], date)
	if oneDay {
		s.remark = joinRemarks(date, s.remark)
	}
	for i, label := range labels {
		if oneDay {
			label = strings.TrimPrefix(label, date+" ")
		}
		groups[i].label = cmp.Or(f.spec.Labels[groups[i].cell], label)
	}
	return nil
}
