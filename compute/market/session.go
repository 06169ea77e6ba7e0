package market

import (
	"fmt"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
)

const (
	jumpSpan = 15 * 60 // seconds compared on each side of the open

	// A jump counts if activity rises by this share of its mean, and by this factor.
	leastJump, leastRatio = 0.5, 1.5
	// Clocks that differ on a few days only fit almost alike, and then the likelier one wins.
	likelierMargin = 1.02
	// A given zone is wrong if, on at least so many days, another shows a jump so many times as large.
	leastDaysAgainst, clearLead = 5, 2
)

// SuggestZone returns the clock on which minute bars, read with their times as written, show the
// daily jump in activity at a session's open: "UTC", or another value for Options.TZ. The session
// opens on weekdays, so long after midnight in the exchange's zone. It is not ok if no clock shows a jump.
func SuggestZone(bars ohlc.Bars, exchange *time.Location, open time.Duration) (name string, ok bool) {
	if bars.Len() == 0 {
		return "", false
	}
	a := newActivity(bars, &zone{name: "UTC", place: time.UTC})
	opens := sessionOpens(bars.Time[0], bars.Time[bars.Len()-1], exchange, open)
	if best := a.bestClock(opens, exchange); a.isClear(a.jump(best, opens)) {
		return best.name, true
	}
	return "", false
}

// BetterZone returns a clock that fits the daily jump in activity clearly better than the zone that was given
// for the bars, if one was. It judges by the days on which the two differ, which may be only a few weeks a year.
func (r *Report) BetterZone(bars ohlc.Bars, exchange *time.Location, open time.Duration) (name string, found bool) {
	if r.given == nil || bars.Len() == 0 {
		return "", false
	}
	a := newActivity(bars, r.given)
	opens := sessionOpens(bars.Time[0], bars.Time[bars.Len()-1], exchange, open)
	best := a.bestClock(opens, exchange)
	opens = slices.DeleteFunc(opens, func(instant int64) bool { return best.offset(instant) == r.given.offset(instant) })
	better, given := a.jump(best, opens), a.jump(r.given, opens)
	if better.days < leastDaysAgainst || !a.isClear(better) || better.rise() < clearLead*given.rise() {
		return "", false
	}
	return best.name, true
}

// activity is that of bars whose times were read on some clock.
type activity struct {
	times  []int64
	sums   []float64
	readOn *zone
}

func newActivity(bars ohlc.Bars, readOn *zone) activity {
	return activity{bars.Time, cumulativeActivity(bars), readOn}
}

// jump sums the activity on each side of some opens.
type jump struct{ before, after, days float64 }

func (j jump) rise() float64 { return j.after - j.before }

// jump looks where the opens would be if the times were written on a clock.
func (a activity) jump(clock *zone, opens []int64) (j jump) {
	during := func(from int64) float64 {
		first, _ := slices.BinarySearch(a.times, from)
		end, _ := slices.BinarySearch(a.times, from+jumpSpan)
		return a.sums[end] - a.sums[first]
	}
	for _, instant := range opens {
		read := instant + clock.offset(instant) - a.readOn.offset(instant)
		if before, after := during(read-jumpSpan), during(read); before+after > 0 {
			j = jump{j.before + before, j.after + after, j.days + 1}
		}
	}
	return j
}

func (a activity) isClear(j jump) bool {
	mean := a.sums[len(a.times)] / float64(len(a.times)) * jumpSpan / 60
	return j.rise() > 0 && j.rise() >= leastJump*mean*j.days && j.after >= leastRatio*j.before
}

// bestClock returns the clock with the largest jump, which is the one that the times were read on unless another is better.
func (a activity) bestClock(opens []int64, exchange *time.Location) *zone {
	best, most := a.readOn, max(0, a.jump(a.readOn, opens).rise())
	for _, name := range likelyClocks(exchange) {
		clock, err := parseZone(name)
		if err != nil {
			continue
		}
		if rise := a.jump(clock, opens).rise(); rise > most*likelierMargin {
			best, most = clock, rise
		}
	}
	return best
}

// cumulativeActivity sums the volumes, or without them the relative ranges, before each bar and after the last.
func cumulativeActivity(bars ohlc.Bars) []float64 {
	sums := make([]float64, bars.Len()+1)
	for i := range bars.Len() {
		if bars.Volume != nil {
			sums[i+1] = sums[i] + bars.Volume[i]
		} else {
			sums[i+1] = sums[i] + bars.High[i]/bars.Low[i] - 1
		}
	}
	return sums
}

func sessionOpens(first, last int64, exchange *time.Location, open time.Duration) []int64 {
	var opens []int64
	for unix := first - secondsPerDay; unix <= last+secondsPerDay; unix += secondsPerDay {
		if day := time.Unix(unix, 0).UTC(); day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			opens = append(opens, time.Date(day.Year(), day.Month(), day.Day(), 0, 0, int(open.Seconds()), 0, exchange).Unix())
		}
	}
	return opens
}

// likelyClocks lists the clocks that files are written in, the likeliest first.
func likelyClocks(exchange *time.Location) []string {
	names := []string{"UTC", exchange.String(), "New York+7", "America/New_York", "America/Chicago", "Europe/London", "Europe/Berlin",
		"Europe/Athens", "America/Denver", "America/Los_Angeles", "Asia/Kolkata", "Australia/Sydney"}
	for hours := -11; hours <= 12; hours++ {
		names = append(names, fmt.Sprintf("UTC%+d", hours))
	}
	return append(names, histData)
}
