package bars

import (
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/step"
)

// Feed is all of one source's minute bars, the sealed ones too.
type Feed struct {
	ohlc.Bars
	Report *market.Report // nil for a synthetic market
}

// Read reads market files, and builds minute bars from ticks or finer bars.
func Read(files []step.File, options market.Options) (Feed, error) {
	bars, report, err := market.ReadMinutes(files, options)
	if err != nil {
		return Feed{}, err
	}
	return Feed{bars.Bars, report}, nil
}

func (f Feed) zoneless() bool { return f.Report != nil && f.Report.Zoneless }

// origin is what the pages say of a feed. It has no counts and no list of files, as sealed bars would move those.
type origin struct {
	Synthetic    bool     `json:"synthetic"`
	Source       string   `json:"source"`
	Zone         string   `json:"zone"`
	ZoneInferred bool     `json:"zone_inferred"`
	LeftOut      []string `json:"left_out"`
}

func (f Feed) origin() origin {
	if f.Report == nil {
		return origin{Synthetic: true, Source: "synthetic", Zone: "UTC", LeftOut: []string{}}
	}
	o := origin{Source: "minute bars", Zone: f.Report.Zone, ZoneInferred: f.Report.Zoneless, LeftOut: []string{}}
	if o.ZoneInferred {
		o.Zone = "UTC" // or Divide would have refused
	}
	switch {
	case f.Report.Quotes:
		o.Source = "quotes"
	case f.Report.Kind == market.KindTicks:
		o.Source = "trades"
	case f.Report.Interval < 60:
		o.Source = "finer bars"
	}
	for _, stray := range f.Report.Strays {
		o.LeftOut = append(o.LeftOut, stray.Name)
	}
	return o
}
