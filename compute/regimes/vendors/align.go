package vendors

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

// Clocks says how the feeds' clocks are checked against each other.
type Clocks struct {
	MostLag int `json:"most_lag"` // minutes either way
	Days    int `json:"days"`     // of the common span, from its start
}

func (c Clocks) validate() error {
	return errors.Join(param.FromTo("clocks.most_lag", c.MostLag, 0, 9_999), param.AtLeast("clocks.days", c.Days, 1))
}

type lag struct {
	Minutes     int     `json:"lag"`
	Correlation float64 `json:"correlation"`
}

// lagsShown is how many lags are kept on each side of the best.
const lagsShown = 10

// bestLag returns the minutes by which the second feed's returns come later than the
// first's, and the lags around that. There are none if the feeds do not overlap.
func (c Clocks) bestLag(first, second *series.Series) (best int, around []lag) {
	if second.Len() == 0 {
		return 0, nil
	}
	from := max(first.Time[0], second.Time[0])
	until := min(first.Time[first.Len()-1], second.Time[second.Len()-1], from+int64(c.Days)*series.Day)
	if until <= from {
		return 0, nil
	}
	minutes := int(until-from) / 60
	a, b := byMinute(first, from, minutes), byMinute(second, from-int64(60*c.MostLag), minutes+2*c.MostLag)
	correlations, energy := make([]float64, 2*c.MostLag+1), floats.Dot(a, a)
	for i := range correlations {
		shifted := b[i : i+minutes]
		correlations[i] = floats.Dot(a, shifted) / math.Sqrt(energy*floats.Dot(shifted, shifted))
	}
	peak := floats.MaxIdx(correlations)
	for i := max(0, peak-lagsShown); i < min(len(correlations), peak+lagsShown+1); i++ {
		around = append(around, lag{i - c.MostLag, correlations[i]})
	}
	return peak - c.MostLag, around
}

// byMinute lays returns out on the clock, with 0 where there is no bar.
func byMinute(s *series.Series, from int64, minutes int) []float64 {
	returns := make([]float64, minutes)
	for i, end := s.Index(from), s.Index(from+int64(60*minutes)); i < end; i++ {
		returns[(s.Time[i]-from)/60] = s.Returns[i]
	}
	return returns
}

// common returns the minutes that both feeds have once the lag is taken out, so that both have the
// same hours. All of them count as the fit period, as nothing is forecast here.
func common(s *series.Series, other ohlc.Bars, lag int) (first, second *series.Series, err error) {
	var ours, theirs []int
	for j, start := range other.Time {
		start -= int64(60 * lag)
		if i := s.Index(start); i < s.Len() && s.Time[i] == start {
			ours, theirs = append(ours, i), append(theirs, j)
		}
	}
	rules := s.Rules
	rules.ScoreFrom, rules.SealedFrom = rules.SealedFrom, rules.SealedFrom+series.Day
	if first, err = series.New(s.Pick(ours), rules); err != nil {
		return nil, nil, err
	}
	other = other.Pick(theirs)
	other.Time = first.Time
	return first, first.With(other), nil
}
