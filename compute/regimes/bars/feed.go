package bars

import (
	"fmt"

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

// origin is what the pages say of a feed. It names no file, and counts no row, as sealed bars would move that.
type origin struct {
	Synthetic    bool     `json:"synthetic"`
	Source       string   `json:"source"`
	Zone         string   `json:"zone"`
	ZoneInferred bool     `json:"zone_inferred"`
	LeftOut      []string `json:"left_out"` // how many files held no market data, in words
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
	if strays := len(f.Report.Strays); strays == 1 {
		o.LeftOut = []string{"one file"}
	} else if strays > 1 {
		o.LeftOut = []string{fmt.Sprintf("%d files", strays)}
	}
	return o
}
