package market

import (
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
	zoneAdvice  string
}

var (
	compactTime = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{8} \d{6}`) })
	dottedDay   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{4}\.\d\d\.\d\d$`) })
	headerZone  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^|[^a-z])(?:utc|gmt)( ?[+-]\d\d?(?::?\d\d)?)?(?:[^a-z]|$)`)
	})
)

// habits knows a vendor by its headers or by the shape of its rows.
func (s *survey) habits() habits {
	tz := s.options.Setting("tz")
	brokerAdvice := "MetaTrader writes the broker's clock, which is most often " + tz + ` "New York+7"`
	histDataAdvice := "HistData says that its clock is UTC-5 all year, which is " + tz + ` "UTC-5"`
	time, volume := s.roles["time"], max(s.roles.column("volume"), s.roles.column("size"))
	compact := len(s.Header) == 0 && time == 0 && compactTime().MatchString(s.Sample.Text(0, 0))
	switch {
	case slices.Contains(s.keys, "tickvol"), slices.Contains(s.Header, "<FLAGS>"), slices.Contains(s.keys, "tickvolume"), slices.Contains(s.keys, "timemsc"):
		return habits{vendor: "MetaTrader 5", brokerClock: true, decimal: sheet.Point, zoneAdvice: brokerAdvice}
	case len(s.Header) == 0 && s.roles.has("date") && dottedDay().MatchString(s.Sample.Text(0, 0)):
		return habits{vendor: "MetaTrader 4", zoneAdvice: brokerAdvice}
	// These two differ in nothing but that HistData never has a volume.
	case compact && volume == s.Width()-1 && !s.filled(volume):
		return habits{vendor: "HistData", zoneAdvice: histDataAdvice}
	case compact && volume == s.Width()-1 && !s.roles.has("bid"):
		return habits{vendor: "NinjaTrader", stampsEnd: true}
	case slices.Contains(s.keys, "up") && slices.Contains(s.keys, "down") && s.roles.has("date"):
		return habits{vendor: "TradeStation", stampsEnd: true}
	}
	return habits{stampsEnd: time < len(s.keys) && slices.Contains(endTimeKeys, s.keys[time])}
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
