// Package ohlc holds bars: the open, high, low and close of each interval.
package ohlc

import (
	"slices"

	"github.com/reprint-reports/reprint/compute/subset"
)

// Bars are in time order, without repeated times.
type Bars struct {
	Time                   []int64 // each bar's start, in Unix seconds
	Open, High, Low, Close []float64
	Volume                 []float64 // nil when there is none
}

// Len returns the number of bars.
func (b Bars) Len() int { return len(b.Time) }

// Index returns the first bar that starts at or after a Unix time.
func (b Bars) Index(unix int64) int {
	i, _ := slices.BinarySearch(b.Time, unix)
	return i
}

// Slice shares the bars from first up to end.
func (b Bars) Slice(first, end int) Bars {
	return b.with(b.Time[first:end], func(column []float64) []float64 { return column[first:end] })
}

// Pick copies the bars with the given ascending indices.
func (b Bars) Pick(indices []int) Bars {
	return b.with(subset.Pick(b.Time, indices), func(column []float64) []float64 { return subset.Pick(column, indices) })
}

func (b Bars) with(times []int64, from func([]float64) []float64) Bars {
	bars := Bars{Time: times, Open: from(b.Open), High: from(b.High), Low: from(b.Low), Close: from(b.Close)}
	if b.Volume != nil {
		bars.Volume = from(b.Volume)
	}
	return bars
}

// Then returns the bars followed by later ones.
func (b Bars) Then(later Bars) Bars {
	return Bars{
		slices.Concat(b.Time, later.Time), slices.Concat(b.Open, later.Open), slices.Concat(b.High, later.High),
		slices.Concat(b.Low, later.Low), slices.Concat(b.Close, later.Close), slices.Concat(b.Volume, later.Volume),
	}
}
