// Package market reads bars and ticks from vendors' files. Package sheet finds the
// table; this package finds what its columns mean, and what instants its times are.
package market

import (
	"cmp"
	"fmt"
	_ "time/tzdata" // zones must mean the same on a machine without a zone database

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/sheet"
)

// Options settles what market files leave open. Steps embed it in their parameters.
type Options struct {
	sheet.Options

	// TZ is the clock of times that state no offset: "Europe/London", "UTC+2" or "New York+7".
	TZ string `json:"tz,omitempty"`
	// TrustTZ spares TZ the check against the daily jump in activity.
	TrustTZ bool `json:"trust_tz,omitempty"`
	// Columns maps roles, such as "time" or "close", to headers or to column numbers from 1.
	Columns Columns `json:"columns,omitempty"`
	// Symbol picks one of the symbols in the files, or names the one series that they hold.
	Symbol string `json:"symbol,omitempty"`
	// Stamp is "start" or "end": the moment of a bar that its time marks.
	Stamp string `json:"stamp,omitempty"`
	// Divisor turns whole numbers, such as those of Dukascopy's .bi5 files, into prices.
	Divisor float64 `json:"divisor,omitempty"`
	// DropBadRows leaves out, and counts, the rows that would otherwise be errors.
	DropBadRows bool `json:"drop_bad_rows,omitempty"`
}

// Validate reports a setting whose value means nothing.
func (o Options) Validate() error {
	if _, err := o.zone(); err != nil {
		return err
	}
	if o.Stamp != "" && o.Stamp != "start" && o.Stamp != "end" {
		return fmt.Errorf("%s must be start or end, not %q", o.Setting("stamp"), o.Stamp)
	}
	if o.Divisor != 0 && !isPrice(o.Divisor) {
		return fmt.Errorf("%s must be positive, not %v", o.Setting("divisor"), o.Divisor)
	}
	return cmp.Or(o.Options.Validate(), o.Columns.validate(o.Setting("columns")))
}

func (o Options) zone() (*zone, error) {
	z, err := parseZone(o.TZ)
	if err != nil {
		return nil, fmt.Errorf("%s %w", o.Setting("tz"), err)
	}
	return z, nil
}

// Kind says what files hold.
type Kind string

// Quotes are ticks too, at their mid price.
const (
	KindBars  Kind = "bars"
	KindTicks Kind = "ticks"
)

// Instrument is the bars of one symbol. They have no volume when the files have none, or only zeros.
type Instrument struct {
	Symbol string
	ohlc.Bars
	Extra map[string][]float64 // the further columns asked for that the files have
}

// Ticks is a run of one series' ticks, in time order. Ties keep the order in which they happened.
type Ticks struct {
	Symbol string
	Time   []int64   // Unix nanoseconds
	Price  []float64 // of a quote, the mid price
	Size   []float64 // never negative; of a quote, the mean quoted size; 0 when the files have none
}
