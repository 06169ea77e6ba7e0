package series

import (
	"cmp"
	"errors"
	"fmt"
	"time"
	_ "time/tzdata" // zones must mean the same on a machine without a zone database

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/regimes/param"
)

// Period is one of the three stretches of time that the study keeps apart.
type Period uint8

// Models see Fit alone, tests are judged on Score, and Sealed is kept for a later confirmation.
const (
	Fit Period = iota
	Score
	Sealed
)

// Unsealed lists the periods that ordinary steps receive.
var Unsealed = []Period{Fit, Score}

func (p Period) String() string { return [...]string{"fit", "score", "sealed"}[p] }

// Rules say how bars are divided. They are parameters of the step that reads the bars.
type Rules struct {
	FitFrom      Date    `json:"fit_from"`
	ScoreFrom    Date    `json:"score_from"`
	SealedFrom   Date    `json:"sealed_from"`
	BreakMinutes int     `json:"break_minutes"` // a longer gap between two bars' starts is a break
	WindowBars   int     `json:"window_bars"`
	VolumeBars   int     `json:"volume_bars"` // over which volume is z-scored
	Session      Session `json:"session"`

	// PublishBars holds for every step. Unless it is blur.Prices, their tables of hours and their pictures are blurred.
	PublishBars blur.Publish `json:"publish_bars,omitempty"`
}

// Session is the main trading hours of each weekday, on the exchange's clock.
type Session struct {
	Zone  string `json:"zone"`
	Open  Clock  `json:"open"`
	Close Clock  `json:"close"` // on the next day, if it is not after Open
}

// Location returns the session's zone.
func (s Session) Location() (*time.Location, error) {
	zone, err := time.LoadLocation(s.Zone)
	if err != nil || s.Zone == "" || s.Zone == "Local" {
		return nil, fmt.Errorf("session.zone must name a time zone, such as America/New_York, but is %q", s.Zone)
	}
	return zone, nil
}

// Validate describes what is wrong with the rules.
func (r Rules) Validate() error {
	_, err := r.Session.Location()
	if r.FitFrom >= r.ScoreFrom || r.ScoreFrom >= r.SealedFrom {
		err = errors.Join(err, fmt.Errorf("fit_from, score_from and sealed_from must be dates in that order, but are %s, %s and %s", r.FitFrom, r.ScoreFrom, r.SealedFrom))
	}
	return errors.Join(err, cmp.Or(r.PublishBars, blur.Relative).Validate(),
		param.AtLeast("break_minutes", r.BreakMinutes, 1), param.AtLeast("window_bars", r.WindowBars, 4), param.AtLeast("volume_bars", r.VolumeBars, 2))
}

func (r Rules) periodAt(unix int64) Period {
	switch {
	case unix < int64(r.ScoreFrom):
		return Fit
	case unix < int64(r.SealedFrom):
		return Score
	}
	return Sealed
}
