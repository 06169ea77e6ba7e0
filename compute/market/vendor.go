package market

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/sheet"
)

// habits is what a vendor's layout means without saying so.
type habits struct {
	vendor      string
	stampsEnd   bool
	brokerClock bool          // Unix times count on the broker's clock, not in UTC
	decimal     sheet.Decimal // where the numbers leave it open
	divisor     float64       // of the prices
	sieve       sieve
	zoneAdvice  string
}

var (
	compactTime  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{8} \d{6}`) })
	dottedDay    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{4}\.\d\d\.\d\d$`) })
	sixDecimals  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d[.,]\d{6}$`) })
	histDataName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(^|[^a-z])(dat|histdata_com)_(ascii|mt|nt|ms|xlsx)_[^/]*$`)
	})
	ninjaName  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\.(last|bid|ask)\.[^/]*$`) })
	headerZone = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^|[^a-z])(?:utc|gmt)( ?[+-]\d\d?(?::?\d\d)?)?(?:[^a-z]|$)`)
	})
)

const histData = "HistData"

// habits knows a vendor by its headers or by the shape of its rows, and by the file's name where two have one shape.
func (s *survey) habits() (habits, error) {
	tz := s.options.Setting("tz")
	brokerAdvice := "MetaTrader writes the broker's clock, which is most often " + tz + ` "New York+7"`
	ofHistData := habits{vendor: histData, zoneAdvice: "HistData's clock follows daylight saving, though its site says not, and is " + tz + " " + histData}
	ofNinja := habits{vendor: "NinjaTrader", stampsEnd: true, zoneAdvice: "NinjaTrader exports in UTC, which is " + tz + " UTC"}

	time, volume := s.roles["time"], max(s.roles.column("volume"), s.roles.column("size"))
	headless := len(s.Header) == 0
	compactTimes := compactTime().MatchString(s.Sample.Text(0, time))
	compact := headless && compactTimes && s.spansOnly(time, volume)
	dotted := headless && s.roles.has("date") && dottedDay().MatchString(s.Sample.Text(0, s.roles["date"]))
	noVolume := volume != noColumn && !s.filled(volume)
	switch {
	case s.hasKey("tickvol"), slices.Contains(s.Header, "<FLAGS>"), s.hasKey("tickvolume"), s.hasKey("timemsc"):
		return habits{vendor: "MetaTrader 5", brokerClock: true, decimal: sheet.Point, zoneAdvice: brokerAdvice}, nil
	case noVolume && (dotted || histDataName().MatchString(s.Name)): // MetaTrader's own bars count their ticks
		return ofHistData, nil
	case dotted:
		return habits{vendor: "MetaTrader 4", zoneAdvice: brokerAdvice}, nil
	case compactTimes && ninjaName().MatchString(s.Name), compact && !noVolume && !s.roles.has("bid"):
		return ofNinja, nil
	case compact && noVolume && (s.roles.has("bid") || s.padsPrices()):
		return ofHistData, nil
	case compact && noVolume && strings.HasSuffix(strings.ToLower(s.Name), ".txt"): // HistData's files, and a spreadsheet's, end in .csv
		return ofNinja, nil
	case compact && noVolume && s.roles.has("close") && s.options.Stamp == "":
		return habits{}, fmt.Errorf("its layout is %w: set %s to start if it is HistData's, or to end if it is NinjaTrader's",
			sheet.ErrAmbiguous, s.options.Setting("stamp"))
	case s.isDatabento():
		return s.databentoHabits(), nil
	case s.tradesAsBars != noColumn:
		return habits{sieve: s.barSieve()}, nil
	case s.hasKey("up") && s.hasKey("down") && s.roles.has("date"):
		return habits{vendor: "TradeStation", stampsEnd: true}, nil
	}
	return habits{stampsEnd: time < len(s.keys) && slices.Contains(endTimeKeys, s.keys[time])}, nil
}

// spansOnly reports whether the first row has nothing before one column or after another.
func (s *survey) spansOnly(first, last int) bool {
	for column := range s.Width() {
		if (column < first || column > last) && s.Sample.Text(0, column) != "" {
			return false
		}
	}
	return true
}

// padsPrices reports whether prices have six decimals, as HistData's do. NinjaTrader writes no more than it needs.
func (s *survey) padsPrices() bool {
	price := max(s.roles.column("close"), s.roles.column("price"))
	padded := func(row int) bool { return sixDecimals().Match(s.Sample.Cell(row, price)) }
	return s.mostly(padded)
}

// statedZone returns the zone that the time's header names, as in "Gmt time" or "Time (UTC+02:00)".
func (s *survey) statedZone() *zone {
	if time := s.roles["time"]; time < len(s.Header) {
		if match := headerZone().FindStringSubmatch(s.Header[time]); match != nil {
			stated, _ := parseZone("UTC" + strings.TrimSpace(match[1]))
			return stated
		}
	}
	return nil
}
