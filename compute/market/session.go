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
)

// SuggestZone returns the clock on which minute bars, read with their times as written, show the
// daily jump in activity at a session's open: "UTC", or another value for Options.TZ. The session
// opens on weekdays, so long after midnight in the exchange's zone. It is not ok if no clock shows a jump.
func SuggestZone(bars ohlc.Bars, exchange *time.Location, open time.Duration) (zone string, ok bool) {
	if bars.Len() == 0 {
		return "", false
	}
	activity := cumulativeActivity(bars)
	during := func(from int64) float64 {
		first, _ := slices.BinarySearch(bars.Time, from)
		end, _ := slices.BinarySearch(bars.Time, from+jumpSpan)
		return activity[end] - activity[first]
	}
	opens := sessionOpens(bars.Time[0], bars.Time[bars.Len()-1], exchange, open)
	best := 0.0
	for _, name := range likelyClocks(exchange) {
		clock, err := parseZone(name)
		if err != nil {
			continue
		}
		var before, after, days float64
		for _, instant := range opens {
			written := instant + clock.offset(instant)
			if b, a := during(written-jumpSpan), during(written); a+b > 0 {
				before, after, days = before+b, after+a, days+1
			}
		}
		if jump := after - before; jump > best*likelierMargin {
			mean := activity[bars.Len()] / float64(bars.Len()) * jumpSpan / 60
			zone, best, ok = name, jump, jump >= leastJump*mean*days && after >= leastRatio*before
		}
	}
	if !ok {
		return "", false
	}
	return zone, true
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
	return names
}
