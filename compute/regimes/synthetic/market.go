// Package synthetic makes up a market of minute bars. It has a weekday calendar, a daily clock,
// persistent volatility, fat tails, a price step and volume tied to volatility. Unless it is asked
// for a trend regime, its returns cannot be forecast.
package synthetic

import (
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

// Market is the settings of a synthetic market.
type Market struct {
	Days       int     `json:"days"`          // calendar days, from the fit period's first
	Volatility float64 `json:"volatility_bp"` // of a minute's return, at a typical time
	Price      float64 `json:"price"`         // at the start
	Step       float64 `json:"step"`          // between prices
	Trend      Trend   `json:"trend"`
}

// Trend is a regime in which each return carries on a part of the one before, at unchanged volatility.
type Trend struct {
	Share    float64 `json:"share"`    // of the time; 0 for no such regime
	Strength float64 `json:"strength"` // the returns' autocorrelation within it
	Hours    float64 `json:"hours"`    // its mean length
}

const (
	movesPerBar   = 6
	tailFreedom   = 7    // of the Student-t that a minute's return follows, given its volatility
	typicalVolume = 300  // in a minute
	pauseFrom     = 7.5  // hours after the session's open at which the market shuts for an hour
	dayLength     = 24.0 // hours
)

// mostDays make about 25 million bars.
const mostDays = 25_000

func (m Market) validate() error {
	err := errors.Join(param.FromTo("synthetic.days", m.Days, 1, mostDays),
		param.Between("synthetic.volatility_bp", m.Volatility, 0, 20), param.Between("synthetic.step", m.Step, 0, m.Price/100))
	if m.Trend.Share == 0 {
		return err
	}
	return errors.Join(err, param.Between("synthetic.trend.share", m.Trend.Share, 0, 1),
		param.Between("synthetic.trend.strength", m.Trend.Strength, -1, 1), param.Above("synthetic.trend.hours", m.Trend.Hours, 0))
}

// Bars draws the market. More days leave the earlier bars as they are.
func (m Market) Bars(rules series.Rules, rng *rand.Rand) (ohlc.Bars, error) {
	zone, err := rules.Session.Location()
	if err := errors.Join(err, m.validate()); err != nil {
		return ohlc.Bars{}, err
	}
	var bars ohlc.Bars
	walk := walk{Market: m, rng: rng, level: math.Log(m.Price)}
	for minute := range m.Days * series.Day / 60 {
		start := int64(rules.FitFrom) + int64(60*minute)
		// On this clock the session opens at midnight.
		sinceOpen := time.Unix(start-int64(60*rules.Session.Open), 0).In(zone)
		hours := float64(series.ClockOf(sinceOpen)) / 60
		if trading(sinceOpen.Weekday(), hours) {
			bars.Time = append(bars.Time, start)
			walk.appendBar(&bars, activity(hours))
		}
	}
	return bars, nil
}

// trading follows an index future's week: 23 hours a day, from Sunday evening to Friday evening.
func trading(day time.Weekday, hoursSinceOpen float64) bool {
	if hoursSinceOpen >= pauseFrom+1 {
		return day != time.Friday && day != time.Saturday
	}
	return hoursSinceOpen < pauseFrom && day != time.Saturday && day != time.Sunday
}

// activity is the daily clock of volatility: a burst at the open, a busy session, a
// rush before its close, a quiet night and a livelier morning.
func activity(hoursSinceOpen float64) float64 {
	const session = 6.5
	if hoursSinceOpen < session {
		return 1.25 + 1.4*math.Exp(-hoursSinceOpen/0.9) + 0.5*math.Exp((hoursSinceOpen-session)/0.4)
	}
	return 0.55 + 0.5*math.Exp((session-hoursSinceOpen)/0.5) + 0.45*math.Exp((hoursSinceOpen-dayLength)/4)
}

// walk is the state of the market from one minute to the next.
type walk struct {
	Market
	rng        *rand.Rand
	level      float64 // the log of the price before rounding
	slow, fast float64 // two parts of log volatility
	trending   bool
	previous   float64 // the last return, in units of its volatility
}

func (w *walk) appendBar(bars *ohlc.Bars, activity float64) {
	w.slow = w.revert(w.slow, 0.4, 5*23*60)
	w.fast = w.revert(w.fast, 0.22, 90)
	relative := activity * math.Exp(w.slow+w.fast)
	volatility, burst := relative*w.Volatility/series.BasisPoints, w.burst()
	carried := w.carried()

	start, high, low := w.level, w.level, w.level
	for range movesPerBar {
		w.level += volatility * (carried*w.previous/movesPerBar + burst*math.Sqrt((1-carried*carried)/movesPerBar)*w.rng.NormFloat64())
		high, low = max(high, w.level), min(low, w.level)
	}
	w.previous = (w.level - start) / volatility

	quote := func(level float64) float64 { return roundTo(math.Exp(level), w.Step) }
	bars.Open, bars.Close = append(bars.Open, quote(start)), append(bars.Close, quote(w.level))
	bars.High, bars.Low = append(bars.High, quote(high)), append(bars.Low, quote(low))
	bars.Volume = append(bars.Volume, math.Ceil(typicalVolume*math.Pow(relative, 1.5)*burst*math.Exp(0.35*w.rng.NormFloat64())))
}

// revert steps a process that has the given deviation and forgets over so many minutes.
func (w *walk) revert(x, deviation, minutes float64) float64 {
	kept := 1 - 1/minutes
	return kept*x + deviation*math.Sqrt(1-kept*kept)*w.rng.NormFloat64()
}

// burst is the factor that turns a normal into a Student-t of the same variance.
func (w *walk) burst() float64 {
	squares := 0.0
	for range tailFreedom {
		z := w.rng.NormFloat64()
		squares += z * z
	}
	return math.Sqrt((tailFreedom - 2) / squares)
}

// carried steps the trend regime, and returns the part of the last return that carries on.
func (w *walk) carried() float64 {
	if w.Trend.Share == 0 {
		return 0
	}
	change := 1 / (60 * w.Trend.Hours)
	if !w.trending {
		change *= w.Trend.Share / (1 - w.Trend.Share)
	}
	if w.trending = w.trending != (w.rng.Float64() < change); w.trending {
		return w.Trend.Strength
	}
	return 0
}

func roundTo(price, step float64) float64 { return max(1, math.Round(price/step)) * step }
