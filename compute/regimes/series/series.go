// Package series divides minute bars as the regime study does: into periods, unbroken
// stretches, windows and hours. It also gives their channels, volatility and forward returns.
// Nothing that it computes for a bar depends on a later one, except a forward return.
package series

import (
	"math"
	"sort"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
)

// BasisPoints is how many basis points make one.
const BasisPoints = 1e4

// Series is bars under rules. It is not changed once built.
type Series struct {
	ohlc.Bars
	Rules
	Returns   []float64 // each bar's log return: from the close before, or after a break from its own open
	Stretches []Stretch

	zone     *time.Location
	channels func() [][]float32 // computed at the first call
}

// Stretch is the bars from Start up to End, with no break among them.
type Stretch struct {
	Start, End int
	Period     Period
}

// New divides bars by the rules.
func New(bars ohlc.Bars, rules Rules) (*Series, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	zone, err := rules.Session.Location()
	return (&Series{Rules: rules, zone: zone}).With(bars), err
}

// With returns other bars under the same rules.
func (s *Series) With(bars ohlc.Bars) *Series {
	with := &Series{Bars: bars, Rules: s.Rules, Returns: make([]float64, bars.Len()), zone: s.zone}
	for i, start := range bars.Time {
		period, from := s.periodAt(start), bars.Open[i]
		if i == 0 || start-bars.Time[i-1] > int64(60*s.BreakMinutes) || period != s.periodAt(bars.Time[i-1]) {
			with.Stretches = append(with.Stretches, Stretch{Start: i, Period: period})
		} else {
			from = bars.Close[i-1]
		}
		with.Stretches[len(with.Stretches)-1].End = i + 1
		with.Returns[i] = math.Log(bars.Close[i] / from)
	}
	with.channels = sync.OnceValue(with.computeChannels)
	return with
}

// WithoutVolume returns the series with three channels.
func (s *Series) WithoutVolume() *Series {
	without := *s
	without.Volume = nil
	return &without
}

// StretchOf returns the stretch that holds a bar.
func (s *Series) StretchOf(bar int) Stretch {
	return s.Stretches[sort.Search(len(s.Stretches), func(i int) bool { return s.Stretches[i].End > bar })]
}

// AfterBreak reports whether a bar is the first of its stretch.
func (s *Series) AfterBreak(bar int) bool { return s.StretchOf(bar).Start == bar }

// Local returns a bar's start on the session's clock.
func (s *Series) Local(bar int) time.Time { return time.Unix(s.Time[bar], 0).In(s.zone) }

// Stamp spells a bar's start as the study's tables do: in RFC 3339 and UTC.
func (s *Series) Stamp(bar int) string { return s.Local(bar).UTC().Format(time.RFC3339) }
