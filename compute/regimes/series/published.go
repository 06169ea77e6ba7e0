package series

import (
	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/table"
)

// Published is what a committed result may say of single bars and hours. No statistic is computed from it.
//
// Every step draws on the same likeness, so that two results tell a reader no more than one does.
type Published struct {
	*Series
	exact bool
}

// Published returns the series as far as its rules let every step publish it.
func (s *Series) Published() Published { return s.PublishedAs(s.PublishBars) }

// PublishedAs returns the series itself under blur.Prices, and otherwise its likeness.
func (s *Series) PublishedAs(publish blur.Publish) Published {
	if publish == blur.Prices {
		return Published{s, true}
	}
	return Published{s.With(blur.Bars(s.Bars, s.AfterBreak)), false}
}

// closesFile holds the closes of the published series. The likeness is slow to make, and most steps read no more of it.
const closesFile = step.CacheDir + "published-closes.gob"

func (s *Series) savePublishedCloses(job *step.Job) error {
	return Put(job, closesFile, s.Published().Close)
}

// PublishedCloses is Published for a series that Load returned, but with no prices other than the closes.
func (s *Series) PublishedCloses(job *step.Job) (Published, error) {
	results, err := job.NeedWith(File)
	if err != nil {
		return Published{}, err
	}
	closes, err := Get[[]float64](results, closesFile)
	bare := &Series{Bars: ohlc.Bars{Time: s.Time, Close: closes}, Rules: s.Rules, Stretches: s.Stretches, zone: s.zone}
	return Published{bare, s.PublishBars == blur.Prices}, err
}

// rvDigits are all that is published of a volatility. Its square is a whole number
// of squared ticks over the squared price, so more digits would give the price.
const rvDigits = 2

// RV returns the volatility of an hour of the real series.
func (p Published) RV(hour Hour) float64 {
	if p.exact {
		return hour.RV
	}
	return table.RoundToDigits(hour.RV, rvDigits)
}
