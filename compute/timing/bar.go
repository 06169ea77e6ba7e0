// Package timing holds what the stages of the timing study share: bars that record when their
// high and low were made, the samples cut from them, and forecasts. Each stage is a package below.
package timing

import (
	"math"
	"time"
)

// BasisPoints is how many basis points a return of 1 is.
const BasisPoints = 1e4

// Bar is one minute of one symbol's trades.
type Bar struct {
	Open, High, Low, Close float64
	Volume, Dollars, VWAP  float64 // without sizes, the VWAP is the mean price

	Minute int32 // its start, in minutes since 1970 in UTC
	Wall   int32 // the same on the market's own clock
	Symbol int32
	Trades int32
	Times
}

// Times says when a bar's prices were first printed, and its last trade, as fractions of the minute.
type Times struct {
	OpenAt, HighAt, LowAt, CloseAt float32

	// Order is 1 if the high came after the low, -1 if before, and 0 without a
	// range. It follows the order of the trades, so it is known where stamps tie.
	Order int8
}

// Gap returns the time between the high and the low, as a fraction of the minute.
func (t Times) Gap() float64 { return math.Abs(float64(t.HighAt) - float64(t.LowAt)) }

// Follows reports whether the bar is the very next minute of the same symbol.
func (b *Bar) Follows(before *Bar) bool {
	return b.Symbol == before.Symbol && b.Minute == before.Minute+1
}

// Surprise reports whether the bar rose although its high came first, or fell although its low did.
func (b *Bar) Surprise() bool { return (b.Close-b.Open)*float64(b.Order) < 0 }

// RangeVariance is Parkinson's estimate of the variance of the bar's log return.
func (b *Bar) RangeVariance() float64 {
	height := math.Log(b.High / b.Low)
	return height * height / (4 * math.Ln2)
}

// TimingVariance is RangeVariance over the gap, and NaN where that is zero.
func (b *Bar) TimingVariance() float64 {
	if b.Gap() == 0 {
		return math.NaN()
	}
	return b.RangeVariance() / b.Gap()
}

// MinutesADay is the length of a Day.
const MinutesADay = 24 * 60

// Day counts days since 1970 on the market's clock.
type Day int32

// Day returns the day on which the bar starts.
func (b *Bar) Day() Day { return Day(b.Wall / MinutesADay) }

// ParseDay reads a date such as 2024-01-31.
func ParseDay(date string) (Day, error) {
	t, err := time.Parse(time.DateOnly, date)
	return Day(t.Unix() / (60 * MinutesADay)), err
}

func (d Day) String() string {
	return time.Unix(int64(d)*60*MinutesADay, 0).UTC().Format(time.DateOnly)
}

// Builder makes a bar from trades. Its zero value has seen none.
type Builder struct {
	bar    Bar
	prices float64
}

// Add takes the minute's next trades. Their times are in nanoseconds from the start of any minute.
func (u *Builder) Add(times []int64, prices, sizes []float64) {
	if len(prices) == 0 {
		return
	}
	at := func(i int) float32 { return float32(float64(times[i]%int64(time.Minute)) / float64(time.Minute)) }
	b := &u.bar
	if b.Trades == 0 {
		b.Open, b.High, b.Low = prices[0], prices[0], prices[0]
		b.OpenAt, b.HighAt, b.LowAt = at(0), at(0), at(0)
	}
	volume, dollars, sum := b.Volume, b.Dollars, u.prices // which stay in registers
	for i, price := range prices {
		if price > b.High {
			b.High, b.HighAt, b.Order = price, at(i), 1
		} else if price < b.Low {
			b.Low, b.LowAt, b.Order = price, at(i), -1
		}
		// The conversion forbids a fused multiply-add: features divide the close by the VWAP, which magnifies its last bit.
		volume, dollars, sum = volume+sizes[i], dollars+float64(price*sizes[i]), sum+price
	}
	b.Volume, b.Dollars, u.prices = volume, dollars, sum
	b.Close, b.CloseAt, b.Trades = prices[len(prices)-1], at(len(prices)-1), b.Trades+int32(len(prices))
}

// BarOf returns the bar of a minute's trades, given as to Add.
func BarOf(times []int64, prices, sizes []float64) Bar {
	var u Builder
	u.Add(times, prices, sizes)
	return u.Bar()
}

// Bar returns the bar so far, without its symbol and minute.
func (u *Builder) Bar() Bar {
	b := u.bar
	if b.VWAP = b.Dollars / b.Volume; b.Volume == 0 {
		b.VWAP = u.prices / float64(b.Trades)
	}
	b.VWAP = min(max(b.VWAP, b.Low), b.High) // rounding must not make a flat bar move
	return b
}
