package series

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/reprint-reports/reprint/compute/regimes/param"
)

// Span is the part of each day from which windows are cut.
type Span string

// A first hour is as many minutes from the session's open as a window has bars.
const (
	WholeDay    Span = "day"
	SessionOnly Span = "session"
	FirstHour   Span = "first_hour"
)

// Cut says which windows are cut. Its zero value is the study's own: WindowBars long, over the whole day.
type Cut struct {
	Span Span `json:"span"`
	Bars int  `json:"bars"`
}

// Validate describes what is wrong with the cut.
func (c Cut) Validate() error {
	var err error
	if span := cmp.Or(c.Span, WholeDay); span != WholeDay && span != SessionOnly && span != FirstHour {
		err = fmt.Errorf("span must be %s, %s or %s, but is %q", WholeDay, SessionOnly, FirstHour, span)
	}
	if c.Bars != 0 {
		err = errors.Join(err, param.AtLeast("bars", c.Bars, 4))
	}
	return err
}

// Length returns the bars in a window of the cut.
func (s *Series) Length(cut Cut) int { return cmp.Or(cut.Bars, s.WindowBars) }

// Windows returns the first bar of each window in a period. One starts at every bar that has room for it.
func (s *Series) Windows(cut Cut, period Period) []int {
	starts, length := make([]int, 0, s.CountWindows(cut, period)), s.Length(cut)
	for _, stretch := range s.Within(cut) {
		for start := stretch.Start; stretch.Period == period && start+length <= stretch.End; start++ {
			starts = append(starts, start)
		}
	}
	return starts
}

// CountWindows returns how many windows a period has.
func (s *Series) CountWindows(cut Cut, period Period) (count int) {
	for _, stretch := range s.Within(cut) {
		if stretch.Period == period {
			count += max(0, stretch.End-stretch.Start-s.Length(cut)+1)
		}
	}
	return count
}

// Hours returns back-to-back windows, restarted after each break and at the start of the cut's span.
func (s *Series) Hours(cut Cut) Hours {
	var hours Hours
	length := s.Length(cut)
	for _, stretch := range s.Within(cut) {
		for start := stretch.Start; start+length <= stretch.End; start += length {
			hours = append(hours, s.hour(start, length))
		}
	}
	return hours
}

// Within returns the parts of the stretches that lie in the cut's span.
func (s *Series) Within(cut Cut) []Stretch {
	if cmp.Or(cut.Span, WholeDay) == WholeDay || s.Len() == 0 {
		return s.Stretches
	}
	opening, closing := s.Session.Open, s.Session.Close
	if cut.Span == FirstHour {
		closing = opening + Clock(s.Length(cut))
	} else if closing <= opening {
		closing += Day / 60
	}
	var within []Stretch
	for date := DateOf(s.Time[0]) - 2*Day; int64(date) <= s.Time[s.Len()-1]+Day; date += Day {
		day := date.Time()
		if day.Weekday() == time.Saturday || day.Weekday() == time.Sunday {
			continue
		}
		barAt := func(clock Clock) int {
			return s.Index(time.Date(day.Year(), day.Month(), day.Day(), 0, int(clock), 0, 0, s.zone).Unix())
		}
		for start, end := barAt(opening), barAt(closing); start < end; {
			stretch := s.StretchOf(start)
			within = append(within, Stretch{start, min(end, stretch.End), stretch.Period})
			start = stretch.End
		}
	}
	return within
}
