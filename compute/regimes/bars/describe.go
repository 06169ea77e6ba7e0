package bars

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// size counts the data of a period, or of both.
type size struct {
	Days    int `json:"days"`
	Bars    int `json:"bars"`
	Windows int `json:"windows"`
	Hours   int `json:"hours"`
}

// describe freezes what the data page says.
func describe(job *step.Job, s *series.Series, feed Feed) error {
	type period struct {
		Period string `json:"period"`
		From   string `json:"from"`
		To     string `json:"to"`
		size
	}
	hours, score := s.Hours(series.Cut{}), s.Index(int64(s.ScoreFrom))
	var periods []period
	var total size
	for p, bars := range []ohlc.Bars{s.Slice(0, score), s.Slice(score, s.Len())} {
		days, name := daysOf(bars), series.Period(p)
		own := size{len(days), bars.Len(), s.CountWindows(series.Cut{}, name), len(hours.In(name))}
		periods = append(periods, period{name.String(), days[0].String(), days[len(days)-1].String(), own})
		total = size{total.Days + own.Days, total.Bars + own.Bars, total.Windows + own.Windows, total.Hours + own.Hours}
	}
	unchanged := floats.Count(func(r float64) bool { return r == 0 }, s.Returns)
	values := struct {
		origin
		size
		Unit
		First     string      `json:"first"`
		Last      string      `json:"last"`
		Breaks    int         `json:"breaks"`
		Channels  int         `json:"channels"`
		HasVolume bool        `json:"has_volume"`
		Unchanged step.Number `json:"unchanged_share"`
	}{
		feed.origin(), total, UnitOf(s.WindowBars), periods[series.Fit].From, periods[series.Score].To,
		len(s.Stretches) - 1, s.ChannelCount(), s.Volume != nil, step.Number(float64(unchanged) / float64(s.Len())),
	}
	return errors.Join(job.WriteValues(values), job.WriteTable("periods", table.Of(periods)),
		job.WriteTable("activity", activity(s)), job.WriteTable("daily", daily(s, hours)))
}

// activity gives the mean range of a bar in each quarter of an hour on the session's clock.
func activity(s *series.Series) *table.Table {
	const minutes = 15
	type quarter struct {
		Hour  float64 `json:"hour"`
		Range float64 `json:"range_bp"`
	}
	var sums, counts [series.Day / 60 / minutes]float64
	for i := range s.Len() {
		at := series.ClockOf(s.Local(i)) / minutes
		sums[at] += series.BasisPoints * math.Log(s.High[i]/s.Low[i])
		counts[at]++
	}
	var quarters []quarter
	for at, count := range counts {
		quarters = append(quarters, quarter{float64(at*minutes) / 60, sums[at] / count})
	}
	return table.Of(quarters)
}

// daily gives the mean volatility of each day's hours.
func daily(s *series.Series, hours series.Hours) *table.Table {
	type day struct {
		Date   string  `json:"date"`
		Period string  `json:"period"`
		RV     float64 `json:"rv_bp"`
	}
	var days []day
	for len(hours) > 0 {
		date := series.DateOf(s.Time[hours[0].Start])
		end := slices.IndexFunc(hours, func(h series.Hour) bool { return series.DateOf(s.Time[h.Start]) != date })
		if end < 0 {
			end = len(hours)
		}
		days, hours = append(days, day{date.String(), hours[0].Period.String(), stat.Mean(hours[:end].RV(), nil)}), hours[end:]
	}
	return table.Of(days)
}
