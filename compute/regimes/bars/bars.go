// Package bars is where the regime study meets its data: the user's files or a synthetic market.
// Sealed bars go under sealed/, and nothing else that is written here depends on them.
package bars

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/export"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

// Params are the parameters of Run.
type Params struct {
	series.Rules
	market.Options
	LeastHours struct {
		Fit   int `json:"fit"`
		Score int `json:"score"`
	} `json:"least_hours"`
	Synthetic *synthetic.Market `json:"synthetic"` // in place of inputs
}

// Run is the step regimes/bars.
func Run(job *step.Job) error {
	var params Params
	if err := job.ReadParams(&params); err != nil {
		return err
	}
	if err := params.Rules.Validate(); err != nil {
		return err
	}
	feed, err := params.open(job)
	if err != nil {
		return err
	}
	s, sealed, err := params.Divide(feed)
	if err != nil {
		return err
	}
	exported := make(chan error)
	go func() {
		exported <- errors.Join(export.Bars(job, export.BarsFile, s), export.Bars(job, export.SealedBarsFile, s.With(sealed)))
	}()
	return errors.Join(s.Save(job), series.Put(job, series.SealedFile, sealed), describe(job, s, feed), <-exported)
}

func (p Params) open(job *step.Job) (Feed, error) {
	if (p.Synthetic == nil) == (len(job.Inputs) == 0) {
		return Feed{}, errors.New("the bars must come either from inputs or from the parameter synthetic")
	}
	if p.Synthetic == nil {
		feed, err := Read(job.Inputs, p.Options)
		if err == nil {
			job.Logf("%s", feed.Report)
		}
		return feed, err
	}
	bars, err := p.Synthetic.Bars(p.Rules, job.Rand("market"))
	return Feed{Bars: bars}, err
}

// Divide returns the feed's unsealed series and its sealed bars. It refuses
// too few hours, times that state no zone unless they fit UTC, and a given zone that they contradict.
func (p Params) Divide(feed Feed) (*series.Series, ohlc.Bars, error) {
	first, score, end := feed.Index(int64(p.FitFrom)), feed.Index(int64(p.ScoreFrom)), feed.Index(int64(p.SealedFrom))
	// The fit period decides whether there is volume, or later bars could move what is fitted.
	if feed.Volume != nil && !slices.ContainsFunc(feed.Volume[first:score], func(v float64) bool { return v != feed.Volume[first] }) {
		feed.Volume = nil
	}
	s, err := series.New(feed.Slice(first, end), p.Rules)
	if err == nil {
		err = p.checkSize(s)
	}
	if err == nil && feed.zoneless() {
		err = checkZone(s)
	} else if err == nil {
		err = checkGivenZone(Feed{s.Bars, feed.Report}, p.Options, s.Session)
	}
	return s, feed.Slice(end, feed.Len()), err
}

func (p Params) checkSize(s *series.Series) error {
	if err := errors.Join(param.AtLeast("least_hours.fit", p.LeastHours.Fit, 3), param.AtLeast("least_hours.score", p.LeastHours.Score, 1)); err != nil {
		return err
	}
	hours := s.Hours(series.Cut{})
	fit, score := len(hours.In(series.Fit)), len(hours.In(series.Score))
	if fit >= p.LeastHours.Fit && score >= p.LeastHours.Score {
		return nil
	}
	unit := UnitOf(p.WindowBars)
	return fmt.Errorf("too little data: the study needs %d %s to fit on and %d to score, but has %d from %s and %d from %s up to %s "+
		"(%s is %d minute bars with no gap over %d minutes among them)",
		p.LeastHours.Fit, unit.Many, p.LeastHours.Score, fit, p.FitFrom, score, p.ScoreFrom, p.SealedFrom, unit.AnyOne, p.WindowBars, p.BreakMinutes)
}

func checkZone(s *series.Series) error {
	const ask = "name their zone with --tz, or with tz among the step's params"
	open := fmt.Sprintf("the session's open (%s %s)", s.Session.Open, s.Session.Zone)
	switch zone, ok := suggestZone(s.Bars, s.Session); {
	case !ok:
		return fmt.Errorf("the files state no time zone, and on no usual clock does their activity jump at %s: %s", open, ask)
	case zone != "UTC":
		return fmt.Errorf("the files state no time zone, and their daily jump in activity at %s does not fit UTC: %s; --tz '%s' fits", open, ask, zone)
	}
	return nil
}

func checkGivenZone(feed Feed, options market.Options, session series.Session) error {
	if feed.Report == nil || options.TrustTZ {
		return nil
	}
	exchange, err := session.Location()
	if err != nil {
		return err
	}
	better, found := feed.Report.BetterZone(feed.Bars, exchange, time.Duration(session.Open)*time.Minute)
	if !found {
		return nil
	}
	return fmt.Errorf("the files' daily jump in activity at the session's open (%s %s) does not fit %s %q, but fits %q; "+
		"if the zone is right and this market is busiest at another time, set %s",
		session.Open, session.Zone, options.Setting("tz"), options.TZ, better, options.Setting("trust_tz"))
}

func suggestZone(bars ohlc.Bars, session series.Session) (zone string, ok bool) {
	exchange, err := session.Location()
	if err != nil {
		return "", false
	}
	return market.SuggestZone(bars, exchange, time.Duration(session.Open)*time.Minute)
}
