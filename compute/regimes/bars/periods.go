package bars

import (
	"fmt"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/series"
)

const (
	fitShare, scoreShare = 0.65, 0.20
	// Calendar years are used only if they leave so many days to fit on and to score.
	leastDaysOfYears = 60
)

// ChoosePeriods sets the periods from the days that have bars. With three or more calendar years it
// seals the last, scores the one before and fits on the rest; otherwise it takes 65, 20 and 15% of the days.
func (p *Params) ChoosePeriods(bars ohlc.Bars) error {
	days := daysOf(bars)
	score, sealed := int(fitShare*float64(len(days))), int((fitShare+scoreShare)*float64(len(days)))
	if score == 0 || score == sealed {
		return fmt.Errorf("too little data: the study needs %d hours to fit on, %d to score and some more to seal, but there are only %d minute bars",
			p.LeastHours.Fit, p.LeastHours.Score, bars.Len())
	}
	p.FitFrom, p.ScoreFrom, p.SealedFrom = days[0], days[score], days[sealed]

	lastYear := time.Date(days[len(days)-1].Time().Year(), time.January, 1, 0, 0, 0, 0, time.UTC)
	scoreFrom, sealedFrom := series.Date(lastYear.AddDate(-1, 0, 0).Unix()), series.Date(lastYear.Unix())
	score, _ = slices.BinarySearch(days, scoreFrom)
	sealed, _ = slices.BinarySearch(days, sealedFrom)
	if min(score, sealed-score) >= leastDaysOfYears {
		p.ScoreFrom, p.SealedFrom = scoreFrom, sealedFrom
	}
	return nil
}

func daysOf(bars ohlc.Bars) []series.Date {
	var days []series.Date
	for i := 0; i < bars.Len(); i = bars.Index(int64(days[len(days)-1] + series.Day)) {
		days = append(days, series.DateOf(bars.Time[i]))
	}
	return days
}
